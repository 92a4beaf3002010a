#include "session/report.h"

#include "base/text.h"

const char *const presence_names[] = {
    [PRESENCE_HERE] = "playing", [PRESENCE_GHOST] = "playing",       [PRESENCE_DROPPED] = "dropped",
    [PRESENCE_LEFT] = "left",    [PRESENCE_INVALID] = "invalidated",
};

int report_everyone(const World *world, const Player *out[WORLD_MAX_PLAYERS]) {
    int count = 0;
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].presence != PRESENCE_WATCHING && !world->players[i].replaced)
            out[count++] = &world->players[i];
    players_rank(out, count);
    return count;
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
        teams = teams || team_has_flag(player->team);
        buffer_printf(out, "  ");
        report_column(out, player->label, 14);
        buffer_printf(out, "%-7s%-8s%7d  ", team_names[player->team],
                      tank_kind_names[player->tank.kind], player->score);
        if (with_loss)
            buffer_printf(out, "%3d%%  ", player->loss_percent);
        buffer_printf(out, "%s", address_text(player->address).text);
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
    add_players_table(out, world->team_scores, players, report_everyone(world, players), false);
}

void report_game_title(Buffer *out, const GameSpec *spec) {
    buffer_printf(out, "%s game", game_kind_names[spec->kind]);
    if (spec->kind == GAME_PUBLIC)
        buffer_printf(out, " '%s'", spec->key);
    if (spec->arena.title[0])
        buffer_printf(out, " (arena %s, rules %s%s%s)", spec->arena.title, spec->rules.title,
                      spec->fast ? ", fast" : "", spec->noflag ? ", no flags" : "");
}

static void write_option(Buffer *out, const char *option, const char *value, const char *usual) {
    if (usual && strcmp(value, usual) == 0)
        return;
    buffer_printf(out, " %s ", option);
    buffer_add_shell(out, value);
}

void report_options(const GameSpec *spec, Buffer *out) {
    if (spec->kind == GAME_PUBLIC)
        write_option(out, "-public", spec->key, NULL);
    buffer_printf(out, "%s%s%s", spec->kind == GAME_PRIVATE ? " -private KEY" : "",
                  spec->fast ? " -fast" : "", spec->noflag ? " -noflag" : "");
    write_option(out, "-arena", spec->arena.title, GAME_DEFAULT_ARENA);
    write_option(out, "-rules", spec->rules.title, GAME_DEFAULT_RULES);
}

static void differ_in_switch(Buffer *out, const char *option, bool mine, bool theirs) {
    if (mine != theirs)
        buffer_printf(out, ", %s %s", theirs ? "add" : "leave out", option);
}

static void differ_in_part(Buffer *out, const char *option, const GamePart *mine,
                           const GamePart *theirs) {
    if (mine->hash == theirs->hash)
        return;
    buffer_printf(out, strcmp(mine->title, theirs->title) ? ", use" : ", get their copy for");
    write_option(out, option, theirs->title, NULL);
}

void report_difference(const GameSpec *mine, const GameSpec *theirs, Buffer *out) {
    Buffer list = {0};
    differ_in_switch(&list, "-fast", mine->fast, theirs->fast);
    differ_in_switch(&list, "-noflag", mine->noflag, theirs->noflag);
    differ_in_part(&list, "-arena", &mine->arena, &theirs->arena);
    differ_in_part(&list, "-rules", &mine->rules, &theirs->rules);
    if (list.size > 0)
        buffer_printf(out, "%s", list.data + strlen(", "));
    buffer_free(&list);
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
        report_options(&game->spec, out);
        buffer_printf(out, "\n");
    }
    return games;
}
