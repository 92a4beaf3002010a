#include "session/report.h"

#include "base/text.h"
#include "proto/frame.h"

static const char *const event_names[] = {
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

static const char *const presence_names[] = {
    [PRESENCE_HERE] = "playing", [PRESENCE_GHOST] = "playing",       [PRESENCE_DROPPED] = "dropped",
    [PRESENCE_LEFT] = "left",    [PRESENCE_INVALID] = "invalidated",
};

AddressText report_address(uint32_t address) {
    AddressText out;
    address = address ? address : LOOPBACK_ADDRESS;
    text_format(out.text, sizeof out.text, "%u.%u.%u.%u", address >> 24, address >> 16 & 255,
                address >> 8 & 255, address & 255);
    return out;
}

static void add_field(Buffer *out, const char *name, const char *text) {
    buffer_printf(out, ", \"%s\": ", name);
    if (text)
        buffer_add_json(out, text);
    else
        buffer_printf(out, "null");
}

static void add_switch(Buffer *out, const char *name, bool on) {
    buffer_printf(out, ", \"%s\": %s", name, on ? "true" : "false");
}

static void begin_line(Buffer *out, const char *event, int64_t since_start_ms) {
    buffer_printf(out, "{\"t\": %lld.%03d", (long long)(since_start_ms / 1000),
                  (int)(since_start_ms % 1000));
    add_field(out, "event", event);
}

void report_event_json(Buffer *out, const Event *event, int64_t since_start_ms) {
    if ((int)event->kind >= COUNT(event_names) || !event_names[event->kind])
        return;
    begin_line(out, event_names[event->kind], since_start_ms);
    if (event->kind == EVENT_KILL) {
        add_field(out, "killer", event->killer.name);
        add_field(out, "victim", event->player.name);
        add_field(out, "tank", tank_kind_names[event->tank]);
        add_field(out, "weapon", weapon_names[event->weapon]);
    } else {
        add_field(out, "player", event->player.name);
    }
    if (event->kind == EVENT_SPAWN) {
        add_field(out, "team", team_names[event->player.team]);
        add_field(out, "tank", tank_kind_names[event->tank]);
    } else if (event->kind == EVENT_FIRE) {
        add_switch(out, "guided", event->weapon == WEAPON_GUIDED);
    } else if (event->kind == EVENT_CHAT) {
        add_field(out, "text", event->text);
        add_field(out, "to", audience_names[event->audience]);
    } else if (event->kind == EVENT_INVALIDATE) {
        add_field(out, "reason", event->text);
    } else if (event->kind == EVENT_ROUND_OVER) {
        buffer_printf(out, ", \"round\": %d", event->number);
    }
    buffer_printf(out, "}\n");
}

static void add_players_json(Buffer *out, const int32_t team_scores[FLAG_TEAMS],
                             const Player *const *players, int count) {
    buffer_printf(out, ", \"teams\": {\"red\": %d, \"blue\": %d}, \"players\": [",
                  team_scores[TEAM_RED], team_scores[TEAM_BLUE]);
    for (int i = 0; i < count; i++) {
        const Player *player = players[i];
        buffer_printf(out, "%s{\"name\": ", i ? ", " : "");
        buffer_add_json(out, player->name);
        add_field(out, "address", report_address(player->address).text);
        add_field(out, "team", team_names[player->team]);
        add_field(out, "tank", tank_kind_names[player->tank.kind]);
        buffer_printf(out, ", \"score\": %d, \"handicap\": %d, \"loss_percent\": %d", player->score,
                      player->tank.handicap, player->loss_percent);
        add_switch(out, "robot", player->robot);
        add_field(out, "status", presence_names[player->presence]);
        buffer_printf(out, "}");
    }
    buffer_printf(out, "]");
}

static int everyone(const World *world, const Player *out[WORLD_MAX_PLAYERS]) {
    int count = 0;
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].presence != PRESENCE_WATCHING)
            out[count++] = &world->players[i];
    players_rank(out, count);
    return count;
}

void report_scores_json(Buffer *out, const World *world, int64_t since_start_ms) {
    const Player *players[WORLD_MAX_PLAYERS];
    begin_line(out, "scores", since_start_ms);
    add_players_json(out, world->team_scores, players, everyone(world, players));
    buffer_printf(out, "}\n");
}

void report_games_json(Buffer *out, const Directory *directory) {
    const char *comma = "";
    buffer_printf(out, "{\"games\": [");
    for (int i = 0; i < directory->game_count; i++) {
        const HeardGame *game = &directory->games[i];
        const GameSpec *spec = &game->spec;
        const Player *players[WORLD_MAX_PLAYERS];
        const int count = directory_players(game, players);
        if (count == 0)
            continue;
        buffer_printf(out, "%s{\"kind\": \"%s\"", comma, game_kind_names[spec->kind]);
        comma = ", ";
        add_field(out, "key", spec->kind == GAME_PUBLIC ? spec->key : NULL);
        add_switch(out, "fast", spec->fast);
        add_switch(out, "noflag", spec->noflag);
        add_switch(out, "locked", game->locked);
        add_field(out, "arena", game->locked ? NULL : spec->arena.title);
        add_field(out, "rules", game->locked ? NULL : spec->rules.title);
        buffer_printf(out, ", \"player_count\": %d", count);
        add_players_json(out, game->team_scores, players, game->locked ? 0 : count);
        buffer_printf(out, "}");
    }
    buffer_printf(out, "]}\n");
}

void report_column(Buffer *out, const char *text, int columns) {
    buffer_printf(out, "%s%*s", text, max_int(1, columns - text_columns(text)), "");
}

static void add_players_table(Buffer *out, const int32_t team_scores[FLAG_TEAMS],
                              const Player *const *players, int count, bool with_loss) {
    bool teams = team_scores[TEAM_RED] || team_scores[TEAM_BLUE];
    buffer_printf(out, "  %-14s%-7s%-8s%7s  %saddress\n", "name", "team", "tank", "score",
                  with_loss ? "loss  " : "");
    for (int i = 0; i < count; i++) {
        const Player *player = players[i];
        teams = teams || player->team != TEAM_GREEN;
        buffer_printf(out, "  ");
        report_column(out, player->name, 14);
        buffer_printf(out, "%-7s%-8s%7d  ", team_names[player->team],
                      tank_kind_names[player->tank.kind], player->score);
        if (with_loss)
            buffer_printf(out, "%3d%%  ", player->loss_percent);
        buffer_printf(out, "%s", report_address(player->address).text);
        if (player->tank.handicap)
            buffer_printf(out, "  handicap %d", player->tank.handicap);
        if (!player_in_game(player))
            buffer_printf(out, "  (%s)", presence_names[player->presence]);
        buffer_printf(out, "\n");
    }
    if (teams)
        buffer_printf(out, "  teams: red %d, blue %d\n", team_scores[TEAM_RED],
                      team_scores[TEAM_BLUE]);
}

void report_scores_table(Buffer *out, const World *world) {
    const Player *players[WORLD_MAX_PLAYERS];
    add_players_table(out, world->team_scores, players, everyone(world, players), false);
}

void report_game_title(Buffer *out, const GameSpec *spec) {
    buffer_printf(out, "%s game", game_kind_names[spec->kind]);
    if (spec->kind == GAME_PUBLIC)
        buffer_printf(out, " '%s'", spec->key);
    if (spec->arena.title[0])
        buffer_printf(out, " (arena %s, rules %s%s%s)", spec->arena.title, spec->rules.title,
                      spec->fast ? ", fast" : "", spec->noflag ? ", no flags" : "");
}

int report_games_table(Buffer *out, const Directory *directory, bool with_loss) {
    int games = 0;
    for (int i = 0; i < directory->game_count; i++) {
        const HeardGame *game = &directory->games[i];
        const Player *players[WORLD_MAX_PLAYERS];
        const int count = directory_players(game, players);
        if (count == 0)
            continue;
        buffer_printf(out, "%s", games++ ? "\n" : "");
        report_game_title(out, &game->spec);
        buffer_printf(out, ": %d %s%s\n", count, game->locked ? "sender" : "player",
                      count == 1 ? "" : "s");
        if (game->locked)
            continue;
        add_players_table(out, game->team_scores, players, count, with_loss);
        buffer_printf(out, "  join with: bz");
        game_write_options(&game->spec, out);
        buffer_printf(out, "\n");
    }
    return games;
}
