#include "peer/inner/pace.h"

#include "peer/inner/shadow.h"

enum { GREETING_MS = 140, URGENT_MS = 40 };
enum { GREET_FOR_MS = 1200, GREET_MOST_PLAYERS = 32 };
// A smaller game has little to save, and a newcomer wants to hear everyone soon.
enum { QUIET_FROM_PLAYERS = 24, QUIET_FROM_MS = 2000 };
enum { GOOD_MEAN_LOSS_PERCENT = 4, GOOD_LOSS_PERCENT = 20 };

typedef struct {
    int usual_ms, early_ms;   // between packets
    float stray_m, stray_rad; // how far the others' estimate may be out before one goes early
} Cadence;

static const Cadence full_pace = {240, 120, 0.4f, RADIANS(4)};
// Three in a row must be lost to make a ghost, and one to start a copier of packets (proto/link.h).
static const Cadence quiet_pace = {560, 100, 0.33f, RADIANS(8)};

void pace_init(Peer *peer) {
    peer->sender = (Sender){.sent_ms = NEVER_MS,
                            .greet_until_ms = peer->world.time_ms + GREET_FOR_MS,
                            .credit_bytes = BURST_BYTES};
}

void pace_tick(Peer *peer) {
    Sender *sender = &peer->sender;
    sender->credit_bytes = fminf(sender->credit_bytes + BYTES_PER_S * TICK_S, BURST_BYTES);
}

void pace_review(Peer *peer) {
    Links *links = &peer->links;
    bool content = links->hears + 1 >= QUIET_FROM_PLAYERS && links->gap_count == 0 &&
                   peer_since_ms(peer, peer->joined_ms) >= QUIET_FROM_MS;
    bool all_content = true;
    int loss_percents = 0;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count && content; slot++) {
        const Player *player = &peer->world.players[slot];
        if (!player_in_game(player))
            continue;
        content = player->presence == PRESENCE_HERE && player->loss_percent <= GOOD_LOSS_PERCENT;
        all_content = all_content && peer->members[slot].abilities & ABLE_TO_HEAR_WELL;
        loss_percents += player->loss_percent;
    }
    links->hears_well =
        content && loss_percents <= GOOD_MEAN_LOSS_PERCENT * (links->hears - links->aboard);
    links->quiet = links->hears_well && all_content;
}

void pace_greet(Peer *peer) {
    if (peer->links.hears < GREET_MOST_PLAYERS)
        peer->sender.greet_until_ms = peer->world.time_ms + GREET_FOR_MS;
}

bool pace_packet_due(Peer *peer) {
    const Sender *sender = &peer->sender;
    const Cadence *pace = peer->links.quiet ? &quiet_pace : &full_pace;
    const int64_t waited_ms = peer_since_ms(peer, sender->sent_ms);
    if (peer->status != STATUS_PLAYING)
        return sender->farewells < FAREWELLS && waited_ms >= TICK_MS &&
               sender->credit_bytes >= -FAREWELL_BYTES;
    if (sender->credit_bytes < 0 || waited_ms < URGENT_MS)
        return false;
    // 240 and 260 ms in turn make four a second.
    if (sender->urgent || waited_ms >= pace->usual_ms + sender->summaries % 2 * TICK_MS)
        return true;
    return sender->credit_bytes >= EARLY_CREDIT_BYTES &&
           ((waited_ms >= GREETING_MS && peer->world.time_ms < sender->greet_until_ms) ||
            (waited_ms >= pace->early_ms && shadow_strays(peer, pace->stray_m, pace->stray_rad)));
}
