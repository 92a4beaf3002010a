#include "session/wording.h"

#include "base/language.h"
#include "base/text.h"

const char *wording_cause(Cause cause) {
    static const char *const causes[] = {
        [CAUSE_DROPS] = "was dropped four times",
        [CAUSE_MISSING_LINK] = "could not exchange packets with every player",
        [CAUSE_DEAFNESS] = "did not hear the other players",
    };
    return causes[cause];
}

const CauseWording *wording_of_cause(Cause cause) {
    static const CauseWording causes[] = {
        [CAUSE_DROPS] = {TR_LATER("Your tank was dropped four times."),
                         TR_LATER("%s was dropped four times, and is out of the game")},
        [CAUSE_MISSING_LINK] =
            {TR_LATER("Your tank could not exchange packets with every player."),
             TR_LATER("%s could not exchange packets with every player, and is out of the game")},
        [CAUSE_DEAFNESS] = {TR_LATER("Your tank did not hear the other players."),
                            TR_LATER("%s did not hear the other players, and is out of the game")},
    };
    return &causes[cause];
}

const char *wording_team(Team team) {
    static const char *const teams[TEAMS] = {TR_LATER("red team"), TR_LATER("blue team"),
                                             TR_LATER("green team")};
    return tr(teams[team]);
}

const char *wording_tank(TankKind kind) {
    static const char *const tanks[TANK_KINDS] = {TR_LATER("regular tank"), TR_LATER("super tank"),
                                                  TR_LATER("stealth tank"),
                                                  TR_LATER("runner tank")};
    return tr(tanks[kind]);
}

const char *wording_tank_kind(TankKind kind) {
    static const char *const kinds[TANK_KINDS] = {TR_LATER("Regular"), TR_LATER("Super"),
                                                  TR_LATER("Stealth"), TR_LATER("Runner")};
    return tr(kinds[kind]);
}

static const char *const team_picks[TEAMS] = {TR_LATER("You are now on the red team."),
                                              TR_LATER("You are now on the blue team."),
                                              TR_LATER("You are now on the green team.")};

static const char *const refusals[] = {
    [REFUSAL_NO_GUIDED_MISSILE] = TR_LATER("This tank has no guided missile."),
    [REFUSAL_MINE_LAID] = TR_LATER("Your mine is already laid."),
    [REFUSAL_PERMANENT_MINE_LAID] = TR_LATER("Your permanent mine is already laid."),
    [REFUSAL_NOT_OVER_MINE] = TR_LATER("You are not over a mine of yours."),
    [REFUSAL_NEUTRAL] = TR_LATER("Only red and blue tanks take flags."),
    [REFUSAL_NOT_UNDER_FLAG] = TR_LATER("You are not under the enemy's flag."),
    [REFUSAL_NO_RED_HEARD] = TR_LATER("Not while nobody on the red team is heard."),
    [REFUSAL_NO_BLUE_HEARD] = TR_LATER("Not while nobody on the blue team is heard."),
    [REFUSAL_NOT_PLAYING] = TR_LATER("Only players can send messages."),
    [REFUSAL_TOO_TALKATIVE] = TR_LATER("Not sent: one line a second is the limit."),
};

// The last two may take the subject.
static const struct {
    const char *word, *question, *carried;
} motions[MOTION_KINDS] = {
    [MOTION_ARENA] = {"arena", TR_LATER("Play in the arena %s?"),
                      TR_LATER("The vote is carried: on to the arena %s.")},
    [MOTION_RULES] = {"rules", TR_LATER("Play by the rules %s?"),
                      TR_LATER("The vote is carried: on to the rules %s.")},
    [MOTION_RESTART] = {"restart", TR_LATER("Start the game afresh?"),
                        TR_LATER("The vote is carried: the game starts afresh.")},
    [MOTION_PAUSE] = {"pause", TR_LATER("Pause the game?"),
                      TR_LATER("The vote is carried. /pause again asks to play on.")},
    [MOTION_RESUME] = {"resume", TR_LATER("Play on?"), TR_LATER("The vote is carried: play on.")},
    [MOTION_SHUFFLE] = {"shuffle", TR_LATER("Deal new teams, and start afresh?"),
                        TR_LATER("The vote is carried: the teams are dealt anew.")},
    [MOTION_KICK] = {"kick", TR_LATER("Put %s out of the game?"),
                     TR_LATER("The vote is carried: %s is out of the game.")},
};

void wording_motion_for_log(MotionKind kind, const char *subject, char out[EVENT_TEXT_BYTES]) {
    text_format(out, EVENT_TEXT_BYTES, "%s%s%s", motions[kind].word, *subject ? " " : "", subject);
}

void wording_motion(MotionKind kind, const char *subject, char out[EVENT_TEXT_BYTES]) {
    text_format(out, EVENT_TEXT_BYTES, tr(motions[kind].question), subject);
}

void wording_verdict(const Round *round, int number, char out[EVENT_TEXT_BYTES]) {
    const bool by_teams = round->decided && round->between_teams;
    if (round->decided && !by_teams && *round->winner)
        text_format(out, EVENT_TEXT_BYTES, tr("Round %d goes to %s"), number, round->winner);
    else
        text_format(out, EVENT_TEXT_BYTES,
                    !by_teams                         ? tr("Round %d is over")
                    : round->drawn                    ? tr("Round %d is drawn")
                    : round->winning_team == TEAM_RED ? tr("Red wins round %d")
                                                      : tr("Blue wins round %d"),
                    number);
}

void wording_tie_break(const Round *round, char out[EVENT_TEXT_BYTES]) {
    const Team winner = round->winning_team;
    *out = '\0';
    if (round->decided && round->between_teams && !round->drawn &&
        round->team_scores[TEAM_RED] == round->team_scores[TEAM_BLUE])
        text_format(out, EVENT_TEXT_BYTES, tr("on its players' points, %lld to %lld"),
                    (long long)round->team_points[winner],
                    (long long)round->team_points[team_opponent(winner)]);
}

static void word_source(const Event *death, char *out, size_t size) {
    static const char *const sides[] = {TR_LATER("It came from ahead, %.0f m away."),
                                        TR_LATER("It came from ahead on the left, %.0f m away."),
                                        TR_LATER("It came from the left, %.0f m away."),
                                        TR_LATER("It came from behind on the left, %.0f m away."),
                                        TR_LATER("It came from behind, %.0f m away."),
                                        TR_LATER("It came from behind on the right, %.0f m away."),
                                        TR_LATER("It came from the right, %.0f m away."),
                                        TR_LATER("It came from ahead on the right, %.0f m away.")};
    const Vec2 shot = vec_sub(death->from, death->pose.at);
    const long side = lroundf(angle_wrap(vec_angle(shot) - death->pose.heading_rad) / (PI / 4));
    text_format(out, size, tr(sides[(side + 8) % 8]), (double)vec_length(shot));
}

void wording_death(const Event *death, char headline[EVENT_TEXT_BYTES],
                   char detail[EVENT_TEXT_BYTES]) {
    static const char *const blows[WEAPONS] = {
        [WEAPON_MISSILE] = TR_LATER("A missile hit you."),
        [WEAPON_GUIDED] = TR_LATER("A guided missile hit you."),
        [WEAPON_MINE] = TR_LATER("You hit a mine."),
        [WEAPON_RAM] = TR_LATER("You were rammed."),
        [WEAPON_FIELD] = TR_LATER("You stayed outside it for too long.")};
    const bool wave = death->weapon == WEAPON_MISSILE && death->pickup == PICKUP_SHOCK;
    char source[EVENT_TEXT_BYTES / 2] = "";
    if (death->weapon == WEAPON_FIELD)
        text_format(headline, EVENT_TEXT_BYTES, "%s", tr("Caught by the closing field"));
    else if (death->pickup == PICKUP_NONE)
        text_format(headline, EVENT_TEXT_BYTES, tr("Destroyed by %s"), death->killer.label);
    else
        text_format(headline, EVENT_TEXT_BYTES, tr("Destroyed by %s (%s)"), death->killer.label,
                    tr(pickups[death->pickup].title));
    if (death->weapon == WEAPON_MISSILE || death->weapon == WEAPON_GUIDED)
        word_source(death, source, sizeof source);
    text_format(detail, EVENT_TEXT_BYTES, "%s%s%s",
                wave ? tr("A shock wave hit you.") : tr(blows[death->weapon]), *source ? " " : "",
                source);
}

static GamePart without_ending(GamePart part, const char *ending) {
    char *dot = strrchr(part.title, '.');
    if (dot && dot > part.title && strcmp(dot, ending) == 0)
        *dot = '\0';
    return part;
}

void wording_parts(const GameSpec *spec, char out[EVENT_TEXT_BYTES]) {
    const GamePart arena = without_ending(without_ending(spec->arena, ".arena"), ".bzw");
    const GamePart rules = without_ending(spec->rules, ".rules");
    text_format(out, EVENT_TEXT_BYTES, tr("%s arena, %s rules"), arena.title, rules.title);
}

#define SAY(...) (text_format(out, EVENT_TEXT_BYTES, __VA_ARGS__), true)

bool wording_pickup_news(const Event *event, const World *world, char out[EVENT_TEXT_BYTES]) {
    const Player *me = world_self(world);
    if (event->kind == EVENT_PARRY && event->player.id == me->id)
        return SAY("%s", tr("Your shield took the hit"));
    // One that is lost with the tank needs no word.
    if (event->kind != EVENT_PICKUP_END || !me->alive)
        return false;
    return SAY(event->number ? tr("%s: another tank was first") : tr("%s: used up"),
               tr(pickups[event->pickup].title));
}

bool wording_mode_news(const Event *event, const World *world, char out[EVENT_TEXT_BYTES]) {
    if (event->kind == EVENT_ZONE)
        return SAY("%s", world->zone.kind == ZONE_HILL ? tr("The hill has moved")
                                                       : tr("The field is closing in"));
    return event->kind == EVENT_RABBIT && event->player.id != world_self(world)->id &&
           SAY(tr("%s is the rabbit"), event->player.label);
}

bool wording_notice(const Event *event, char out[EVENT_TEXT_BYTES]) {
    const Who *who = &event->player;
    char question[EVENT_TEXT_BYTES];
    switch (event->kind) {
    case EVENT_NOTICE:
        return SAY("%s", event->text);
    case EVENT_INVITE:
        return SAY(tr("Guests join by %s"), event->text);
    case EVENT_REFUSAL:
        return SAY("%s", tr(refusals[event->refusal]));
    case EVENT_RENAME:
        return SAY(tr("%s is now called %s."), event->text, who->label);
    case EVENT_TEAM_PICKED:
        return SAY("%s", tr(team_picks[who->team]));
    case EVENT_PONG:
        return SAY(tr("%s answered in %d ms; %d%% of their packets are lost."), who->label,
                   event->number, event->loss_percent);
    case EVENT_FLAGS_OUT:
        return SAY(tr("Both teams are here: the flags are out."));
    case EVENT_FLAG_LOST:
        return event->number ? SAY(tr("Another tank took the flag first."))
                             : SAY(tr("The flag that you carried has gone home."));
    case EVENT_VOTE_CALL:
        wording_motion(event->motion, event->text, question);
        return SAY(tr("%s calls a vote: %s"), who->label, question);
    case EVENT_VOTE:
        return event->passed ? SAY(tr(motions[event->motion].carried), event->text)
                             : SAY(tr("The vote that %s called is lost."), who->label);
    case EVENT_ROUND_OVER:
        if (event->between_teams)
            return SAY(event->drawn              ? tr("Round %d is drawn. %s scored most.")
                       : event->flag == TEAM_RED ? tr("Red wins round %d. %s scored most.")
                                                 : tr("Blue wins round %d. %s scored most."),
                       event->number, who->name);
        return SAY(tr_count("%s wins round %d with %d point.", "%s wins round %d with %d points.",
                            event->points),
                   who->name, event->number, event->points);
    default:
        return false;
    }
}
