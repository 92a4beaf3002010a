#include "session/commands.h"

#include "base/language.h"
#include "base/nearest.h"
#include "base/text.h"
#include "rules/mode.h"
#include "session/command_words.h"
#include "session/guesting.h"
#include "session/inviting.h"
#include "session/player_commands.h"
#include "session/report.h"
#include "session/save_commands.h"
#include "session/vote_commands.h"

static void run_help(Session *session, const char *arguments) {
    Buffer names = {0};
    for (const CommandSpec *spec = command_specs; spec < command_specs + command_spec_count;
         spec++) {
        buffer_printf(&names, " %s", spec->name);
        if (text_same(spec->name + 1, arguments + (*arguments == '/'))) {
            ANSWER("%s%s%s: %s", spec->name, *spec->arguments ? " " : "", tr(spec->arguments),
                   tr(spec->help));
            buffer_free(&names);
            return;
        }
    }
    if (*arguments)
        ANSWER(tr("There is no command %s."), arguments);
    ANSWER(tr("Commands:%s. /help NAME explains one."), buffer_text(&names));
    buffer_free(&names);
}

static void describe_pickups(Session *session, const Rules *rules) {
    Buffer titles = {0};
    for (int kind = PICKUP_NONE + 1; kind < PICKUP_KINDS; kind++)
        if (rules->pickups[kind].time_s > 0)
            buffer_printf(&titles, "%s%s", titles.size ? ", " : "", tr(pickups[kind].title));
    if (rules->crates > 0 && titles.size > 0)
        ANSWER(tr("Drive over a crate to take its pick-up: %s."), buffer_text(&titles));
    buffer_free(&titles);
}

static void describe_game(Session *session) {
    const Rules *rules = session_world(session)->rules;
    const GameSpec *spec = &session->visit->game.spec;
    Buffer name = {0};
    buffer_printf(&name, "%s", spec->rules.title);
    report_switches(&name, spec);
    ANSWER(tr_count("Arena %s, %.0f m across. Rules %s: reload %.1f s, range %.0f m, %d ricochet.",
                    "Arena %s, %.0f m across. Rules %s: reload %.1f s, range %.0f m, %d ricochets.",
                    rules->ricochets),
           spec->arena.title, (double)session_world(session)->arena->size_m, buffer_text(&name),
           (double)rules->reload_s, (double)rules_range_m(rules), rules->ricochets);
    buffer_free(&name);
    if (mode_of(rules) != &mode_classic)
        ANSWER("%s", tr(mode_of(rules)->aim));
    if (rules->radar_range_m > 0)
        ANSWER(tr("The radar reaches %.0f m."), (double)rules->radar_range_m);
    if (rules->time_limit_s)
        ANSWER(tr("A round lasts %d s at most."), rules->time_limit_s);
    if (rules->score_limit && mode_of(rules)->needs_teams)
        ANSWER(tr_count("A round ends when a team has %d kill.",
                        "A round ends when a team has %d kills.", rules->score_limit),
               rules->score_limit);
    else if (rules->score_limit)
        ANSWER(tr_count("A round ends when someone has %d point.",
                        "A round ends when someone has %d points.", rules->score_limit),
               rules->score_limit);
    if (rules->jump_height_m > 0)
        ANSWER(tr("Tanks jump %.0f m high."), (double)rules->jump_height_m);
    if (rules->guard_s > 0)
        ANSWER(tr("A new tank is safe for %.1f s, or until it fires."), (double)rules->guard_s);
    describe_pickups(session, rules);
}

static void run_rules(Session *session, const char *arguments) {
    if (*arguments)
        vote_commands_rules(session, arguments);
    else
        describe_game(session);
}

static void run_games(Session *session, const char *arguments) {
    (void)arguments;
    Listing listings[LISTINGS_MAX];
    const int count = session_listings(session, listings);
    for (int i = 0; i < count; i++) {
        Buffer title = {0};
        report_game_title(&title, &listings[i].spec);
        const int players = listings[i].player_count;
        ANSWER(listings[i].joined
                   ? tr_count("%d: %s, %d playing, you too", "%d: %s, %d playing, you too", players)
                   : tr_count("%d: %s, %d playing", "%d: %s, %d playing", players),
               i + 1, buffer_text(&title), players);
        buffer_free(&title);
    }
    if (count == 0)
        ANSWER(session->health.group.text[0] || *session->gate.host
                   ? tr("No game is heard.")
                   : tr("bz is not listening to the network. /join starts to."));
}

// Games of one key may differ in their arena or rules: the fullest is the one that is meant.
static const Listing *listing_with_key(const Listing *listings, int count, const char *key) {
    const Listing *fullest = NULL;
    for (const Listing *listing = listings; listing < listings + count; listing++)
        if (listing->spec.kind != GAME_PRIVATE && strcmp(listing->spec.key, key) == 0 &&
            (!fullest || listing->player_count > fullest->player_count))
            fullest = listing;
    return fullest;
}

static void run_join(Session *session, const char *arguments) {
    Listing listings[LISTINGS_MAX];
    const int count = session_listings(session, listings);
    char word[CHAT_BYTES];
    const size_t width = strcspn(arguments, " ");
    text_clean(word, sizeof word, arguments, width);
    int64_t number = 0;
    const bool numbered = text_to_int(word, &number);
    const Listing *listing = number >= 1 && number <= count
                                 ? &listings[number - 1]
                                 : listing_with_key(listings, count, arguments);
    const char *key = command_skip_blanks(arguments + width);
    if (invitation_is_meant(arguments)) {
        guesting_follow_link(session, arguments);
    } else if (!listing && numbered) {
        ANSWER(tr("There is no game %s. /games lists them."), word);
    } else if (!listing) {
        session_start(session, arguments);
    } else if (listing->joined) {
        ANSWER(tr("You are in that game already."));
    } else if (listing->locked && !*key) {
        ANSWER(tr("That game is private: /join %s KEY"), word);
    } else {
        session_join(session, listing->id, key);
    }
}

static void run_robots(Session *session, const char *arguments) {
    int64_t wanted = 0;
    if (!command_in_network_game(session))
        return;
    if (!text_to_int(arguments, &wanted) || wanted < 0 || wanted >= PARTY_MAX_SEATS) {
        ANSWER(tr("/robots takes a number from 0 to %d."), PARTY_MAX_SEATS - 1);
        return;
    }
    visit_dismiss_robots(session->visit, session->visit->robots - (int)wanted);
    visit_add_robots(session->visit, (int)wanted - session->visit->robots);
    ANSWER(tr_count("You bring %d robot.", "You bring %d robots.", session->visit->robots),
           session->visit->robots);
}

static void run_watch(Session *session, const char *arguments) {
    (void)arguments;
    const bool watching = session_traits(session)->watching;
    if (!command_in_network_game(session))
        return;
    if (watching && agenda_bars(&session->evening.agenda, session->visit->past.origin)) {
        ANSWER(tr("You were voted out of the game, and may look on."));
        return;
    }
    session_rejoin(session, !watching);
    ANSWER(watching ? tr("You are playing again.")
                    : tr("You are looking on. /watch again to play."));
}

static void run_quit(Session *session, const char *arguments) {
    (void)arguments;
    session_end(session);
}

// An argument in brackets may be left out.
const CommandSpec command_specs[] = {
    {"/help", TR_LATER("[COMMAND]"), TR_LATER("lists the commands, or explains one"), run_help},
    {"/who", "", TR_LATER("lists the players"), player_commands_who},
    {"/whois", TR_LATER("PLAYER"), TR_LATER("tells all that is known of a player"),
     player_commands_whois},
    {"/ping", TR_LATER("PLAYER"), TR_LATER("measures the round trip to a player"),
     player_commands_ping},
    {"/name", TR_LATER("NAME"), TR_LATER("changes your name"), player_commands_name},
    {"/msg", TR_LATER("PLAYER TEXT"), TR_LATER("shows a line to one player only"),
     player_commands_msg},
    {"/mute", TR_LATER("PLAYER"), TR_LATER("hides a player's lines, or shows them again"),
     player_commands_mute},
    {"/rules", TR_LATER("[NAME | FILE]"),
     TR_LATER("describes the arena and the rules, or calls a vote for other rules"), run_rules},
    {"/arena", TR_LATER("NAME | FILE"), TR_LATER("calls a vote for another arena; Tab lists them"),
     vote_commands_arena},
    {"/restart", "", TR_LATER("calls a vote to start the game afresh"), vote_commands_restart},
    {"/pause", "", TR_LATER("calls a vote to pause, or to play on"), vote_commands_pause},
    {"/shuffle", "", TR_LATER("calls a vote to deal even teams and start afresh"),
     vote_commands_shuffle},
    {"/kick", TR_LATER("PLAYER"), TR_LATER("calls a vote to put a player out"), vote_commands_kick},
    {"/yes", "", TR_LATER("votes for what is asked"), vote_commands_yes},
    {"/no", "", TR_LATER("votes against what is asked"), vote_commands_no},
    {"/standings", "", TR_LATER("lists the evening's totals"), vote_commands_standings},
    {"/games", "", TR_LATER("lists the games on the LAN"), run_games},
    {"/join", TR_LATER("[NUMBER [KEY] | KEY | LINK]"),
     TR_LATER("joins a game from /games, or by its public key or its link, or else the open game"),
     run_join},
    {"/invite", "[off]", TR_LATER("opens a gate for guests and shows its link, or closes it"),
     inviting_command},
    {"/robots", TR_LATER("COUNT"), TR_LATER("sets how many robots you bring to the game"),
     run_robots},
    {"/watch", "", TR_LATER("stops playing to look on, or plays again"), run_watch},
    {"/saves", "", TR_LATER("lists the saved solo games"), save_commands_list},
    {"/resume", TR_LATER("[NUMBER]"),
     TR_LATER("goes on with a saved game from /saves, or the latest"), save_commands_resume},
    {"/forget", TR_LATER("NUMBER"), TR_LATER("deletes a saved game from /saves"),
     save_commands_forget},
    {"/quit", "", TR_LATER("leaves bz"), run_quit},
};
const int command_spec_count = COUNT(command_specs);

void commands_run(Session *session, const char *line) {
    char name[CHAT_BYTES], arguments[CHAT_BYTES];
    const size_t width = strcspn(line, " ");
    text_clean(name, sizeof name, line, width);
    text_format(arguments, sizeof arguments, "%s", command_skip_blanks(line + width));
    text_trim_end(arguments);

    Nearest nearest = {.typed = name};
    const CommandSpec *spec = command_specs;
    for (int i = 0; i < command_spec_count; i++)
        spec = nearest_offer(&nearest, command_specs[i].name) ? &command_specs[i] : spec;
    if (!nearest_is_same(&nearest))
        ANSWER(tr("There is no command %s. Did you mean %s?"), name, spec->name);
    else if (*arguments || !*spec->arguments || *spec->arguments == '[')
        spec->run(session, arguments);
    else
        run_help(session, name);
}
