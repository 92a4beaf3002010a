// view/input/message_line.h: the line on which messages, commands and a game's key are typed.
#ifndef BZ_VIEW_INPUT_MESSAGE_LINE_H
#define BZ_VIEW_INPUT_MESSAGE_LINE_H
#include "session/snapshot.h"
#include "view/input/input.h"

typedef enum {
    LINE_CLOSED,
    LINE_TO_ALL,
    LINE_TO_TEAM,
    LINE_NEW_KEY,     // of a game to start; it gives no order
    LINE_PRIVATE_KEY, // of the game `listing`; never shown
    LINE_NAME,        // the player's
    LINE_LINK,        // to a gate
} LinePurpose;

typedef struct {
    LinePurpose purpose;
    uint64_t listing;
    Key opener; // while this key is still down, what it types is not for the line
    char text[CHAT_BYTES];
    size_t caret; // in bytes, and always between two whole characters
    // Delete clears the line until then. Afterwards it takes the character at the caret, so that
    // holding it down cannot run on into clearing the line.
    bool caret_moved;
    char choices[EVENT_TEXT_BYTES]; // what Tab found
    char previous[CHAT_BYTES];      // Up brings it back
} MessageLine;

void message_line_open(MessageLine *line, LinePurpose purpose, const char *text, Key opener);
// Edits an open line. Returns true if that finished it with something to send.
bool message_line_input(MessageLine *line, const Input *input, const Snapshot *snapshot,
                        Order *out);
// Closes the line, as Return does.
bool message_line_finish(MessageLine *line, Order *out);
int message_line_characters_before_caret(const MessageLine *line);

static inline bool message_line_is_chat(const MessageLine *line) {
    return line->purpose == LINE_TO_ALL || line->purpose == LINE_TO_TEAM;
}

// It has a panel of its own, which stands until the answer has been found right.
static inline bool message_line_is_question(const MessageLine *line) {
    return line->purpose == LINE_PRIVATE_KEY || line->purpose == LINE_LINK;
}
#endif
