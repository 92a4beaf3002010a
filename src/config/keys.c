#include "config/keys.h"

#include "base/language.h"
#include "base/nearest.h"
#include "base/text.h"

#include <string.h>

enum {
    FIGHTING = IN_BATTLE | IN_SOLO,
    WATCHING = IN_VIEWER | IN_REPLAY,
    LOOKING = FIGHTING | WATCHING,
    TALKING = IN_BATTLE | IN_SPAWN,
    ON_FIELD = LOOKING | IN_SPAWN,
    ALWAYS = ON_FIELD | IN_MENU,
};

// The keys of bz(6D) come first in their rows; no other key takes one of their places.
// clang-format off
const ControlSpec control_specs[CONTROLS] = {
    {"forward", TR_LATER("Drive"), TR_LATER("Forward"), LOOKING, {'w', KEY_KP_0 + 8}},
    {"back", NULL, TR_LATER("Backward"), LOOKING, {'q', KEY_KP_0 + 5, KEY_KP_0 + 2}},
    {"left", NULL, TR_LATER("Turn left"), LOOKING, {KEY_LEFT, KEY_KP_0 + 4}},
    {"right", NULL, TR_LATER("Turn right"), LOOKING, {KEY_RIGHT, KEY_KP_0 + 6}},

    {"fire", TR_LATER("Fight"), TR_LATER("Fire"), FIGHTING, {KEY_MOUSE_LEFT, ' ', KEY_PAD_RT}},
    {"guided", NULL, TR_LATER("Guided missile"), FIGHTING, {KEY_MOUSE_MIDDLE, 'g', KEY_PAD_LT}},
    {"jump", NULL, TR_LATER("Jump"), FIGHTING, {'v', KEY_TAB, KEY_PAD_A}},
    {"mine", NULL, TR_LATER("Lay the mine"), FIGHTING, {'d', KEY_PAD_X}},
    {"permanentMine", NULL, TR_LATER("Lay permanent mine"),
     FIGHTING, {'d' | KEY_SHIFT, KEY_PAD_RIGHT}},
    {"detonate", NULL, TR_LATER("Set off the mine"), FIGHTING, {'x', KEY_PAD_Y}},
    {"pickUp", NULL, TR_LATER("Pick up a mine"), FIGHTING, {'p', KEY_PAD_B}},
    {"grabFlag", NULL, TR_LATER("Take the flag"), IN_BATTLE, {'f', KEY_PAD_LB}},
    {"dropFlag", NULL, TR_LATER("Drop the flag"), IN_BATTLE, {'c', KEY_PAD_RB}},

    {"changeTank", TR_LATER("Between lives"), TR_LATER("Tank, then 1 to 4"), IN_SPAWN, {'c'}},
    {"previousTank", NULL, TR_LATER("Previous tank"), IN_SPAWN, {KEY_LEFT, KEY_PAD_LEFT}},
    {"nextTank", NULL, TR_LATER("Next tank"), IN_SPAWN, {KEY_RIGHT, KEY_PAD_RIGHT}},
    {"red", NULL, TR_LATER("Join red"), IN_SPAWN, {'r', KEY_PAD_B}},
    {"blue", NULL, TR_LATER("Join blue"), IN_SPAWN, {'b', KEY_PAD_X}},
    {"green", NULL, TR_LATER("Be neutral"), IN_SPAWN, {'g', KEY_PAD_Y}},

    {"identify", TR_LATER("Look"), TR_LATER("Identify"),
     LOOKING, {KEY_MOUSE_RIGHT, 'i', KEY_PAD_LEFT}},
    {"binoculars", NULL, TR_LATER("Binoculars"), LOOKING, {'b', KEY_PAD_LS}},
    {"zoomIn", NULL, TR_LATER("Zoom the radar in"), ON_FIELD, {'a', KEY_PAD_UP}},
    {"zoomOut", NULL, TR_LATER("Zoom the radar out"), ON_FIELD, {'z', KEY_PAD_DOWN}},
    {"logos", NULL, TR_LATER("Logos on or off"), ON_FIELD, {'l'}},
    {"copilot", NULL, TR_LATER("Ride in a tank"), WATCHING, {'c', KEY_PAD_X}},
    {"nextPlayer", NULL, TR_LATER("Next tank"), WATCHING, {'n', KEY_PAD_B}},
    {"map", NULL, TR_LATER("Overhead map"), WATCHING, {'v', KEY_PAD_Y}},
    {"rise", NULL, TR_LATER("Camera up"), IN_REPLAY, {'r'}},
    {"sink", NULL, TR_LATER("Camera down"), IN_REPLAY, {'f'}},

    {"say", TR_LATER("Messages"), TR_LATER("Message to all"), TALKING, {'m'}},
    {"sayTeam", NULL, TR_LATER("Message to team"), TALKING, {'t'}},
    {"command", NULL, TR_LATER("Command (/help)"), ON_FIELD, {'/'}},
    {"message1", NULL, TR_LATER("Stored message 1"), TALKING, {'1'}},
    {"message2", NULL, TR_LATER("Stored message 2"), TALKING, {'2'}},
    {"message3", NULL, TR_LATER("Stored message 3"), TALKING, {'3'}},
    {"message4", NULL, TR_LATER("Stored message 4"), TALKING, {'4'}},
    {"message5", NULL, TR_LATER("Stored message 5"), TALKING, {'5'}},
    {"scrollUp", NULL, TR_LATER("Scroll up"), ALWAYS, {KEY_PAGE_UP, KEY_WHEEL_UP}},
    {"scrollDown", NULL, TR_LATER("Scroll down"), ALWAYS, {KEY_PAGE_DOWN, KEY_WHEEL_DOWN}},

    {"votes", TR_LATER("Together"), TR_LATER("Call a vote"), TALKING | IN_MENU, {KEY_F1 + 4}},
    {"yes", NULL, TR_LATER("Answer yes"), IN_QUESTION, {'y', KEY_PAD_UP}},
    {"no", NULL, TR_LATER("Answer no"), IN_QUESTION, {'n', KEY_PAD_DOWN}},
    {"results", NULL, TR_LATER("Results, standings"), TALKING | IN_VIEWER, {KEY_F1 + 3}},

    {"pause", TR_LATER("Time"), TR_LATER("Pause"),
     IN_SOLO | IN_REPLAY, {'p' | KEY_SHIFT, KEY_PAD_START}},
    {"rewind", NULL, TR_LATER("10 seconds back"), IN_REPLAY, {'j', KEY_PAD_LB}},
    {"skip", NULL, TR_LATER("10 seconds on"), IN_REPLAY, {'k', KEY_PAD_RB}},
    {"previousMark", NULL, TR_LATER("Previous kill or round"), IN_REPLAY, {','}},
    {"nextMark", NULL, TR_LATER("Next kill or round"), IN_REPLAY, {'.', KEY_PAD_RIGHT}},
    {"slower", NULL, TR_LATER("Slower"), IN_REPLAY, {'u', KEY_PAD_LT}},
    {"faster", NULL, TR_LATER("Faster"), IN_REPLAY, {'o', KEY_PAD_RT}},

    {"help", TR_LATER("Panels"), TR_LATER("This help"), ALWAYS, {'h', KEY_F1, KEY_PAD_RS}},
    {"scores", NULL, TR_LATER("Scores"), ALWAYS, {'s', KEY_PAD_BACK}},
    {"games", NULL, TR_LATER("Games on the LAN"),
     ALWAYS & ~IN_REPLAY, {KEY_F1 + 1, 'e', KEY_PAD_GUIDE}},
    {"settings", NULL, TR_LATER("Settings"), ALWAYS, {KEY_F1 + 2}},
    {"previous", NULL, TR_LATER("Previous button"), IN_MENU,
     {KEY_UP, KEY_LEFT, KEY_TAB | KEY_SHIFT, KEY_PAD_UP, KEY_PAD_LEFT}},
    {"next", NULL, TR_LATER("Next button"), IN_MENU,
     {KEY_DOWN, KEY_RIGHT, KEY_TAB, KEY_PAD_DOWN, KEY_PAD_RIGHT}},
    {"confirm", NULL, TR_LATER("Go ahead"), ALWAYS, {KEY_RETURN, KEY_PAD_A}},

    {"sound", TR_LATER("Machine"), TR_LATER("Sound on or off"), ALWAYS, {'s' | KEY_SHIFT}},
    {"louder", NULL, TR_LATER("Louder"), ON_FIELD, {KEY_UP}},
    {"quieter", NULL, TR_LATER("Quieter"), ON_FIELD, {KEY_DOWN}},
    {"fullscreen", NULL, TR_LATER("Full screen"), ALWAYS, {KEY_F1 + 10}},
    {"screenshot", NULL, TR_LATER("Screenshot"), ALWAYS, {KEY_F12}},
    {"escape", NULL, TR_LATER("Close, or exit"), ALWAYS, {KEY_ESCAPE}},
};

// Where the modern set differs. With no gamepad key here, a control would lose its own.
static const Key modern_keys[CONTROLS][CONTROL_MAX_KEYS] = {
    [CONTROL_FORWARD] = {'w', KEY_UP, KEY_KP_0 + 8},
    [CONTROL_BACK] = {'s', KEY_DOWN, KEY_KP_0 + 5, KEY_KP_0 + 2},
    [CONTROL_LEFT] = {'a', KEY_LEFT, KEY_KP_0 + 4},
    [CONTROL_RIGHT] = {'d', KEY_RIGHT, KEY_KP_0 + 6},
    [CONTROL_JUMP] = {'v', KEY_PAD_A},
    [CONTROL_MINE] = {'e', KEY_PAD_X},
    [CONTROL_PERMANENT_MINE] = {'e' | KEY_SHIFT, KEY_PAD_RIGHT},
    [CONTROL_PREVIOUS_TANK] = {KEY_LEFT, 'a', KEY_PAD_LEFT},
    [CONTROL_NEXT_TANK] = {KEY_RIGHT, 'd', KEY_PAD_RIGHT},
    [CONTROL_ZOOM_IN] = {'q', KEY_PAD_UP},
    [CONTROL_SCORES] = {KEY_TAB, KEY_PAD_BACK},
    [CONTROL_GAMES] = {KEY_F1 + 1, KEY_PAD_GUIDE},
    [CONTROL_PREVIOUS] = {KEY_UP, KEY_LEFT, 'w', 'a', KEY_PAD_UP, KEY_PAD_LEFT},
    [CONTROL_NEXT] = {KEY_DOWN, KEY_RIGHT, 's', 'd', KEY_PAD_DOWN, KEY_PAD_RIGHT},
    [CONTROL_SOUND] = {KEY_F1 + 5},
    [CONTROL_QUIETER] = {KEY_F1 + 6},
    [CONTROL_LOUDER] = {KEY_F1 + 7},
};

const char *const key_set_names[KEY_SETS + 1] = {"classic", "modern"};
// clang-format on

Bindings bindings_of(KeySet set) {
    Bindings bindings = {.set = set};
    for (Control control = 0; control < CONTROLS; control++) {
        const bool differs = set == KEY_SET_MODERN && modern_keys[control][0];
        memcpy(bindings.keys[control], differs ? modern_keys[control] : control_specs[control].keys,
               sizeof bindings.keys[control]);
    }
    return bindings;
}

const char *control_help(Control control, KeySet set) {
    const bool opens_menu = control == CONTROL_ESCAPE && set == KEY_SET_MODERN;
    return opens_menu ? TR_LATER("Close, or the menu") : control_specs[control].help;
}

static bool lists(const Key keys[CONTROL_MAX_KEYS], Key key) {
    for (int i = 0; i < CONTROL_MAX_KEYS && keys[i]; i++)
        if (keys[i] == key)
            return true;
    return false;
}

static void strike_out(Key keys[CONTROL_MAX_KEYS], const Key unwanted[CONTROL_MAX_KEYS]) {
    Key kept[CONTROL_MAX_KEYS] = {0};
    for (int i = 0, count = 0; i < CONTROL_MAX_KEYS; i++)
        if (!lists(unwanted, keys[i]))
            kept[count++] = keys[i];
    memcpy(keys, kept, sizeof kept);
}

static bool find_control(const char *name, Control *out, Error *error) {
    Nearest nearest = {.typed = name};
    for (Control control = 0; control < CONTROLS; control++)
        if (nearest_offer(&nearest, control_specs[control].name))
            *out = control;
    return nearest_is_same(&nearest) ||
           FAIL(error, tr("key.%s: there is no such control; the nearest is key.%s"), name,
                nearest.word);
}

static bool parse_keys(const char *control, const char *value, Key keys[CONTROL_MAX_KEYS],
                       Error *error) {
    static const char blanks[] = " \t,";
    int count = 0, words = 0;
    for (value += strspn(value, blanks); *value; value += strspn(value, blanks), words++) {
        char word[KEY_NAME_BYTES];
        const size_t size = strcspn(value, blanks);
        text_clean(word, sizeof word, value, size);
        value += size;
        if (text_same(word, "none"))
            continue;
        if (count == CONTROL_MAX_KEYS)
            return FAIL(error, tr("key.%s: more than %d keys"), control, CONTROL_MAX_KEYS);
        keys[count] = key_from_name(word);
        if (keys[count++] == KEY_NONE)
            return FAIL(error, tr("key.%s: there is no key called '%s'"), control, word);
    }
    return words > 0 || FAIL(error, tr("key.%s: name a key, or say none"), control);
}

bool rebind_read(Rebind *out, const char *control, const char *value, Error *error) {
    *out = (Rebind){0};
    return find_control(control, &out->control, error) &&
           parse_keys(control, value, out->keys, error);
}

unsigned rebind_devices(const Rebind *rebind) {
    unsigned devices = 0;
    for (int i = 0; i < CONTROL_MAX_KEYS && rebind->keys[i]; i++)
        devices |= 1U << key_device(rebind->keys[i]);
    return devices ? devices : ~0U;
}

static bool meet(Control a, Control b) {
    const bool take_turns =
        (a == CONTROL_JUMP && b == CONTROL_CONFIRM) || (a == CONTROL_CONFIRM && b == CONTROL_JUMP);
    return !take_turns && control_specs[a].situations & control_specs[b].situations;
}

void bindings_apply(Bindings *bindings, const Rebind *rebind) {
    Key keys[CONTROL_MAX_KEYS] = {0};
    int count = 0;
    for (; count < CONTROL_MAX_KEYS && rebind->keys[count]; count++)
        keys[count] = rebind->keys[count];
    for (int i = 0; i < CONTROL_MAX_KEYS && count < CONTROL_MAX_KEYS; i++) {
        const Key old = bindings->keys[rebind->control][i];
        if (old && !(rebind_devices(rebind) & 1U << key_device(old)))
            keys[count++] = old;
    }
    for (Control other = 0; other < CONTROLS; other++)
        if (meet(other, rebind->control))
            strike_out(bindings->keys[other], keys);
    memcpy(bindings->keys[rebind->control], keys, sizeof keys);
}

Control bindings_clash(const Bindings *bindings, Control control, Key key, Control from) {
    while (from < CONTROLS &&
           !(from != control && meet(from, control) && lists(bindings->keys[from], key)))
        from++;
    return from;
}

static Control find_exactly(const Bindings *bindings, Key key, Situation situation) {
    Control control = 0;
    while (control < CONTROLS &&
           !(control_specs[control].situations & situation && lists(bindings->keys[control], key)))
        control++;
    return control;
}

Control bindings_find(const Bindings *bindings, Key key, Situation situation) {
    // P pauses a solo game; where nothing pauses it must not pick up a mine instead.
    for (Control control = 0; control < CONTROLS; control++)
        if (lists(bindings->keys[control], key))
            return find_exactly(bindings, key, situation);
    return find_exactly(bindings, key & ~KEY_SHIFT, situation);
}

Key bindings_key(const Bindings *bindings, Control control, Device device) {
    const Key *keys = bindings->keys[control];
    for (int i = 0; i < CONTROL_MAX_KEYS && keys[i]; i++)
        if (key_device(keys[i]) == device)
            return keys[i];
    for (int i = 0; device != DEVICE_PAD && i < CONTROL_MAX_KEYS && keys[i]; i++)
        if (key_device(keys[i]) != DEVICE_PAD)
            return keys[i];
    return keys[0];
}
