#include "view/input/message_line.h"

#include "base/text.h"
#include "session/commands.h"

void message_line_open(MessageLine *line, LinePurpose purpose, const char *text, Key opener) {
    line->purpose = purpose;
    line->opener = opener & ~KEY_SHIFT;
    line->choices[0] = '\0';
    text_format(line->text, sizeof line->text, "%s", text);
    line->caret = strlen(line->text);
    line->caret_moved = false;
}

bool message_line_finish(MessageLine *line, Order *out) {
    const bool blank = line->text[strspn(line->text, " ")] == '\0';
    const LinePurpose purpose = line->purpose;
    *out = (Order){.kind = purpose == LINE_LINK ? ORDER_LINK : ORDER_JOIN, .id = line->listing};
    if (message_line_is_chat(line)) {
        *out = (Order){.kind = ORDER_SAY,
                       .audience = purpose == LINE_TO_TEAM ? AUDIENCE_TEAM : AUDIENCE_ALL};
        if (!blank)
            memcpy(line->previous, line->text, sizeof line->previous);
    }
    if (!blank)
        memcpy(out->text, line->text, sizeof out->text);
    line->purpose = LINE_CLOSED;
    memset(line->text, 0, sizeof line->text);
    line->caret = 0;
    return !blank && purpose != LINE_NEW_KEY;
}

// How many bytes the first characters of a text take, with their accents and joiners.
static size_t size_of_characters(const char text[CHAT_BYTES], int characters) {
    char start[CHAT_BYTES];
    memcpy(start, text, sizeof start);
    text_cut(start, characters);
    return strlen(start);
}

int message_line_characters_before_caret(const MessageLine *line) {
    char start[CHAT_BYTES] = "";
    memcpy(start, line->text, line->caret);
    return text_characters(start);
}

// The place so many characters on from the caret.
static size_t beside_caret(const MessageLine *line, int characters) {
    return size_of_characters(line->text, message_line_characters_before_caret(line) + characters);
}

// An edit can join two characters into one, and the caret must not stay inside it.
static void settle_caret(MessageLine *line, size_t place) {
    line->caret = place;
    line->caret = beside_caret(line, 0);
}

static void move_caret(MessageLine *line, size_t place) {
    line->caret = place;
    line->caret_moved = true;
}

static void erase(MessageLine *line, size_t from, size_t to) {
    memmove(line->text + from, line->text + to, strlen(line->text + to) + 1);
    settle_caret(line, from);
}

// Puts `start` in place of all that is before the caret, unless the line would be too long.
static void replace_start(MessageLine *line, const char *start) {
    const size_t capacity =
        message_line_is_chat(line) || line->purpose == LINE_LINK ? CHAT_BYTES : GAME_KEY_BYTES;
    const size_t size = strlen(start), rest = strlen(line->text + line->caret);
    if (size + rest >= capacity)
        return;
    memmove(line->text + size, line->text + line->caret, rest + 1);
    memcpy(line->text, start, size); // NOLINT(bugprone-not-null-terminated-result)
    settle_caret(line, size);
}

static void insert(MessageLine *line, uint32_t code_point) {
    char start[CHAT_BYTES] = "";
    memcpy(start, line->text, line->caret);
    if (text_append(start, sizeof start, code_point))
        replace_start(line, start);
}

static void complete(MessageLine *line, const Snapshot *snapshot) {
    char start[CHAT_BYTES] = "";
    memcpy(start, line->text, line->caret);
    commands_complete(&snapshot->world, &snapshot->repertoire, start, line->choices);
    replace_start(line, start);
}

static void edit(MessageLine *line, Key key, const Snapshot *snapshot) {
    const size_t end = strlen(line->text);
    line->choices[0] = '\0';
    if (key == KEY_ESCAPE)
        line->purpose = LINE_CLOSED;
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        move_caret(line, beside_caret(line, key == KEY_LEFT ? -1 : 1));
    else if (key == KEY_HOME || key == KEY_END)
        move_caret(line, key == KEY_HOME ? 0 : end);
    else if (key == KEY_BACKSPACE)
        erase(line, beside_caret(line, -1), line->caret);
    else if (key == KEY_DELETE)
        erase(line, line->caret_moved ? line->caret : 0, beside_caret(line, 1));
    else if (key == KEY_TAB && message_line_is_chat(line))
        complete(line, snapshot);
    else if (key == KEY_UP && message_line_is_chat(line))
        message_line_open(line, line->purpose, line->previous, KEY_NONE);
}

bool message_line_input(MessageLine *line, const Input *input, const Snapshot *snapshot,
                        Order *out) {
    const Key key = input->key & ~KEY_SHIFT;
    if (input->kind == INPUT_PRESS || (input->kind == INPUT_RELEASE && key == line->opener))
        line->opener = KEY_NONE;
    if (input->kind == INPUT_TEXT && line->opener == KEY_NONE)
        insert(line, input->code_point);
    if (input->kind == INPUT_PRESS && (key == KEY_RETURN || key == KEY_PAD_A))
        return message_line_finish(line, out);
    if (input->kind == INPUT_PRESS || input->kind == INPUT_REPEAT)
        edit(line, key == KEY_PAD_B ? KEY_ESCAPE : key, snapshot);
    return false;
}
