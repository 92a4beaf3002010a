#include "session/orders.h"

#include "session/advice.h"
#include "session/commands.h"
#include "session/guesting.h"
#include "session/hosting.h"
#include "session/inviting.h"
#include "session/vote_commands.h"

enum {
    LISTING_EVERY_MS = 250,
    LISTENING_MS = 1500, // as long as bzwho gives the games to describe themselves
};

void session_order(Session *session, const Order *order) {
    Visit *visit = session->visit;
    if (!session_in_game(session))
        return;
    switch (order->kind) {
    case ORDER_SAY:
        if (order->text[0] == '/')
            commands_run(session, order->text);
        else
            peer_say(visit_peer(visit), order->audience, 0, order->text);
        break;
    case ORDER_AGAIN:
        if (visit->solo.status.over)
            session_play_solo(session);
        else if (world_self(visit_world(visit))->presence == PRESENCE_INVALID)
            session_rejoin(session, false);
        break;
    case ORDER_JOIN:
        if (guesting_lacks_key(session))
            guesting_try_key(session, order->text);
        else
            session_join(session, order->id, order->text);
        break;
    case ORDER_START:
        session_start(session, order->text);
        break;
    case ORDER_SOLO:
        if (order->solo.level)
            session_choose_solo(session, order->solo);
        else
            session_play_solo(session);
        break;
    case ORDER_RESUME:
        session_resume(session, order->id);
        break;
    case ORDER_ROBOTS:
        if (visit->kind->traits.shared)
            visit_add_robots(visit, (int)clamp_float((float)order->number, 0, PARTY_MAX_SEATS));
        break;
    case ORDER_NAME:
        session_rename(session, order->text);
        break;
    case ORDER_FRONT:
        session_go_to_front(session);
        break;
    case ORDER_REPLAY:
        session_play_recorded(session, order->id, order->text);
        break;
    case ORDER_RECORD:
        session->config.records = order->number;
        break;
    case ORDER_ANSWER:
        (order->number == BALLOT_YES ? vote_commands_yes : vote_commands_no)(session, "");
        break;
    case ORDER_HOST:
        hosting_begin(session, &order->host, order->text);
        break;
    case ORDER_MAP:
        hosting_map(session, order->text);
        break;
    case ORDER_LINK:
        guesting_follow_link(session, order->text);
        break;
    case ORDER_INVITE:
        inviting_command(session, order->number ? "" : "off");
        break;
    case ORDER_AWAY:
        session->away = order->number;
        break;
    case ORDER_ACT:
    case ORDER_PAUSE:
    case ORDER_SEEK:
    case ORDER_SKIP:
    case ORDER_MARK:
    case ORDER_SPEED:
        visit->kind->order(visit, order);
        break;
    }
}

static int appeal(const Listing *listing) {
    return listing->player_count + (listing->locked ? 0 : WORLD_MAX_PLAYERS);
}

// Equals keep their order, so that the list holds still.
static void rank(Listing *listings, int count) {
    for (int i = 1; i < count; i++) {
        const Listing moved = listings[i];
        int place = i;
        for (; place > 0 && appeal(&listings[place - 1]) < appeal(&moved); place--)
            listings[place] = listings[place - 1];
        listings[place] = moved;
    }
}

static VoteStatus vote_status(const Session *session) {
    const Vote *vote = &session->evening.vote;
    VoteStatus status = {.open = vote->open,
                         .kind = vote->motion.kind,
                         .yes = vote->yes,
                         .no = vote->no,
                         .people = vote->people,
                         .left_s =
                             fmaxf(0, (float)(vote->opened_ms + VOTE_MS - session->now_ms) / 1000),
                         .asks = vote->open && vote->ballot == BALLOT_NONE &&
                                 player_in_game(world_self(session_world(session))),
                         .ballot = vote->ballot};
    memcpy(status.caller, vote->motion.caller_name, NAME_BYTES);
    memcpy(status.subject, vote->motion.subject, NAME_BYTES);
    return status;
}

static void show_standings(const Session *session, StandingsStatus *out) {
    const Total *rows[STANDINGS_MOST];
    const PlayerTag me = player_tag(world_self(session_world(session))->origin);
    out->count = standings_rank(&session->evening.standings, rows);
    out->own_place = 0;
    for (int i = 0; i < out->count; i++) {
        if (i < TOTALS_SHOWN)
            out->rows[i] = *rows[i];
        if (rows[i]->holder == me) {
            out->own = *rows[i];
            out->own_place = i + 1;
        }
    }
}

void session_show(const Session *session, Snapshot *snapshot) {
    const Visit *visit = session->visit;
    const Visitor *visitor = &session->config.visitor;
    const World *world = visit_world(visit);
    snapshot->finished = session_ending(session);
    if (!session_in_game(session))
        return;
    const bool new_game = snapshot->serial != session->serial;
    if (new_game)
        snapshot->game = visit->game;
    if (snapshot->repertoire.edition != session->repertoire.edition)
        snapshot->repertoire = session->repertoire;
    snapshot->serial = session->serial;
    snapshot->follows_vote = visit->lineup != NULL;
    snapshot->joining = session->state == SESSION_SEEKING    ? JOINING_SEEKS
                        : session->state == SESSION_FETCHING ? JOINING_FETCHES
                        : guesting_lacks_key(session)        ? JOINING_LACKS_KEY
                                                             : JOINING_NOT;
    snapshot_take_world(snapshot, world, visitor->emblems);
    snapshot->traits = visit->kind->traits;
    snapshot->tick_share = (float)(visit->game_ms - world->time_ms) / TICK_MS;
    snapshot->pace = visit_pace(visit);
    snapshot->autopilot = visit->kind->traits.has_levels ? visit->saved.options.autopilot
                                                         : visitor->options.autopilot;
    snapshot->projects = visitor->options.projector && !snapshot->traits.front;
    snapshot->confined = session->config.confined;
    snapshot->saved = session->saved;
    snapshot->renamings = session->renamings;
    memcpy(snapshot->name, visitor->name, NAME_BYTES);
    snapshot->invite = inviting_status(session);
    snapshot->vote = vote_status(session);
    snapshot->solo = visit->solo.status;
    snapshot->replay = visit->replay.status;
    if (new_game || session->now_ms - snapshot->listed_ms >= LISTING_EVERY_MS) {
        snapshot->listed_ms = session->now_ms;
        advice_write(session, snapshot->advice);
        const HeardGame *missed = advice_near_miss(session);
        snapshot->near_miss = missed ? directory_game_id(missed->key_id, missed->variant) : 0;
        show_standings(session, &snapshot->standings);
        snapshot->listing_count = session_listings(session, snapshot->listings);
        rank(snapshot->listings, snapshot->listing_count);
        snapshot->recordings = session->recordings;
        snapshot->online = session->health.group.text[0] || *session->gate.host;
        snapshot->listening =
            visit->kind->traits.front && session->now_ms - visit->began_ms < LISTENING_MS;
    }
}
