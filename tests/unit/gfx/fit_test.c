// Every screen in every language, measured with the real fonts: in the smallest window with the
// least and the largest size of text, and in the usual one with the size between; and on the
// gadgets that a browser runs on.
#include "gfx/fonts.h"
#include "os/locale.h"
#include "support/check.h"
#include "support/screens.h"

#include <stdio.h>
#include <stdlib.h>

enum { LEAST_TEXT_CSS_PX = 11, LEAST_BUTTON_CSS_PX = 40 };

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

static bool is_panned(const Targets *targets, int index) {
    return targets->last_pan > 0 && index >= targets->first_panned;
}

static Box clear_of_notches(const Pilot *pilot) {
    const Glass glass = pilot->cockpit.glass;
    return (Box){glass.left_px, glass.top_px,
                 (float)pilot->list.width_px - glass.left_px - glass.right_px,
                 (float)pilot->list.height_px - glass.top_px - glass.bottom_px};
}

// NULL if there is none.
static const char *fault_of(const Pilot *pilot, SheetKind kind, const Label *label) {
    const DrawList *list = &pilot->list;
    const Sheet *sheet = &list->sheets[kind];
    const Box box = box_of(list, label);
    const Vec2 left = {box.x, label->at.y}, right = {box_right(box), label->at.y};
    if (label->cut)
        return "is cut off";
    if (!encloses(clear_of_notches(pilot), box))
        return "leaves the window, or lies under a notch";
    if ((float)label->size_px < LEAST_TEXT_CSS_PX * pilot->cockpit.glass.density)
        return "is too small";
    if (kind == SHEET_PANEL && is_on_solid(sheet, left) != is_on_solid(sheet, right))
        return "leaves its panel";
    for (const Label *other = (const Label *)sheet->labels.data; other < label; other++)
        if (!other->emblem && meet(box, box_of(list, other)))
            return "overlaps other text";
    const Targets *targets = &pilot->cockpit.targets;
    for (int i = 0; kind == SHEET_PANEL && i < targets->button_count; i++) {
        const Box button = targets->buttons[i].box;
        if (is_panned(targets, i) && !box_holds(targets->window, vec_scale(left, 1 / list->scale)))
            continue;
        if (box_holds(button, vec_scale(left, 1 / list->scale)) !=
            box_holds(button, vec_scale(right, 1 / list->scale)))
            return "crosses the edge of a button";
    }
    return NULL;
}

static const char *fault_of_button(const Pilot *pilot, int index) {
    const Targets *targets = &pilot->cockpit.targets;
    const Button *button = &targets->buttons[index];
    const float scale = pilot->list.scale;
    const Box box = is_panned(targets, index)
                        ? (Box){button->box.x, targets->window.y, button->box.width, 0}
                        : button->box;
    if (fminf(button->box.width, button->box.height) * scale <
        LEAST_BUTTON_CSS_PX * pilot->cockpit.glass.density)
        return "is too small for a finger";
    if (button->choice != CHOICE_HISTORY &&
        !encloses(clear_of_notches(pilot),
                  (Box){box.x * scale, box.y * scale, box.width * scale, box.height * scale}))
        return "leaves the screen, or lies under a notch";
    for (int i = 0; pilot->cockpit.shown == PANEL_NONE && i < index; i++)
        if (targets->buttons[i].choice != CHOICE_HISTORY && meet(targets->buttons[i].box, box))
            return "overlaps another";
    return NULL;
}

static int count_faults(const Pilot *pilot, const char *where) {
    int faults = 0;
    for (int kind = 0; kind < SHEETS; kind++) {
        const Buffer *labels = &pilot->list.sheets[kind].labels;
        for (size_t i = 0; i < labels->size / sizeof(Label); i++) {
            const Label *label = (const Label *)labels->data + i;
            const char *fault = label->emblem ? NULL : fault_of(pilot, (SheetKind)kind, label);
            if (fault)
                printf("# %s: '%s' %s\n", where, pilot->list.text.data + label->text, fault);
            faults += fault != NULL;
        }
    }
    for (int i = 0; pilot->cockpit.glass.touch && i < pilot->cockpit.targets.button_count; i++) {
        const char *fault = fault_of_button(pilot, i);
        if (fault)
            printf("# %s: button %d %s\n", where, i, fault);
        faults += fault != NULL;
    }
    return faults;
}

// A tall panel is measured from its top to its foot.
static int measure(const Screen *screen, int variant, TextSize size, const Gadget *gadget,
                   Fonts *fonts) {
    Pilot *pilot = screen_stage(screen, variant, size, gadget, (Ruler){widest_advance, fonts});
    Cockpit *cockpit = &pilot->cockpit;
    assert_int_equal(cockpit_panel(cockpit, &pilot->snapshot), screen->panel);
    if (!gadget && size == TEXT_SIZE_LARGE) { // a wide dashboard has words that a narrow one lacks
        cockpit_resize(cockpit, 1280, 720);
        pilot_wait(pilot, 20);
    }
    char where[128];
    snprintf(where, sizeof where, "%s, %s, %s-%d, size %d", language_now()->code,
             gadget ? gadget->name : "window", screen->name, variant, size);
    int faults = count_faults(pilot, where);
    while (cockpit->pan < cockpit->targets.last_pan) {
        cockpit->pan += cockpit->targets.window.height - 30;
        pilot_wait(pilot, 0);
        faults += count_faults(pilot, where);
    }
    pilot_destroy(pilot);
    return faults;
}

static int measure_in_windows(const Screen *screen, int variant, Fonts *fonts) {
    int faults = 0;
    for (TextSize size = TEXT_SIZE_NORMAL; size <= TEXT_SIZE_LARGEST; size++)
        faults += measure(screen, variant, size, NULL, fonts);
    return faults;
}

// Always on the narrowest, and on the others and in each size of text by turns; or, with FIT_ALL
// set, in every way.
static int measure_on_gadgets(const Screen *screen, int variant, Fonts *fonts) {
    const int turn = (int)(screen - screens) + variant + (int)(language_now() - languages);
    const bool all = getenv("FIT_ALL");
    int faults = 0;
    for (int i = 0; screen->place == ANYWHERE && i < gadget_count; i++)
        for (TextSize size = TEXT_SIZE_NORMAL; size <= TEXT_SIZE_LARGEST; size++)
            if (all || ((i == 0 || i == 1 + turn % (gadget_count - 1)) && (int)size == turn % 3))
                faults += measure(screen, variant, size, &gadgets[i], fonts);
    return faults;
}

static void measure_all(int (*measure_one)(const Screen *, int, Fonts *)) {
    Fonts *fonts = fonts_create(&(Error){0});
    assert_non_null(fonts);
    locale_open();
    int faults = 0;
    for (const Language *language = languages; language < languages + LANGUAGES; language++) {
        assert_true(fonts_can_write(fonts, language));
        language_use(language);
        for (const Screen *screen = screens; screen < screens + screen_count; screen++)
            for (int variant = 0; variant < screen->variants; variant++)
                faults += measure_one(screen, variant, fonts);
    }
    fonts_destroy(fonts);
    assert_int_equal(faults, 0);
}

TEST(no_text_is_cut_off_or_overlaps_in_any_language) {
    measure_all(measure_in_windows);
}

TEST(on_a_phone_text_can_be_read_and_buttons_hit_clear_of_notches) {
    measure_all(measure_on_gadgets);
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
        cmocka_unit_test(on_a_phone_text_can_be_read_and_buttons_hit_clear_of_notches),
        cmocka_unit_test(every_panel_is_among_the_screens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
