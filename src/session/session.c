#include "session/session.h"

#include "session/crew.h"

#include <stdlib.h>

enum {
    AUTOPILOT_LEVEL = 7,
    LISTEN_FIRST_MS = 600, // before a robot spawns, so that it knows the teams and the dangers
    ROBOT_GAP_MS = 40,     // between robots, so that each sees which team the last one took
    LONGEST_STEP_MS = 250, // of a solo game or a replay, however long the process was held up
};

static SeatConfig player_seat(const SessionConfig *config) {
    const Options *options = config->options;
    SeatConfig seat = {.peer = {.team = options->team,
                                .handicap = options->handicap,
                                .pick = options->pick,
                                .viewer = options->view_only,
                                .logo = config->logo,
                                .offers_logo = true,
                                .emblems = config->emblems}};
    memcpy(seat.peer.name, options->name, sizeof seat.peer.name);
    if (options->autopilot && !options->view_only)
        seat.robot.level = AUTOPILOT_LEVEL;
    return seat;
}

// bzrobot's robots all take the player's options, each with its own number and level.
static void seat_robots(Session *session, bool offline) {
    const Options *options = session->config.options;
    for (int i = 0; i < options->count; i++) {
        SeatConfig seat = player_seat(&session->config);
        seat.robot.level = options_level(options, i);
        seat.balances = options->pick;
        seat.wait_ms = (offline ? 0 : LISTEN_FIRST_MS) + i * TICK_MS / 4;
        seat.peer.offers_logo = i == 0;
        seat.peer.emblems = i == 0 ? seat.peer.emblems : NULL;
        // With nobody else to play against, -red and -blue name the first of two sides.
        if (offline && options->team != TEAM_GREEN && i % 2)
            seat.peer.team = team_opponent(options->team);
        if (options->count > 1)
            crew_number_name(seat.peer.name, options->name, i + 1);
        party_add(session->party, seat);
    }
}

void session_add_robots(Session *session, int count) {
    const SessionConfig *config = &session->config;
    for (int i = 0; i < count; i++, session->robots++) {
        const RobotConfig robot = {.level = options_level(config->options, session->robots)};
        SeatConfig seat =
            crew_member(session->robots, robot, config->robot_logos, &session->random);
        seat.balances = true;
        seat.wait_ms = LISTEN_FIRST_MS + i * ROBOT_GAP_MS;
        if (!party_add(session->party, seat)) {
            event_notice(&session->events, "One bz holds %d robots at most.", PARTY_MAX_SEATS - 1);
            return;
        }
    }
}

void session_dismiss_robots(Session *session, int count) {
    for (; count > 0 && session->robots > 0; count--, session->robots--)
        party_dismiss_last(session->party);
}

Session *session_create(SessionConfig config, int64_t now_ms) {
    const Options *options = config.options;
    Session *session = allocate(1, sizeof *session);
    session->config = config;
    session->game_id =
        directory_game_id(config.key.id, game_variant(&config.key, &config.game->spec));
    session->random = (Random){config.seed};
    session->real_ms = session->game_ms = session->began_ms = now_ms;
    event_add(&session->events, EVENT_RESET, NULL);
    SeatConfig player = player_seat(&config);
    if (config.mode == MODE_REPLAY) {
        player.peer.game = config.game;
        player.peer.key = config.key;
        player.peer.id = config.entropy | 1;
        replay_start(&session->replay, config.recording, player.peer, config.recorder);
        return session;
    }
    session->party =
        party_create((PartyConfig){config.game, config.key, config.seed, config.entropy}, now_ms);
    if (config.mode == MODE_SOLO) {
        player.peer.pick = player.peer.viewer = false;
        const SoloConfig solo = {options->kids, options->practice, config.seed, config.robot_logos};
        solo_start(&session->solo, session->party, player, solo, &session->events);
    } else if (options->program == PROGRAM_BZROBOT) {
        seat_robots(session, options->auto_matches > 0);
    } else {
        party_add(session->party, player);
        session_add_robots(session, options->robots);
    }
    return session;
}

void session_destroy(Session *session) {
    if (!session)
        return;
    party_destroy(session->party);
    replay_stop(&session->replay);
    event_queue_free(&session->events);
    free(session);
}

Peer *session_peer(const Session *session) {
    return session->party ? party_seat(session->party, 0)->peer : session->replay.peer;
}

bool session_halted(const Session *session) {
    const SoloStatus *solo = &session->solo.status;
    return solo->paused || solo->over || session->replay.status.paused;
}

bool session_receive(Session *session, Bytes datagram, uint32_t source, int64_t now_ms) {
    Header header;
    if (session->config.mode != MODE_NETWORK || !packet_header(datagram, &header) ||
        directory_game_id(header.key_id, header.variant) != session->game_id ||
        party_includes(session->party, header.sender))
        return false;
    party_receive(session->party, datagram, source, now_ms);
    return true;
}

void session_rejoin(Session *session, bool as_viewer) {
    SeatConfig seat = player_seat(&session->config);
    const World *world = peer_world(session_peer(session));
    const Player *me = world_self(world);
    memcpy(seat.peer.name, me->name, sizeof me->name);
    // A viewer has no team or tank, so its seat remembers those that it will play with again.
    const PeerConfig *seated = &party_seat(session->party, 0)->config.peer;
    seat.peer.team = seated->viewer ? seated->team : me->team;
    seat.peer.tank = seated->viewer ? seated->tank : me->tank.kind;
    seat.peer.pick = seated->viewer ? seated->pick : world->picking;
    seat.peer.viewer = as_viewer;
    seat.robot.level = as_viewer ? 0 : seat.robot.level;
    party_reseat(session->party, 0, seat);
    event_add(&session->events, EVENT_RESET, NULL);
}

static bool is_silenced(const Session *session, const Event *event) {
    for (int i = 0; i < session->muted_count && event->kind == EVENT_CHAT; i++)
        if (session->muted[i] == event->player.id)
            return true;
    return false;
}

static void collect_events(Session *session) {
    for (Event event; peer_next_event(session_peer(session), &event);) {
        if (!is_silenced(session, &event))
            *event_add(&session->events, event.kind, NULL) = event;
        if (session->config.mode == MODE_SOLO)
            solo_note(&session->solo, &event, &session->events);
    }
}

// A robot that was invalidated presses the key that a person would.
static void rejoin_robots(Session *session) {
    for (int i = 0; i < party_size(session->party) && !session->leaving; i++) {
        const Seat *seat = party_seat(session->party, i);
        if (seat->robot && !seat->holds && peer_gone(seat->peer) &&
            world_self(peer_world(seat->peer))->presence == PRESENCE_INVALID) {
            SeatConfig config = seat->config;
            config.wait_ms = LISTEN_FIRST_MS;
            party_reseat(session->party, i, config);
        }
    }
}

static void advance_party(Session *session, TankCommand drive) {
    session->waiting.drive = drive;
    party_advance(session->party, session->game_ms, session->waiting);
    session->waiting = (Command){0};
}

// Tick by tick, so that a seed gives one game however the real time is cut up.
static void advance_solo(Session *session, int elapsed_ms, TankCommand drive) {
    Solo *solo = &session->solo;
    if (solo->status.paused)
        solo_wait(solo, elapsed_ms, &session->events);
    for (int left_ms = elapsed_ms; left_ms > 0 && !session_halted(session);) {
        const int to_tick_ms = TICK_MS - (int)((session->game_ms - session->began_ms) % TICK_MS);
        session->game_ms += min_int(left_ms, to_tick_ms);
        left_ms -= to_tick_ms;
        if (left_ms < 0)
            break;
        solo_tick(solo, &session->events);
        if (solo->status.over) {
            session->wish.kind = WISH_SAVE_SCORE;
            break;
        }
        advance_party(session, drive);
        collect_events(session);
    }
}

void session_advance(Session *session, int64_t now_ms, TankCommand drive) {
    const int64_t elapsed_ms = now_ms - session->real_ms;
    const int step_ms = elapsed_ms < LONGEST_STEP_MS ? (int)elapsed_ms : LONGEST_STEP_MS;
    session->real_ms = now_ms;
    if (session->config.mode == MODE_REPLAY) {
        replay_advance(&session->replay, step_ms, drive);
        session->game_ms = session->replay.status.at_ms;
    } else if (session->config.mode == MODE_SOLO && !session->leaving) {
        advance_solo(session, step_ms, drive);
    } else {
        session->game_ms += elapsed_ms;
        advance_party(session, drive);
        rejoin_robots(session);
    }
    collect_events(session); // a halted game still answers what is typed
}

bool session_next_packet(Session *session, Packet *out) {
    return session->party && party_next_packet(session->party, out);
}

bool session_next_event(Session *session, Event *out) {
    return event_next(&session->events, out);
}

Wish session_take_wish(Session *session) {
    const Wish wish = session->wish;
    session->wish = (Wish){0};
    return wish;
}

void session_leave(Session *session) {
    SoloStatus *solo = &session->solo.status;
    if (session->config.mode == MODE_SOLO && solo->tanks == 0 && !solo->over) {
        solo->over = true; // the last wreck still burns, but the game was played out
        session->wish.kind = WISH_SAVE_SCORE;
    }
    session->leaving = true;
    if (session->party)
        party_leave(session->party);
}

bool session_gone(const Session *session) {
    return !session->party || party_gone(session->party);
}
