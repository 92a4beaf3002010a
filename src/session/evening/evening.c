#include "session/evening/evening.h"

#include "base/allowance.h"
#include "base/text.h"
#include "proto/record.h"
#include "rules/result.h"

enum {
    SETTLING_MS = 5000,
    MUSTER_MS = 1500,    // in a game, before this player knows who else could vote
    OUTWEIGHED_MS = 800, // before it gives way, so that its own side has time to speak
    GRACE_MS = 15000,    // for the rest of the room to learn that a vote was carried
    STRANGE_MS = 20000,
    REVIEW_EVERY_MS = 200,
};
// Between two stances: just after a change, while something is at issue, and otherwise.
enum { URGENT_MS = 120, BRISK_MS = 500, IDLE_MS = 3000, URGENT_FOR_MS = 1000, BRISK_FOR_MS = 3500 };
enum { ROWS_A_PACKET = 12, ROW_SENDERS = 4 };

static void hold(Evening *evening, const Agenda *agenda) {
    evening->agenda = *agenda;
    evening->digest = agenda_digest(agenda);
    evening->decided = false;
    evening->rival_ms = NEVER_MS;
}

void evening_begin(Evening *evening, const GameSpec *spec, uint64_t seed, EventQueue *events,
                   int64_t now_ms) {
    const Agenda agenda = agenda_of(spec);
    // The tables are large, and a page of them that is never touched costs no memory.
    memset(evening, 0, offsetof(Evening, company));
    evening->company.count = evening->standings.count = 0;
    evening->standings.hash = evening->standings.digest = 0;
    evening->vote = (Vote){.calls_ms = NEVER_MS};
    evening->events = events;
    evening->random = (Random){seed};
    evening->now_ms = evening->began_ms = evening->arrived_ms = now_ms;
    evening->reviewed_ms = evening->outvoted_ms = evening->spoke_ms = NEVER_MS;
    evening->urgent_until_ms = evening->brisk_until_ms = evening->rows_until_ms = NEVER_MS;
    hold(evening, &agenda);
}

void evening_come_late(Evening *evening) {
    evening->strange_ms = STRANGE_MS;
}

static void speak_up(Evening *evening) {
    evening->urgent_until_ms = evening->now_ms + URGENT_FOR_MS;
    evening->brisk_until_ms = evening->now_ms + BRISK_FOR_MS;
}

void evening_arrive(Evening *evening, int64_t now_ms) {
    evening->now_ms = evening->arrived_ms = now_ms;
}

static bool is_person(const Evening *evening, const World *world) {
    const Player *me = world_self(world);
    return me->presence != PRESENCE_WATCHING && (!me->robot || evening->vote.ballot != BALLOT_NONE);
}

static Event *tell(Evening *evening, const World *world, EventKind kind, const Motion *motion) {
    Event *event = event_add(evening->events, kind, NULL);
    event->player = (Who){.origin = motion->caller, .team = TEAM_GREEN};
    memcpy(event->player.name, motion->caller_name, NAME_BYTES);
    memcpy(event->player.label, motion->caller_name, NAME_BYTES);
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].origin == motion->caller && !world->players[i].replaced)
            event->player = event_who(&world->players[i]);
    event->motion = motion->kind;
    memcpy(event->text, motion->subject, sizeof motion->subject);
    return event;
}

static void decide(Evening *evening, Agenda next, bool carried) {
    evening->next = next;
    evening->decided = true;
    evening->carried = carried;
}

static void lose(Evening *evening, const World *world) {
    vote_close(&evening->vote, evening->now_ms);
    tell(evening, world, EVENT_VOTE, &evening->vote.motion);
}

static void carry(Evening *evening, const World *world, Motion motion) {
    if (evening->vote.open && evening->vote.motion.id != motion.id)
        lose(evening, world);
    vote_close(&evening->vote, evening->now_ms);
    vote_refund(&evening->vote, &evening->company, &motion);
    tell(evening, world, EVENT_VOTE, &motion)->passed = true;
    decide(evening, agenda_after(&evening->agenda, &motion), true);
}

bool evening_may_move(const Evening *evening) {
    return evening->vote.open || evening->decided || evening->rival_ms != NEVER_MS;
}

void evening_take_up(Evening *evening) {
    evening->outvoted = evening->digest;
    evening->outvoted_ms = evening->carried ? evening->now_ms : NEVER_MS;
    evening->settled = true;
    vote_close(&evening->vote, evening->now_ms); // it was about the agenda before
    hold(evening, &evening->next);
    speak_up(evening);
}

void evening_forgo(Evening *evening) {
    evening->decided = false;
    evening->rival_ms = NEVER_MS;
}

static int people_behind(Evening *evening, const World *world, uint32_t digest) {
    const int told = company_behind(&evening->company, digest, evening->now_ms);
    if (digest != evening->digest)
        return told;
    return told + is_person(evening, world) +
           company_silent(&evening->company, world, evening->now_ms);
}

static bool outweighs(Evening *evening, const World *world, const Agenda *a, const Agenda *b) {
    // Nobody hears a watcher, so nobody would ever come to one that is left alone.
    if (evening->alone && world_self(world)->presence == PRESENCE_WATCHING &&
        agenda_digest(b) == evening->digest &&
        !company_holds(&evening->company, evening->digest, evening->now_ms))
        return true;
    const int lead = people_behind(evening, world, agenda_digest(a)) -
                     people_behind(evening, world, agenda_digest(b));
    return lead ? lead > 0 : agenda_outranks(a, b);
}

static void take_dissent(Evening *evening, const World *world, const Agenda *theirs,
                         uint32_t digest) {
    const Motion *motion = vote_recall(&evening->vote, theirs->id);
    evening->brisk_until_ms = evening->now_ms + BRISK_FOR_MS;
    if (evening->decided ||
        (digest == evening->outvoted && evening->now_ms - evening->outvoted_ms < GRACE_MS))
        return;
    if (!evening->settled) {
        decide(evening, *theirs, false);
    } else if (motion && motion->base == evening->agenda.id && evening->vote.open) {
        carry(evening, world, *motion); // its sender has heard more ballots than we
    } else if (outweighs(evening, world, theirs,
                         evening->rival_ms == NEVER_MS ? &evening->agenda : &evening->rival)) {
        evening->rival = *theirs;
        evening->rival_ms = evening->now_ms;
    }
}

static void take_motion(Evening *evening, const World *world, Colleague *voter,
                        const MotionRecord *heard) {
    Vote *vote = &evening->vote;
    const bool was_open = vote->open;
    const Motion before = vote->motion;
    if (!vote_recall(vote, heard->motion.id))
        evening->missed = heard->motion;
    if (heard->motion.base != evening->agenda.id || evening->decided ||
        !vote_hear(vote, &evening->company, voter, heard, evening->now_ms))
        return;
    if (was_open)
        tell(evening, world, EVENT_VOTE, &before);
    tell(evening, world, EVENT_VOTE_CALL, &vote->motion);
}

void evening_receive(Evening *evening, const World *world, const Header *header, Reader records,
                     bool here) {
    Record record;
    if (!record_next(&records, &record) || record.type != RECORD_STANCE)
        return;
    const StanceRecord stance = record.stance;
    const uint32_t digest = agenda_digest(&stance.agenda);
    const bool stranded = evening->alone && evening->strange_ms > 0;
    // Whoever plays with a colleague is one too.
    if (stance.origin == world_self(world)->origin ||
        !(here || stranded || company_find(&evening->company, stance.origin) ||
          company_holds(&evening->company, digest, evening->now_ms)))
        return;
    Colleague *colleague = company_meet(&evening->company, stance.origin, evening->now_ms);
    if (colleague->sender == header->sender && header->sequence <= colleague->sequence)
        return;
    colleague->heard_ms = evening->now_ms;
    colleague->sender = header->sender;
    colleague->sequence = header->sequence;
    colleague->agenda = digest;
    colleague->person = stance.person;
    if (digest != evening->digest)
        take_dissent(evening, world, &stance.agenda, digest);
    else
        evening->settled = true;
    while (record_next(&records, &record)) {
        if (record.type == RECORD_MOTION)
            take_motion(evening, world, colleague, &record.motion);
        else if (record.type == RECORD_TOTAL)
            standings_merge(&evening->standings, &record.total);
    }
    if (stance.standings != evening->standings.digest)
        evening->brisk_until_ms = evening->rows_until_ms = evening->now_ms + BRISK_FOR_MS;
}

static bool has_news(const Evening *evening) {
    return evening->agenda.id || evening->standings.count > 0;
}

void evening_note(Evening *evening, const World *world, const Event *event) {
    if (event->kind == EVENT_JOIN || event->kind == EVENT_RETURN) {
        company_meet(&evening->company, event->player.origin, evening->now_ms);
        if (has_news(evening))
            evening->brisk_until_ms = evening->now_ms + BRISK_FOR_MS;
    }
    for (int i = 0; i < world->player_count && event->kind == EVENT_ROUND_OVER; i++) {
        const Player *player = &world->players[i];
        if (player->line.played)
            standings_add(&evening->standings, world, player, player->line,
                          result_won(world, player),
                          standings_round_name(evening->agenda.match, event->number));
    }
}

void evening_add_unfinished(Evening *evening, const World *world, const Player *player) {
    if (world->round.prelude == PRELUDE_NONE && (player->kills || player->deaths || player->score))
        standings_add(&evening->standings, world, player, result_line(player), false,
                      standings_round_name(evening->agenda.match, world->round.number));
}

const Player *evening_hindrance(const World *world) {
    for (int i = 0; i < world->player_count; i++)
        if (player_in_game(&world->players[i]) && world->players[i].outdated)
            return &world->players[i];
    return NULL;
}

// Those who have decided with us, and are not yet heard in the game that we went to.
static int people_on_their_way(Evening *evening, const World *world) {
    const int everyone = people_behind(evening, world, evening->outvoted);
    int here = 0;
    for (int i = SLOT_OTHERS; i < world->player_count; i++)
        here += player_in_game(&world->players[i]) && !world->players[i].robot;
    return evening->now_ms - evening->outvoted_ms < GRACE_MS
               ? max_int(0,
                         everyone +
                             company_behind(&evening->company, evening->digest, evening->now_ms) -
                             here)
               : 0;
}

static void count_ballots(Evening *evening, const World *world) {
    const Outcome outcome = vote_count(&evening->vote, &evening->company, world,
                                       people_on_their_way(evening, world), evening->now_ms);
    if (outcome == OUTCOME_LOST || evening_hindrance(world))
        lose(evening, world);
    else if (outcome == OUTCOME_CARRIED && evening->now_ms - evening->arrived_ms >= MUSTER_MS)
        carry(evening, world, evening->vote.motion);
}

static void review(Evening *evening, const World *world) {
    const int64_t now_ms = evening->now_ms;
    company_meet_roster(&evening->company, world, now_ms);
    evening->settled |= now_ms - evening->began_ms >= SETTLING_MS;
    if (evening->decided)
        return;
    if (evening->rival_ms != NEVER_MS &&
        !outweighs(evening, world, &evening->rival, &evening->agenda))
        evening->rival_ms = NEVER_MS;
    if (evening->rival_ms != NEVER_MS && now_ms - evening->rival_ms >= OUTWEIGHED_MS) {
        if (evening->missed.id && evening->missed.id == evening->rival.id &&
            evening->missed.base == evening->agenda.id)
            tell(evening, world, EVENT_VOTE, &evening->missed)->passed = true;
        evening->missed = (Motion){0};
        decide(evening, evening->rival, false);
    } else if (evening->agenda.paused && evening_hindrance(world)) {
        // It would drive among tanks that cannot. All who hear it make up the same motion.
        const Motion lapse = {.id = evening->agenda.id % UINT32_MAX + 1, .kind = MOTION_RESUME};
        decide(evening, agenda_after(&evening->agenda, &lapse), true);
    }
}

void evening_advance(Evening *evening, const World *world, bool alone, int64_t now_ms) {
    if (!alone && !world_self(world)->robot)
        evening->strange_ms -= now_ms - evening->now_ms;
    evening->alone = alone;
    evening->now_ms = now_ms;
    if (evening->vote.open)
        count_ballots(evening, world);
    if (now_ms - evening->reviewed_ms >= REVIEW_EVERY_MS) {
        evening->reviewed_ms = now_ms;
        review(evening, world);
    }
}

void evening_call(Evening *evening, const World *world, Motion motion) {
    const Player *me = world_self(world);
    motion.id = (uint32_t)(random_next(&evening->random) % UINT32_MAX) + 1;
    motion.base = evening->agenda.id;
    motion.caller = me->origin;
    memcpy(motion.caller_name, me->name, sizeof me->name);
    evening->settled = true;
    vote_call(&evening->vote, &motion, evening->now_ms);
    tell(evening, world, EVENT_VOTE_CALL, &motion);
    speak_up(evening);
}

void evening_answer(Evening *evening, Ballot ballot) {
    evening->vote.ballot = ballot;
    speak_up(evening);
}

// Only a few of those who could answer a lack of rows do, each from a place of its own.
static void write_rows(Evening *evening, Writer *out) {
    const Standings *standings = &evening->standings;
    const int speakers = company_speakers(&evening->company, evening->now_ms);
    if (random_below(&evening->random, speakers) >= ROW_SENDERS)
        return;
    const int start = random_below(&evening->random, standings->count);
    for (int i = 0; i < min_int(standings->count, ROWS_A_PACKET); i++)
        record_write(
            out, &(Record){RECORD_TOTAL, .total = standings->rows[(start + i) % standings->count]});
}

bool evening_speak(Evening *evening, const World *world, int64_t now_ms, Writer *out) {
    Record motion = {.type = RECORD_MOTION};
    const bool votes = vote_record(&evening->vote, now_ms, &motion.motion);
    const bool brisk = votes || now_ms < evening->brisk_until_ms;
    const bool watches = world_self(world)->presence == PRESENCE_WATCHING;
    const int gap_ms = now_ms < evening->urgent_until_ms ? URGENT_MS : brisk ? BRISK_MS : IDLE_MS;
    if (!evening->settled || now_ms - evening->spoke_ms < gap_ms ||
        (!brisk && (watches || !has_news(evening))))
        return false;
    evening->spoke_ms = now_ms;
    record_write(out, &(Record){RECORD_STANCE,
                                .stance = {world_self(world)->origin, is_person(evening, world),
                                           evening->standings.digest, evening->agenda}});
    if (votes)
        record_write(out, &motion);
    if (now_ms < evening->rows_until_ms && gap_ms != URGENT_MS)
        write_rows(evening, out);
    return true;
}
