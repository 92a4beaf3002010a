#include "view/cockpit/sound_news.h"

#include "rules/mode.h"

#include <stdlib.h>

enum { STREAK_FIRST = 3, STREAK_HIGHEST = 8, LAST_SECONDS = 5 };
enum { LEAD_GAP_MS = 4000 }; // two who share a hill can pass each other every second
enum { WARNING_GAP_MS = 450 };

static const Cue silence = {0};

static Cue said(Sound sound, float gain, float pitch) {
    return (Cue){.sound = sound, .gain = gain, .pitch = pitch};
}

// A tone higher with each kill.
static Cue follow_streak(News *news, const World *world, const Player *listener) {
    (void)world;
    const bool longer = listener->streak > news->streak && listener->streak >= STREAK_FIRST;
    const int step = min_int(listener->streak, STREAK_HIGHEST) - STREAK_FIRST;
    news->streak = listener->streak;
    return longer ? said(SOUND_STREAK, 1, exp2f((float)step / 6)) : silence;
}

static bool goes_by_teams(const World *world, const Player *listener) {
    const Mode *mode = mode_of(world->rules);
    return (mode->needs_teams || (mode->has_teams && world->flags_out)) &&
           (team_has_flag(listener->team) || !player_in_game(listener));
}

// A tie leaves the lead where it was.
static Leader find_leader(const World *world, const Player *listener, Leader last) {
    if (goes_by_teams(world, listener)) {
        const int32_t red = world->team_scores[TEAM_RED], blue = world->team_scores[TEAM_BLUE];
        return red == blue ? last
                           : (Leader){.is_team = true, .team = red > blue ? TEAM_RED : TEAM_BLUE};
    }
    Leader leader = last;
    int32_t best = 0;
    int rivals = 0;
    for (const Player *one = world->players; one < world->players + world->player_count; one++) {
        rivals += player_in_game(one);
        if (!player_in_game(one) || one->score < best)
            continue;
        leader = one->score > best ? (Leader){.origin = one->origin} : last;
        best = one->score;
    }
    return rivals > 1 ? leader : last;
}

static bool is_for(Leader leader, const Player *listener) {
    return player_in_game(listener) &&
           (leader.is_team ? leader.team == listener->team : leader.origin == listener->origin);
}

static Cue follow_lead(News *news, const World *world, const Player *listener) {
    const Leader last = news->leader, now = find_leader(world, listener, last);
    const bool same =
        now.origin == last.origin && now.is_team == last.is_team && now.team == last.team;
    if (same || world->round.over || world->round.prelude != PRELUDE_NONE ||
        (news->lead_ms && llabs(world->time_ms - news->lead_ms) < LEAD_GAP_MS))
        return silence;
    news->leader = now;
    const bool cheered = is_for(now, listener) || !player_in_game(listener);
    if (!cheered && !is_for(last, listener))
        return silence;
    news->lead_ms = world->time_ms;
    return said(cheered ? SOUND_LEAD_TAKEN : SOUND_LEAD_LOST, 1, 1);
}

static Cue follow_clock(News *news, const World *world, const Player *listener) {
    (void)listener;
    const bool runs = !world->round.over && world->round.prelude == PRELUDE_NONE;
    const int left_s = runs ? (int)ceilf(world->round.left_s) : 0;
    const bool ticks = left_s > 0 && left_s <= LAST_SECONDS && left_s < news->left_s;
    news->left_s = left_s;
    return ticks ? said(SOUND_COUNT, 0.8f, 1) : silence;
}

static Cue follow_hill(News *news, const World *world, const Player *listener) {
    const bool was_on = news->on_hill;
    news->on_hill = world->zone.kind == ZONE_HILL && player_on_field(listener) &&
                    zone_holds(&world->zone, listener->tank.pose.at);
    return news->on_hill && !was_on ? said(SOUND_HILL_HELD, 1, 1) : silence;
}

// It rises as the end comes nearer.
static Cue follow_field(News *news, const World *world, const Player *listener) {
    if (world->zone.kind != ZONE_SAFE || world->round.over || world->paused ||
        !player_on_field(listener) || zone_holds(&world->zone, listener->tank.pose.at) ||
        llabs(world->time_ms - news->warned_ms) < WARNING_GAP_MS)
        return silence;
    news->warned_ms = world->time_ms;
    return said(SOUND_OUTSIDE, 1, 1 + 0.5f * world->exposed_s / ZONE_GRACE_S);
}

static Cue follow_verdict(News *news, const World *world, const Player *listener) {
    const Round *round = &world->round;
    const bool was_playing = news->playing;
    news->playing = !(round->over && round->decided);
    if (!was_playing || news->playing)
        return silence;
    const bool won = round->between_teams && team_has_flag(listener->team)
                         ? !round->drawn && round->winning_team == listener->team
                         : round->winner_id == listener->id;
    return said(won || !player_in_game(listener) ? SOUND_ROUND_WON : SOUND_ROUND_LOST, 1, 1);
}

static Cue (*const followers[NEWS_MAX])(News *news, const World *world, const Player *listener) = {
    follow_streak, follow_lead, follow_clock, follow_hill, follow_field, follow_verdict};

int news_follow(News *news, const World *world, const Player *listener, Cue out[NEWS_MAX]) {
    const bool first = news->listener != listener->id || news->round != world->round.number;
    if (first)
        *news = (News){.listener = listener->id,
                       .round = world->round.number,
                       .leader = find_leader(world, listener, (Leader){0})};
    int count = 0;
    for (int i = 0; i < NEWS_MAX; i++) {
        const Cue cue = followers[i](news, world, listener);
        if (cue.gain > 0 && !first)
            out[count++] = cue;
    }
    return count;
}
