// The editor's words in every language, measured with the real fonts in the smallest window.
#include "gfx/fonts.h"
#include "os/locale.h"
#include "support/check.h"
#include "support/hand.h"
#include "view/editor/picture.h"
#include "view/stage/theme.h"

#include <stdio.h>

// Japanese fonts differ from machine to machine, so each of their signs counts as the widest does.
static float widest_advance(void *fonts, uint32_t code_point, bool bold) {
    return code_point >= 0x3000 ? 1 : fonts_ruler(fonts).advance(fonts, code_point, bold);
}

static Box box_of(const DrawList *list, const Label *label) {
    const Pen pen = {(float)label->size_px, .bold = label->bold};
    const float width = draw_list_measure(list, pen, list->text.data + label->text);
    return (Box){label->at.x - width * (float)label->align / 2, label->at.y - 0.45f * pen.size,
                 width, 0.9f * pen.size};
}

static int count_faults(const Editor *editor, DrawList *list) {
    int faults = 0;
    editor_draw_frame(editor, list);
    for (const Sheet *sheet = list->sheets; sheet < list->sheets + SHEETS; sheet++) {
        const Label *labels = (const Label *)sheet->labels.data;
        for (size_t i = 0; i < sheet->labels.size / sizeof *labels; i++) {
            bool overlaps = false;
            for (size_t other = 0; other < i; other++)
                overlaps |= box_meets(box_of(list, &labels[i]), box_of(list, &labels[other]));
            if (overlaps || labels[i].cut)
                printf("# %s: '%s' %s\n", language_now()->code, list->text.data + labels[i].text,
                       overlaps ? "overlaps other text" : "is cut off");
            faults += overlaps || labels[i].cut;
        }
    }
    return faults;
}

// Each tool under the pointer, then on the plan, and then with the piece that it has made.
static int count_faults_of_tools(Editor *editor, DrawList *list) {
    int faults = 0;
    for (Tool tool = 0; tool < TOOLS; tool++) {
        hand_push(editor, (Task){TASK_TOOL, tool == PIECE_BASE ? TOOL_SELECT : tool});
        faults += count_faults(editor, list);
        hand_point(editor, (Vec2){0, 90});
        faults += count_faults(editor, list);
        hand_click(editor, KEY_MOUSE_LEFT, tool == PIECE_BASE ? (Vec2){120, 120} : (Vec2){0, 90});
        faults += count_faults(editor, list);
        hand_tap(editor, 'z' | KEY_CTRL);
    }
    return faults;
}

static int count_faults_of_choices(Editor *editor, DrawList *list) {
    int faults = 0;
    for (int i = 0; i < max_int(theme_count, 5); i++) {
        hand_push(editor, (Task){TASK_THEME, 1});
        hand_push(editor, (Task){TASK_GRID, 0});
        hand_push(editor, (Task){TASK_MIRROR, 0});
        faults += count_faults(editor, list);
    }
    hand_tap(editor, '2');
    hand_drag(editor, KEY_MOUSE_LEFT, (Vec2){-160, 0}, (Vec2){160, 0});
    for (Asking asking = ASKING_NOTHING; asking <= ASKING_UNSAVED; asking++) {
        editor->asking = asking;
        faults += count_faults(editor, list);
    }
    return faults;
}

TEST(no_text_of_the_editor_is_cut_off_or_overlaps_in_any_language) {
    Fonts *fonts = fonts_create(&(Error){0});
    assert_non_null(fonts);
    locale_open();
    DrawList list = {.ruler = {widest_advance, fonts}};
    int faults = 0;
    for (const Language *language = languages; language < languages + LANGUAGES; language++) {
        language_use(language);
        Editor *editor = editor_create();
        editor->jump_m = 9;
        editor->draft = &editor->sketch;
        editor_resize(editor, layout_of(800, 600, 1.2f, (Glass){0})); // a unit is then a pixel
        faults += count_faults_of_tools(editor, &list);
        faults += count_faults_of_choices(editor, &list);
        editor_destroy(editor);
    }
    draw_list_free(&list);
    fonts_destroy(fonts);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_of_the_editor_is_cut_off_or_overlaps_in_any_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
