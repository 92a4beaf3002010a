#include "support/pilot.h"

#include "base/text.h"
#include "os/files.h"
#include "support/check.h"

#include <stdlib.h>

static float even_advance(void *fonts, uint32_t code_point, bool bold) {
    (void)fonts, (void)code_point, (void)bold;
    return 0.55f;
}

static void load_rules(Rules *rules) {
    Buffer text = {0};
    Error error;
    if (!file_read("data/rules/classic.rules", RULES_MAX_FILE_BYTES, &text, &error) ||
        !rules_parse(rules, NULL, "classic", buffer_bytes(&text), &error))
        fail_msg("%s", error.text);
    buffer_free(&text);
}

Pilot *pilot_create(const VisitKind *kind) {
    Pilot *pilot = allocate(1, sizeof *pilot);
    Snapshot *snapshot = &pilot->snapshot;
    snapshot->traits = kind->traits;
    snapshot->pace = 1;
    snapshot->serial = 1;
    snapshot->tick_share = 1;
    load_rules(&snapshot->rules);
    arena_init(&snapshot->game.arena, 1000);
    pilot->world = &snapshot->world;
    pilot->world->rules = &snapshot->rules;
    pilot->world->arena = &snapshot->game.arena;
    pilot->me = pilot_add_player(pilot, "ada", TEAM_RED, (Vec2){0});
    if (kind->traits.watching)
        pilot->me->presence = PRESENCE_WATCHING;

    const Preferences preferences = preferences_default();
    cockpit_init(&pilot->cockpit, &preferences);
    pilot->list.ruler.advance = even_advance;
    pilot_wait(pilot, 20);
    return pilot;
}

void pilot_destroy(Pilot *pilot) {
    draw_list_free(&pilot->list);
    free(pilot);
}

Player *pilot_add_player(Pilot *pilot, const char *name, Team team, Vec2 at) {
    World *world = pilot->world;
    Player *player = &world->players[world->player_count];
    *player = (Player){.id = PILOT_ID + (PlayerId)world->player_count++,
                       .team = team,
                       .alive = true,
                       .tank.pose = {at, PI / 2},
                       .before = {at, PI / 2}};
    text_format(player->name, sizeof player->name, "%s", name);
    text_format(player->label, sizeof player->label, "%s", name);
    return player;
}

void pilot_note(Pilot *pilot, Event event) {
    cockpit_note(&pilot->cockpit, &event, &pilot->snapshot);
    pilot_wait(pilot, 0);
}

void pilot_kill(Pilot *pilot, Player *victim, const Player *killer, Weapon weapon) {
    victim->alive = false;
    pilot_note(pilot, (Event){.kind = EVENT_KILL,
                              .player = event_who(victim),
                              .killer = event_who(killer),
                              .pose = victim->tank.pose,
                              .from = killer->tank.pose.at,
                              .weapon = weapon,
                              .friendly = team_mates(victim->team, killer->team),
                              .points = pilot->world->rules->tanks[victim->tank.kind].points});
}

void pilot_wait(Pilot *pilot, int duration_ms) {
    Cockpit *cockpit = &pilot->cockpit;
    for (; duration_ms > 0; duration_ms -= 20)
        cockpit_advance(cockpit, &pilot->snapshot, cockpit->now_ms + 20);
    const Camera camera = cockpit_camera(cockpit, &pilot->snapshot);
    ui_draw(cockpit, &pilot->snapshot, &camera, &pilot->list);
}

void pilot_input(Pilot *pilot, Input input) {
    cockpit_input(&pilot->cockpit, &input, &pilot->snapshot);
}

void pilot_tap(Pilot *pilot, Key key) {
    const Key plain = key & ~KEY_SHIFT;
    pilot_input(pilot, (Input){INPUT_PRESS, .key = key});
    if (plain >= ' ' && plain <= '~')
        pilot_input(pilot, (Input){INPUT_TEXT, .code_point = (uint32_t)plain});
    pilot_input(pilot, (Input){INPUT_RELEASE, .key = key});
    pilot_wait(pilot, 20);
}

void pilot_type(Pilot *pilot, const char *text) {
    while (*text)
        pilot_input(pilot, (Input){INPUT_TEXT, .code_point = text_next(&text)});
    pilot_wait(pilot, 20);
}

void pilot_point(Pilot *pilot, Vec2 at_px) {
    pilot_input(pilot, (Input){INPUT_POINTER, .at = at_px});
    pilot_wait(pilot, 20);
}

void pilot_click(Pilot *pilot, const char *words) {
    const Label *label = pilot_label(pilot, words);
    if (!label) {
        fail_msg("nothing on the screen says '%s'", words);
        return;
    }
    pilot_point(pilot, label->at);
    pilot_tap(pilot, KEY_MOUSE_LEFT);
}

const Label *pilot_label(const Pilot *pilot, const char *words) {
    const DrawList *list = &pilot->list;
    for (int sheet = SHEETS - 1; sheet >= 0; sheet--) {
        const Label *labels = (const Label *)list->sheets[sheet].labels.data;
        for (size_t i = 0; i < list->sheets[sheet].labels.size / sizeof *labels; i++)
            if (!labels[i].emblem && strstr(list->text.data + labels[i].text, words))
                return &labels[i];
    }
    return NULL;
}

Order pilot_order(Pilot *pilot) {
    assert_int_equal(pilot->cockpit.order_count, 1);
    pilot->cockpit.order_count = 0;
    return pilot->cockpit.orders[0];
}

Order pilot_order_by(Pilot *pilot, Key key, OrderKind kind) {
    pilot_tap(pilot, key);
    const Order order = pilot_order(pilot);
    assert_int_equal(order.kind, kind);
    return order;
}

Panel pilot_panel(const Pilot *pilot) {
    return cockpit_panel(&pilot->cockpit, &pilot->snapshot);
}
