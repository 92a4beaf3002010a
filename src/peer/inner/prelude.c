#include "peer/inner/prelude.h"

// A warm-up ends when nobody has come for so long. After a vote everyone is there already.
enum { QUIET_MS = 15000, QUIET_AFTER_VOTE_MS = 5000, LONGEST_WARM_UP_MS = 60000 };
enum { LISTEN_MS = 2000 };

typedef struct {
    int players, people, outdated;
} Crowd;

static Crowd crowd_of(const World *world) {
    Crowd crowd = {0};
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        if (!player_in_game(player))
            continue;
        crowd.players++;
        crowd.people += !player->robot;
        crowd.outdated += player->outdated;
    }
    return crowd;
}

static bool anyone_cares(const Peer *peer, Crowd crowd) {
    return crowd.people > 0 || peer->board.head.match;
}

void prelude_init(Peer *peer) {
    const Past *past = &peer->config.past;
    peer->agreement.company_ms = peer->agreement.arrival_ms = peer->world.time_ms;
    if (peer->config.ceremony && peer_has_rounds(peer) && !(past->certain && past->round))
        peer->board.head.prelude = peer->world.round.prelude = PRELUDE_WARM_UP;
}

Prelude prelude_of_next_round(const Peer *peer) {
    const Crowd crowd = crowd_of(&peer->world);
    return peer->config.ceremony && !crowd.outdated && anyone_cares(peer, crowd) ? PRELUDE_COUNTDOWN
                                                                                 : PRELUDE_NONE;
}

static bool has_warmed_up(const Peer *peer) {
    const Agreement *agreement = &peer->agreement;
    const int quiet_ms = peer->board.head.match ? QUIET_AFTER_VOTE_MS : QUIET_MS;
    return (peer_since_ms(peer, agreement->arrival_ms) >= quiet_ms &&
            peer_since_ms(peer, agreement->company_ms) >= quiet_ms) ||
           peer_since_ms(peer, agreement->company_ms) >= LONGEST_WARM_UP_MS;
}

void prelude_tick(Peer *peer) {
    BoardRecord *head = &peer->board.head;
    const Crowd crowd = crowd_of(&peer->world);
    if (crowd.players < 2)
        peer->agreement.company_ms = peer->world.time_ms;
    if (crowd.outdated) {
        head->prelude = PRELUDE_NONE;
    } else if (head->prelude == PRELUDE_COUNTDOWN) {
        head->clock_ms += TICK_MS;
        if (head->clock_ms >= COUNTDOWN_MS) {
            head->prelude = PRELUDE_NONE;
            head->clock_ms -= COUNTDOWN_MS;
        }
    } else if (!anyone_cares(peer, crowd)) {
        head->prelude = peer_clock_ms(peer) < LISTEN_MS ? head->prelude : PRELUDE_NONE;
    } else if (peer_playing(peer) && has_warmed_up(peer)) {
        head->prelude = PRELUDE_COUNTDOWN;
        peer_announce_board(peer);
    }
}
