#include "store/json.h"

#include "rules/result.h"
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
    [EVENT_PICKUP] = "pickup",
    [EVENT_JUMP] = "jump",
    [EVENT_TELEPORT] = "teleport",
    [EVENT_RABBIT] = "rabbit",
    [EVENT_CHAT] = "chat",
    [EVENT_ROUND_OVER] = "round",
    [EVENT_VOTE] = "vote",
    [EVENT_GAME] = "game",
    [EVENT_INVITE] = "invite",
    [EVENT_PAUSE] = "pause",
    [EVENT_RESUME] = "resume",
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

static json_t *teams_of(const int32_t scores[FLAG_TEAMS]) {
    return json_pack("{si si}", "red", scores[TEAM_RED], "blue", scores[TEAM_BLUE]);
}

static json_t *row_of(const Player *player) {
    // clang-format off
    return json_pack("{ss ss ss ss ss si si si sb ss}",
        "name", player->name,
        "label", player->label,
        "address", address_text(player->address).text,
        "team", team_names[player->team],
        "tank", tank_kind_names[player->tank.kind],
        "score", player->score,
        "handicap", player->tank.handicap,
        "loss_percent", player->loss_percent,
        "robot", player->robot,
        "status", presence_names[player->presence]);
    // clang-format on
}

static json_t *result_of(const Event *event, const World *world) {
    const Player *players[WORLD_MAX_PLAYERS];
    const int count = result_players(world, players);
    json_t *rows = json_array();
    for (int i = 0; i < count; i++) {
        const RoundLine *line = &players[i]->line;
        json_array_append_new(
            rows, joined(row_of(players[i]),
                         json_pack("{ss si si si si si}", "team", team_names[line->team], "score",
                                   line->score, "kills", line->kills, "deaths", line->deaths,
                                   "captures", line->captures, "best_streak", line->best_streak)));
    }
    return json_pack("{ss si ss? so so}", "player", event->player.name, "round", event->number,
                     "team", event->between_teams && !event->drawn ? team_names[event->flag] : NULL,
                     "teams", teams_of(world->round.team_scores), "players", rows);
}

static json_t *kill_of(const Event *event) {
    const char *killer = event->weapon == WEAPON_FIELD  ? NULL
                         : who_is_known(&event->killer) ? event->killer.name
                                                        : "?";
    return json_pack("{ss? ss ss ss ss*}", "killer", killer, "victim", event->player.name, "tank",
                     tank_kind_names[event->tank], "weapon", weapon_names[event->weapon], "pickup",
                     event->pickup == PICKUP_NONE ? NULL : pickups[event->pickup].name);
}

static json_t *details_of(const Event *event, const GameSpec *spec, const World *world) {
    char what[EVENT_TEXT_BYTES];
    const char *player = event->player.name, *tank = tank_kind_names[event->tank];
    switch (event->kind) {
    case EVENT_KILL:
        return kill_of(event);
    case EVENT_PICKUP:
        return json_pack("{ss ss}", "player", player, "kind", pickups[event->pickup].name);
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
        return result_of(event, world);
    case EVENT_VOTE:
        wording_motion_for_log(event->motion, event->text, what);
        return json_pack("{ss ss sb}", "player", player, "what", what, "passed", event->passed);
    case EVENT_GAME:
        return json_pack("{ss ss}", "arena", spec->arena.title, "rules", spec->rules.title);
    case EVENT_INVITE:
        return json_pack("{ss}", "link", event->text);
    case EVENT_PAUSE:
    case EVENT_RESUME:
        return json_object();
    default:
        return json_pack("{ss}", "player", player);
    }
}

void json_add_event(Buffer *out, const Event *event, const GameSpec *spec, const World *world,
                    int64_t since_start_ms) {
    if (event_names[event->kind])
        add_line(out, joined(stamp(event_names[event->kind], since_start_ms),
                             details_of(event, spec, world)));
}

static json_t *scores_of(const int32_t team_scores[FLAG_TEAMS], const Player *const *players,
                         int count) {
    json_t *rows = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(rows, row_of(players[i]));
    return json_pack("{so so}", "teams", teams_of(team_scores), "players", rows);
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
