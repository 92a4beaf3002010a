#include "view/cockpit/front.h"

#include "base/text.h"

enum { NOTICE_MS = 12000 };

Front front_make(void) {
    return (Front){.asks_name = true, .asks_keys = true, .solo = {.level = 1, .pace = PACE_BRISK}};
}

void front_note_answers(Front *front, const Preferences *preferences) {
    front->asks_name &= preferences->origins[PREFERENCE_NAME] == ORIGIN_DEFAULT;
    front->asks_keys &= preferences->origins[PREFERENCE_KEYS] == ORIGIN_DEFAULT;
}

void front_note(Front *front, const char *text, int64_t now_ms) {
    text_format(front->notice.text, sizeof front->notice.text, "%s", text);
    front->notice.until_ms = now_ms + NOTICE_MS;
}

void front_offer_name(Front *front, MessageLine *line, const char *name) {
    message_line_open(line, LINE_NAME, name, KEY_NONE);
    front->name_untouched = true;
}

void front_edit_name(MessageLine *line, const Input *input, const Snapshot *snapshot) {
    const MessageLine before = *line;
    message_line_input(line, input, snapshot, &(Order){0});
    if (text_characters(line->text) > NAME_CHARACTERS || strlen(line->text) >= NAME_BYTES)
        *line = before;
}

void front_type_name(Front *front, MessageLine *line, const Input *input,
                     const Snapshot *snapshot) {
    const Key key = input->kind == INPUT_PRESS ? input->key & ~KEY_SHIFT : KEY_NONE;
    const bool replaces = input->kind == INPUT_TEXT || key == KEY_BACKSPACE || key == KEY_DELETE;
    if (front->name_untouched && replaces)
        message_line_open(line, LINE_NAME, "", KEY_NONE);
    if (replaces || key == KEY_LEFT || key == KEY_RIGHT || key == KEY_HOME || key == KEY_END)
        front->name_untouched = false;
    front_edit_name(line, input, snapshot);
}

bool front_hears_game(const Snapshot *snapshot) {
    return snapshot->listing_count > 0 && !snapshot->listings[0].locked;
}

Order front_best_game(const Snapshot *snapshot) {
    if (front_hears_game(snapshot))
        return (Order){.kind = ORDER_JOIN, .id = snapshot->listings[0].id};
    return (Order){.kind = ORDER_START};
}

int front_cell(const Front *front, SoloRow row) {
    const SoloChoice *solo = &front->solo;
    return row == SOLO_ROW_LEVEL  ? solo->level - 1
           : row == SOLO_ROW_KIDS ? solo->kids
                                  : (int)solo->pace;
}

void front_choose_cell(Front *front, SoloRow row, int cell) {
    cell = (cell + front_cell_count(row)) % front_cell_count(row);
    if (row == SOLO_ROW_LEVEL)
        front->solo.level = cell + 1;
    else if (row == SOLO_ROW_KIDS)
        front->solo.kids = cell;
    else
        front->solo.pace = (Pace)cell;
}
