// The two questions of a first run: a name, and a set of keys, each drawn on a keyboard.
#include "view/ui/parts.h"

#define CAP 27.0f // from one key of the picture to the next

// What the picture tells apart, each in a colour.
static const struct {
    const char *name;
    PackedColour colour;
    Control first, last;
} uses[] = {
    {TR_LATER("Drive"), COLOUR_GO, CONTROL_FORWARD, CONTROL_RIGHT},
    {TR_LATER("Fire"), COLOUR_ALARM, CONTROL_FIRE, CONTROL_GUIDED},
    {TR_LATER("Jump"), OPAQUE(0xc9a2ff), CONTROL_JUMP, CONTROL_JUMP},
    {TR_LATER("Mines"), COLOUR_GOLD, CONTROL_MINE, CONTROL_DETONATE},
    {TR_LATER("Scores"), COLOUR_FIELD, CONTROL_SCORES, CONTROL_SCORES},
    {NULL, COLOUR_TEXT, CONTROL_ESCAPE, CONTROL_ESCAPE},
};

void ui_name_panel(const Ui *ui) {
    const Box inside = ui_panel(ui, layout_panel(ui->layout, 520, 204), tr("Welcome to bz"), false);
    draw2d_text(ui->list, (Vec2){inside.x, inside.y + 12},
                (Pen){TEXT_BODY, COLOUR_TEXT, .room = inside.width}, "%s",
                tr("What shall the other players call you?"));
    ui_typing(ui, (Box){inside.x, inside.y + 30, inside.width, 36});
    draw2d_text(ui->list, (Vec2){inside.x, inside.y + 82},
                (Pen){TEXT_SMALL, COLOUR_DIM, .room = inside.width}, "%s",
                tr("Keep this name, or type another."));
    // The line has its own keys, however the controls are bound.
    Box box = {inside.x, box_bottom(inside) - 36, inside.width / 2 - 4, 38};
    ui_button(ui, (Button){box, .choice = CHOICE_NAME}, false,
              ui_has_pad(ui) ? ui_focus_key(ui) : KEY_RETURN, tr("That is me"));
    box.x += box.width + 8;
    ui_button(ui, (Button){box, .choice = CHOICE_SPELL}, false,
              ui_has_pad(ui) ? ui_focus_key(ui) : KEY_NONE, tr("Spell out another"));
}

static void cap(const Ui *ui, const Bindings *bindings, Vec2 at, float width, Key key) {
    const Control control = bindings_find(bindings, key, IN_BATTLE);
    const Box box = {at.x, at.y, width * CAP - 3, CAP - 3};
    PackedColour face = COLOUR_HULL, ink = COLOUR_EDGE;
    for (int i = 0; i < COUNT(uses); i++)
        if (control >= uses[i].first && control <= uses[i].last) {
            face = uses[i].colour;
            ink = COLOUR_PANEL;
        }
    draw2d_box(ui->list, (Box){box.x, box.y + 2, box.width, box.height}, 4,
               packed_mix(face, COLOUR_SCREEN, 0.55f));
    draw2d_box(ui->list, (Box){box.x, box.y, box.width, box.height - 1}, 4, face);
    static const Vec2 ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Pen pen = {TEXT_SMALL, ink, true, .align = ALIGN_CENTRE};
    if (key >= KEY_LEFT && key <= KEY_DOWN)
        ui_arrow(ui, box_centre(box), ways[key - KEY_LEFT], 5, ink);
    else if (key >= 'a' && key <= 'z')
        draw2d_text(ui->list, box_centre(box), pen, "%s", key_name(key | KEY_SHIFT).text);
    else if (key != ' ')
        draw2d_text(ui->list, box_centre(box), pen, "%.3s", key_name(key).text);
}

// The left hand's part of a keyboard, and the arrows.
static void keyboard(const Ui *ui, Vec2 corner, const Bindings *bindings) {
    static const struct {
        const char *letters;
        Key key;
        float x, y, width;
    } parts[] = {
        {NULL, KEY_ESCAPE, 0, 0, 1.5f},  {NULL, KEY_TAB, 0, 1.2f, 1.5f},
        {"qwerty", 0, 1.5f, 1.2f, 1},    {"asdfgh", 0, 1.8f, 2.2f, 1},
        {"zxcvbn", 0, 2.3f, 3.2f, 1},    {NULL, ' ', 3.3f, 4.2f, 5},
        {NULL, KEY_UP, 9.8f, 3.2f, 1},   {NULL, KEY_LEFT, 8.8f, 4.2f, 1},
        {NULL, KEY_DOWN, 9.8f, 4.2f, 1}, {NULL, KEY_RIGHT, 10.8f, 4.2f, 1},
    };
    for (int i = 0; i < COUNT(parts); i++) {
        Vec2 at = vec_along(corner, (Vec2){parts[i].x, parts[i].y}, CAP);
        if (parts[i].key)
            cap(ui, bindings, at, parts[i].width, parts[i].key);
        for (const char *letter = parts[i].letters; letter && *letter; letter++, at.x += CAP)
            cap(ui, bindings, at, 1, *letter);
    }
}

static void card(const Ui *ui, Box box, KeySet set) {
    static const char *const names[KEY_SETS] = {TR_LATER("Classic"), TR_LATER("Modern")};
    static const char *const summaries[KEY_SETS] = {
        TR_LATER("As in the original manual. W and Q drive, the arrows turn, S shows the scores "
                 "and Escape exits."),
        TR_LATER("As in most games today. WASD or the arrows drive, Tab shows the scores and "
                 "Escape opens a menu.")};
    const Bindings bindings = bindings_of(set);
    const Key key = ui_focus_key(ui);
    ui_button_face(ui, (Button){box, CHOICE_KEY_SET, set}, false);
    draw2d_text(ui->list, (Vec2){box.x + 16, box.y + 24},
                (Pen){TEXT_LARGE, COLOUR_TEXT, .bold = true}, "%s", tr(names[set]));
    ui_key(ui, (Vec2){box_right(box) - 16 - ui_key_width(ui, key), box.y + 24}, key);
    keyboard(ui, (Vec2){box_centre(box).x - 5.85f * CAP, box.y + 50}, &bindings);
    ui_paragraph(ui, (Vec2){box.x + 16, box.y + 212},
                 (Pen){TEXT_BODY - 1, COLOUR_TEXT, .room = box.width - 32}, tr(summaries[set]));
}

void ui_key_sets_panel(const Ui *ui) {
    const Box inside =
        ui_panel(ui, layout_panel(ui->layout, 760, 412), tr("Choose your keys"), false);
    const float gap = 12, width = (inside.width - gap) / KEY_SETS;
    for (int set = 0; set < KEY_SETS; set++)
        card(ui, (Box){inside.x + (width + gap) * (float)set, inside.y + 4, width, 282},
             (KeySet)set);
    Vec2 at = {inside.x, inside.y + 308};
    for (int i = 0; uses[i].name; i++) {
        draw2d_box(ui->list, (Box){at.x, at.y - 6, 12, 12}, 3, uses[i].colour);
        at.x +=
            40 + draw2d_text(ui->list, (Vec2){at.x + 18, at.y},
                             (Pen){TEXT_BODY - 1, .colour = COLOUR_TEXT}, "%s", tr(uses[i].name));
    }
    draw2d_text(
        ui->list, (Vec2){inside.x, box_bottom(inside) - 8},
        (Pen){TEXT_SMALL, COLOUR_DIM, .room = inside.width}, "%s",
        tr("The mouse and a gamepad work the same with both. Settings can change any key."));
}
