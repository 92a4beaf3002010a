#include "store/json.h"

#include "session/report.h"
#include "session/wording.h"

#include <jansson.h>

static const char *const event_names[EVENT_RESET + 1] = {
    [EVENT_JOIN] = "join",
    [EVENT_LEAVE] = "leave",
    [EVENT_DROP] = "drop",
    [EVENT_RETURN] = "return",
    [EVENT_INVALIDATE] = "invalidate",
    [EVENT_SPAWN] = "spawn",
    [EVENT_FIRE] = "fire",
    [EVENT_KILL] = "kill",
    [EVENT_FLAG_GRAB] = "flag_grab",
    [EVENT_FLAG_DROP] = "flag_drop",
    [EVENT_CAPTURE] = "capture",
    [EVENT_CHAT] = "chat",
    [EVENT_ROUND_OVER] = "round",
};
static const char *const audience_names[] = {"all", "team", "player"};

static int add_piece(const char *piece, size_t size, void *out) {
    buffer_add(out, piece, size);
    return 0;
}

// These two take over the values that they are given.
static void add_line(Buffer *out, json_t *line) {
    json_dump_callback(line, add_piece, out, JSON_REAL_PRECISION(15));
    buffer_printf(out, "\n");
    json_decref(line);
}

static json_t *joined(json_t *first, json_t *second) {
    json_object_update_new(first, second);
    return first;
}

static json_t *stamp(const char *event, int64_t since_start_ms) {
    return json_pack("{sf ss}", "t", (double)since_start_ms / 1000, "event", event);
}

static json_t *details_of(const Event *event) {
    const char *player = event->player.name, *tank = tank_kind_names[event->tank];
    switch (event->kind) {
    case EVENT_KILL:
        return json_pack("{ss ss ss ss}", "killer",
                         who_is_known(&event->killer) ? event->killer.name : "?", "victim", player,
                         "tank", tank, "weapon", weapon_names[event->weapon]);
    case EVENT_SPAWN:
        return json_pack("{ss ss ss}", "player", player, "team", team_names[event->player.team],
                         "tank", tank);
    case EVENT_FIRE:
        return json_pack("{ss sb}", "player", player, "guided", event->weapon == WEAPON_GUIDED);
    case EVENT_CHAT:
        return json_pack("{ss ss ss}", "player", player, "text", event->text, "to",
                         audience_names[event->audience]);
    case EVENT_INVALIDATE:
        return json_pack("{ss ss}", "player", player, "reason", wording_cause(event->cause));
    case EVENT_ROUND_OVER:
        return json_pack("{ss si}", "player", player, "round", event->number);
    default:
        return json_pack("{ss}", "player", player);
    }
}

void json_add_event(Buffer *out, const Event *event, int64_t since_start_ms) {
    if (event_names[event->kind])
        add_line(out, joined(stamp(event_names[event->kind], since_start_ms), details_of(event)));
}

static json_t *scores_of(const int32_t team_scores[FLAG_TEAMS], const Player *const *players,
                         int count) {
    json_t *rows = json_array();
    for (int i = 0; i < count; i++) {
        const Player *player = players[i];
        // clang-format off
        json_array_append_new(rows, json_pack("{ss ss ss ss ss si si si sb ss}",
            "name", player->name,
            "label", player->label,
            "address", address_text(player->address).text,
            "team", team_names[player->team],
            "tank", tank_kind_names[player->tank.kind],
            "score", player->score,
            "handicap", player->tank.handicap,
            "loss_percent", player->loss_percent,
            "robot", player->robot,
            "status", presence_names[player->presence]));
        // clang-format on
    }
    return json_pack("{s{si si} so}", "teams", "red", team_scores[TEAM_RED], "blue",
                     team_scores[TEAM_BLUE], "players", rows);
}

void json_add_scores(Buffer *out, const World *world, int64_t since_start_ms) {
    const Player *players[WORLD_MAX_PLAYERS];
    const int count = report_everyone(world, players);
    add_line(out, joined(stamp("scores", since_start_ms),
                         scores_of(world->team_scores, players, count)));
}

static json_t *game_of(const HeardGame *game, const Player *const *players, int count) {
    const GameSpec *spec = &game->spec;
    // clang-format off
    json_t *about = json_pack("{ss ss? sb sb sb ss? ss? si}",
        "kind", game_kind_names[spec->kind],
        "key", spec->kind == GAME_PUBLIC ? spec->key : NULL,
        "fast", spec->fast,
        "noflag", spec->noflag,
        "locked", game->locked,
        "arena", game->locked ? NULL : spec->arena.title,
        "rules", game->locked ? NULL : spec->rules.title,
        "player_count", count);
    // clang-format on
    return joined(about, scores_of(game->team_scores, players, game->locked ? 0 : count));
}

void json_add_games(Buffer *out, const Directory *directory) {
    json_t *games = json_array();
    for (int i = 0; i < directory->game_count; i++) {
        const Player *players[WORLD_MAX_PLAYERS];
        const int count = directory_players(&directory->games[i], players);
        if (count > 0)
            json_array_append_new(games, game_of(&directory->games[i], players, count));
    }
    add_line(out, json_pack("{so}", "games", games));
}
