#include "view/cockpit/host_form.h"

#include "base/text.h"
#include "config/options.h"

HostForm host_form_make(void) {
    const int usual_level = options_default(PROGRAM_BZ).play.levels.each[0];
    return (HostForm){.values[HOST_ROW_LEVEL] = usual_level - 1};
}

// The first other player after that slot, in that direction; NULL if there is none.
static const Player *other_player(const World *world, int slot, int step) {
    for (int i = 0; i < world->player_count; i++) {
        slot = (slot + step + world->player_count) % world->player_count;
        if (slot != SLOT_SELF && player_in_game(&world->players[slot]))
            return &world->players[slot];
    }
    return NULL;
}

const Player *host_form_player(const HostForm *form, const Snapshot *snapshot) {
    const World *world = &snapshot->world;
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++)
        if (world->players[slot].origin == form->player && player_in_game(&world->players[slot]))
            return &world->players[slot];
    return other_player(world, SLOT_SELF, 1);
}

static void step_player(HostForm *form, int step, const Snapshot *snapshot) {
    const World *world = &snapshot->world;
    const Player *chosen = host_form_player(form, snapshot);
    if (chosen)
        form->player = other_player(world, (int)(chosen - world->players), step)->origin;
}

void host_form_step(HostForm *form, HostRow row, int step, const Snapshot *snapshot) {
    const Offers *offers = snapshot->repertoire.offers;
    const int counts[HOST_ROWS] = {[HOST_ROW_ARENA] = offers[PART_ARENA].count,
                                   [HOST_ROW_RULES] = offers[PART_RULES].count,
                                   [HOST_ROW_ACCESS] = COUNT(form->keys),
                                   [HOST_ROW_ROBOTS] = HOST_MOST_ROBOTS + 1,
                                   [HOST_ROW_LEVEL] = OPTIONS_MAX_LEVEL};
    if (row == HOST_ROW_PLAYER)
        step_player(form, step, snapshot);
    else if (counts[row] > 0)
        form->values[row] = (form->values[row] + step + counts[row]) % counts[row];
}

const Offer *host_form_offer(const HostForm *form, PartKind kind, const Snapshot *snapshot) {
    const Offers *offers = &snapshot->repertoire.offers[kind];
    return offers->count > 0 ? &offers->each[form->values[kind] % offers->count] : NULL;
}

static const char *name_of(const HostForm *form, PartKind kind, const Snapshot *snapshot) {
    const Offer *offer = host_form_offer(form, kind, snapshot);
    return offer ? offer->name : spec_part(&snapshot->game.spec, kind)->title;
}

// Both suggestions need no keyboard.
const char *host_form_key(const HostForm *form, const Snapshot *snapshot) {
    const bool private_game = form->values[HOST_ROW_ACCESS];
    const HostKey *key = &form->keys[private_game];
    if (key->typed && (key->text[0] || !private_game))
        return key->text;
    return private_game ? snapshot->repertoire.spare_key : snapshot->name;
}

void host_form_type(HostForm *form, MessageLine *line, const Input *input,
                    const Snapshot *snapshot) {
    HostKey *key = &form->keys[form->values[HOST_ROW_ACCESS]];
    const bool replaces = input->kind == INPUT_TEXT || input->key == KEY_BACKSPACE;
    if (replaces && !key->typed && !line->caret_moved)
        message_line_open(line, LINE_NEW_KEY, "", KEY_NONE);
    message_line_input(line, input, snapshot, &(Order){0});
    if (line->purpose != LINE_NEW_KEY || strcmp(line->text, host_form_key(form, snapshot)) == 0)
        return;
    text_format(key->text, sizeof key->text, "%s", line->text + strspn(line->text, " "));
    text_trim_end(key->text);
    key->typed = true;
}

Order host_form_game(const HostForm *form, const Snapshot *snapshot) {
    Order order = {.kind = ORDER_HOST,
                   .host = {.private_game = form->values[HOST_ROW_ACCESS],
                            .robots = form->values[HOST_ROW_ROBOTS],
                            .level = form->values[HOST_ROW_LEVEL] + 1}};
    for (unsigned kind = 0; kind < PART_KINDS; kind++)
        memcpy(order.host.parts[kind], name_of(form, kind, snapshot), GAME_TITLE_BYTES);
    text_format(order.text, sizeof order.text, "%s", host_form_key(form, snapshot));
    return order;
}

Order host_form_vote(const HostForm *form, MotionKind kind, const Snapshot *snapshot) {
    const Player *player = host_form_player(form, snapshot);
    const struct {
        const char *name, *argument;
    } commands[MOTION_KINDS] = {
        [MOTION_ARENA] = {"/arena", name_of(form, PART_ARENA, snapshot)},
        [MOTION_RULES] = {"/rules", name_of(form, PART_RULES, snapshot)},
        [MOTION_RESTART] = {"/restart", ""},
        [MOTION_PAUSE] = {"/pause", ""},
        [MOTION_RESUME] = {"/pause", ""},
        [MOTION_SHUFFLE] = {"/shuffle", ""},
        [MOTION_KICK] = {"/kick", player ? player->label : ""},
    };
    Order order = {.kind = ORDER_SAY};
    text_format(order.text, sizeof order.text, "%s %s", commands[kind].name,
                commands[kind].argument);
    return order;
}

bool host_form_wants_map(HostForm *form, const Snapshot *snapshot, Order *out) {
    const Offer *offer = host_form_offer(form, PART_ARENA, snapshot);
    if (!offer || strcmp(offer->name, form->map_asked) == 0)
        return false;
    memcpy(form->map_asked, offer->name, sizeof form->map_asked);
    *out = (Order){.kind = ORDER_MAP};
    memcpy(out->text, offer->name, sizeof offer->name);
    return true;
}
