// Every screen in every language, measured with the real fonts: in the smallest window with the
// least and the largest size of text, and in the usual one with the size between.
#include "gfx/fonts.h"
#include "os/locale.h"
#include "support/check.h"
#include "support/screens.h"

#include <stdio.h>

// Japanese fonts differ from machine to machine, so each of their signs counts as the widest does.
static float widest_advance(void *fonts, uint32_t code_point, bool bold) {
    return code_point >= 0x3000 ? 1 : fonts_ruler(fonts).advance(fonts, code_point, bold);
}

static Box box_of(const DrawList *list, const Label *label) {
    const Pen pen = {(float)label->size_px / list->scale, .bold = label->bold};
    const float width = list->scale * draw_list_measure(list, pen, list->text.data + label->text);
    const float height = 0.9f * (float)label->size_px;
    return (Box){label->at.x - width * (float)label->align / 2, label->at.y - height / 2, width,
                 height};
}

static bool meet(Box a, Box b) {
    return a.x < box_right(b) && b.x < box_right(a) && a.y < box_bottom(b) && b.y < box_bottom(a);
}

static bool encloses(Box outer, Box inner) {
    return inner.x >= outer.x && box_right(inner) <= box_right(outer) && inner.y >= outer.y &&
           box_bottom(inner) <= box_bottom(outer);
}

static bool is_on_solid(const Sheet *sheet, Vec2 at) {
    const DrawVertex *corners = (const DrawVertex *)sheet->solid.data;
    for (size_t i = 0; i < sheet->solid.size / sizeof *corners; i += 3) {
        int turns = 0;
        for (size_t j = 0; j < 3; j++) {
            const Vec2 from = corners[i + j].at, to = corners[i + (j + 1) % 3].at;
            turns += vec_cross(vec_sub(to, from), vec_sub(at, from)) > 0;
        }
        if (turns % 3 == 0)
            return true;
    }
    return false;
}

// NULL if there is none.
static const char *fault_of(const Pilot *pilot, SheetKind kind, const Label *label) {
    const DrawList *list = &pilot->list;
    const Sheet *sheet = &list->sheets[kind];
    const Box box = box_of(list, label);
    const Vec2 left = {box.x, label->at.y}, right = {box_right(box), label->at.y};
    if (label->cut)
        return "is cut off";
    if (!encloses((Box){0, 0, (float)list->width_px, (float)list->height_px}, box))
        return "leaves the window";
    if (kind == SHEET_PANEL && is_on_solid(sheet, left) != is_on_solid(sheet, right))
        return "leaves its panel";
    for (const Label *other = (const Label *)sheet->labels.data; other < label; other++)
        if (!other->emblem && meet(box, box_of(list, other)))
            return "overlaps other text";
    const Targets *targets = &pilot->cockpit.targets;
    for (int i = 0; kind == SHEET_PANEL && i < targets->button_count; i++) {
        const Box button = targets->buttons[i].box;
        if (box_holds(button, vec_scale(left, 1 / list->scale)) !=
            box_holds(button, vec_scale(right, 1 / list->scale)))
            return "crosses the edge of a button";
    }
    return NULL;
}

static int count_faults(const Screen *screen, int variant, TextSize size, Fonts *fonts) {
    Pilot *pilot = screen_stage(screen, variant, size, NULL, (Ruler){widest_advance, fonts});
    assert_int_equal(cockpit_panel(&pilot->cockpit, &pilot->snapshot), screen->panel);
    if (size == TEXT_SIZE_LARGE) { // a wide dashboard has words that a narrow one lacks
        cockpit_resize(&pilot->cockpit, 1280, 720);
        pilot_wait(pilot, 20);
    }
    int faults = 0;
    for (int kind = 0; kind < SHEETS; kind++) {
        const Buffer *labels = &pilot->list.sheets[kind].labels;
        for (size_t i = 0; i < labels->size / sizeof(Label); i++) {
            const Label *label = (const Label *)labels->data + i;
            const char *fault = label->emblem ? NULL : fault_of(pilot, (SheetKind)kind, label);
            if (fault)
                printf("# %s, %s-%d, size %d: '%s' %s\n", language_now()->code, screen->name,
                       variant, size, pilot->list.text.data + label->text, fault);
            faults += fault != NULL;
        }
    }
    pilot_destroy(pilot);
    return faults;
}

TEST(no_text_is_cut_off_or_overlaps_in_any_language) {
    Fonts *fonts = fonts_create(&(Error){0});
    assert_non_null(fonts);
    locale_open();
    int faults = 0;
    for (const Language *language = languages; language < languages + LANGUAGES; language++) {
        assert_true(fonts_can_write(fonts, language));
        language_use(language);
        for (const Screen *screen = screens; screen < screens + screen_count; screen++)
            for (int variant = 0; variant < screen->variants; variant++)
                for (TextSize size = TEXT_SIZE_NORMAL; size <= TEXT_SIZE_LARGEST; size++)
                    faults += count_faults(screen, variant, size, fonts);
    }
    fonts_destroy(fonts);
    assert_int_equal(faults, 0);
}

TEST(every_panel_is_among_the_screens) {
    for (Panel panel = PANEL_NONE; panel <= PANEL_FRONT; panel++) {
        int count = 0;
        for (int i = 0; i < screen_count; i++)
            count += screens[i].panel == panel;
        if (count == 0)
            fail_msg("panel %d has no row in tests/support/screens.c", panel);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_is_cut_off_or_overlaps_in_any_language),
        cmocka_unit_test(every_panel_is_among_the_screens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
