#include "session/report.h"

#include "base/language.h"
#include "base/text.h"
#include "session/crowd.h"

enum { LEAST_BEST = 3, MOST_READERS = 4 };
enum { OTHER_ROWS = 7 }; // that a game takes besides its players', with the shell's prompt

const char *const presence_names[] = {
    [PRESENCE_HERE] = "playing",
    [PRESENCE_GHOST] = "playing",
    [PRESENCE_DROPPED] = TR_LATER("dropped"),
    [PRESENCE_LEFT] = TR_LATER("left"),
    [PRESENCE_INVALID] = TR_LATER("invalidated"),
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

void report_right_column(Buffer *out, const char *text, int columns) {
    buffer_printf(out, "%*s%s", max_int(1, columns - text_columns(text)), "", text);
}

// How wide a column of these words is, with a blank after it.
static int columns_for(const char *const words[], int count, int least) {
    for (int i = 0; i < count; i++)
        least = max_int(least, text_columns(tr(words[i])) + 1);
    return least;
}

// In English they are the words of the JSON. The heading is the last.
static const char *const team_words[] = {TR_LATER("red"), TR_LATER("blue"), TR_LATER("green"),
                                         TR_LATER("team")};
static const char *const tank_words[] = {TR_LATER("regular"), TR_LATER("super"),
                                         TR_LATER("stealth"), TR_LATER("runner"), TR_LATER("tank")};

static void add_team_and_tank(Buffer *out, int team, int tank) {
    report_column(out, tr(team_words[team]), columns_for(team_words, COUNT(team_words), 7));
    report_column(out, tr(tank_words[tank]), columns_for(tank_words, COUNT(tank_words), 8));
}

static void add_players_heading(Buffer *out, bool with_loss) {
    buffer_printf(out, "  ");
    report_column(out, tr("name"), 14);
    add_team_and_tank(out, TEAMS, TANK_KINDS);
    report_right_column(out, tr("score"), 7);
    if (with_loss)
        report_right_column(out, tr("loss"), 6);
    buffer_printf(out, "  %s\n", tr("address"));
}

static void add_player(Buffer *out, const Player *player, bool with_loss) {
    buffer_printf(out, "  ");
    report_column(out, player->label, 14);
    add_team_and_tank(out, player->team, player->tank.kind);
    buffer_printf(out, "%7d  ", player->score);
    if (with_loss)
        buffer_printf(out, "%3d%%  ", player->loss_percent);
    buffer_printf(out, "%s", address_text(player->address).text);
    if (player->tank.handicap)
        buffer_printf(out, tr("  handicap %d"), player->tank.handicap);
    if (!player_in_game(player))
        buffer_printf(out, "  (%s)", tr(presence_names[player->presence]));
}

static bool is_reader(const Player *player, TableStyle style) {
    for (int i = 0; i < style.here_count && !player->robot; i++)
        if (address_equal(player->address, style.here[i]))
            return true;
    return false;
}

static void add_crowd(Buffer *out, const Player *const *players, int count, TableStyle style) {
    const int best = max_int(LEAST_BEST, style.screen_rows - OTHER_ROWS - MOST_READERS);
    int shown = 0, readers = 0;
    for (int i = 0; i < count; i++) {
        const bool own = readers < MOST_READERS && is_reader(players[i], style);
        if (i >= best && !own)
            continue;
        shown++;
        readers += own;
        add_player(out, players[i], style.with_loss);
        if (own) {
            buffer_printf(out, "  <- ");
            buffer_printf(out, tr("Place %d of %d"), i + 1, count);
        }
        buffer_printf(out, "\n");
    }
    if (shown < count)
        buffer_printf(out, tr("  and %d more; to list them, add | less\n"), count - shown);
}

static void add_players_table(Buffer *out, const int32_t team_scores[FLAG_TEAMS],
                              const Player *const *players, int count, TableStyle style) {
    const bool crowd = style.screen_rows > 0 && count > CROWD_PLAYERS;
    bool teams = team_scores[TEAM_RED] || team_scores[TEAM_BLUE];
    for (int i = 0; i < count; i++)
        teams = teams || team_has_flag(players[i]->team);
    add_players_heading(out, style.with_loss);
    if (crowd)
        add_crowd(out, players, count, style);
    for (int i = 0; i < count && !crowd; i++) {
        add_player(out, players[i], style.with_loss);
        buffer_printf(out, "\n");
    }
    if (teams)
        buffer_printf(out, tr("  teams: red %d, blue %d\n"), team_scores[TEAM_RED],
                      team_scores[TEAM_BLUE]);
}

void report_scores_table(Buffer *out, const World *world) {
    const Player *players[WORLD_MAX_PLAYERS];
    add_players_table(out, world->team_scores, players, report_everyone(world, players),
                      (TableStyle){0});
}

void report_switches(Buffer *out, const GameSpec *spec) {
    if (spec->fast)
        buffer_printf(out, ", %s", tr("fast"));
    if (spec->noflag)
        buffer_printf(out, ", %s", tr("no flags"));
}

void report_game_title(Buffer *out, const GameSpec *spec) {
    if (spec->kind == GAME_PUBLIC)
        buffer_printf(out, tr("public game '%s'"), spec->key);
    else
        buffer_printf(out, "%s", spec->kind == GAME_OPEN ? tr("open game") : tr("private game"));
    if (!spec->arena.title[0])
        return;
    buffer_printf(out, " (");
    buffer_printf(out, tr("arena %s, rules %s"), spec->arena.title, spec->rules.title);
    report_switches(out, spec);
    buffer_printf(out, ")");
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
    if (mine == theirs)
        return;
    buffer_printf(out, ", ");
    buffer_printf(out, theirs ? tr("add %s") : tr("leave out %s"), option);
}

static void differ_in_part(Buffer *out, const char *option, const GamePart *mine,
                           const GamePart *theirs) {
    if (mine->hash == theirs->hash)
        return;
    Buffer words = {0};
    write_option(&words, option, theirs->title, NULL);
    buffer_printf(out, ", ");
    buffer_printf(out,
                  strcmp(mine->title, theirs->title) ? tr("use %s") : tr("get their copy for %s"),
                  words.data + strlen(" "));
    buffer_free(&words);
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

int report_games_table(Buffer *out, const Directory *directory, TableStyle style) {
    int games = 0;
    for (int i = 0; i < directory->game_count; i++) {
        const HeardGame *game = &directory->games[i];
        const Player *players[WORLD_MAX_PLAYERS];
        const int count = directory_players(game, players);
        if (count == 0)
            continue;
        buffer_printf(out, "%s", games++ ? "\n" : "");
        report_game_title(out, &game->spec);
        buffer_printf(out, ": ");
        buffer_printf(out,
                      game->locked ? tr_count("%d sender", "%d senders", count)
                                   : tr_count("%d player", "%d players", count),
                      count);
        buffer_printf(out, "\n");
        if (game->locked)
            continue;
        add_players_table(out, game->team_scores, players, count, style);
        buffer_printf(out, "  %s bz", tr("join with:"));
        report_options(&game->spec, out);
        buffer_printf(out, "\n");
    }
    return games;
}
