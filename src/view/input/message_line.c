#include "view/input/message_line.h"

#include "base/text.h"
#include "session/commands.h"

void message_line_open(MessageLine *line, LinePurpose purpose, const char *text, Key opener) {
    line->purpose = purpose;
    line->opener = opener & ~KEY_SHIFT;
    line->choices[0] = '\0';
    text_format(line->text, sizeof line->text, "%s", text);
}

bool message_line_finish(MessageLine *line, Order *out) {
    const bool blank = line->text[strspn(line->text, " ")] == '\0';
    const LinePurpose purpose = line->purpose;
    *out = (Order){.kind = purpose == LINE_NEW_KEY ? ORDER_START : ORDER_JOIN, .id = line->listing};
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
    return !blank || purpose == LINE_NEW_KEY;
}

static void edit(MessageLine *line, Key key, const World *world) {
    line->choices[0] = '\0';
    if (key == KEY_ESCAPE)
        line->purpose = LINE_CLOSED;
    else if (key == KEY_BACKSPACE)
        text_cut(line->text, max_int(0, text_characters(line->text) - 1));
    else if (key == KEY_DELETE)
        line->text[0] = '\0';
    else if (key == KEY_TAB && message_line_is_chat(line))
        commands_complete(world, line->text, line->choices);
    else if (key == KEY_UP && message_line_is_chat(line))
        memcpy(line->text, line->previous, sizeof line->text);
}

bool message_line_input(MessageLine *line, const Input *input, const World *world, Order *out) {
    const Key key = input->key & ~KEY_SHIFT;
    if (input->kind == INPUT_PRESS || (input->kind == INPUT_RELEASE && key == line->opener))
        line->opener = KEY_NONE;
    if (input->kind == INPUT_TEXT && line->opener == KEY_NONE)
        text_append(line->text, message_line_is_chat(line) ? CHAT_BYTES : GAME_KEY_BYTES,
                    input->code_point);
    if (input->kind == INPUT_PRESS && (key == KEY_RETURN || key == KEY_PAD_A))
        return message_line_finish(line, out);
    if (input->kind == INPUT_PRESS || input->kind == INPUT_REPEAT)
        edit(line, key == KEY_PAD_B ? KEY_ESCAPE : key, world);
    return false;
}
