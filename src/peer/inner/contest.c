#include "peer/inner/contest.h"

#include "peer/inner/combat.h"
#include "peer/inner/hearing.h"
#include "peer/inner/life.h"

enum {
    CLOCK_SLACK_MS = 2000,
    LAST_DEATHS_MS = ROUND_FINAL_MS - 200, // into the pause, and before the scores are final
};

static void move_zone(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    const Mode *mode = mode_of(&peer->rules);
    Zone *zone = &peer->world.zone;
    // A viewer's clock runs past the limit until it hears that the round is over.
    if (!mode->zone || head->over || head->clock_ms / 1000 >= (unsigned)peer->rules.time_limit_s)
        return;
    const Zone before = *zone;
    *zone = mode->zone(&peer->world, head->prelude ? 0 : head->clock_ms);
    const bool ran_out = before.left_s > 0 && before.left_s < 1;
    if (ran_out && head->clock_ms > 1000 && !head->prelude &&
        (zone->left_s == 0 || zone->left_s > 1))
        event_add(&peer->events, EVENT_ZONE, NULL);
}

static void suffer_exposure(Peer *peer) {
    World *world = &peer->world;
    const Player *me = peer_self(peer);
    if (world->paused)
        return;
    const bool outside = me->alive && peer_in_earnest(peer) && world->zone.kind == ZONE_SAFE &&
                         !zone_holds(&world->zone, me->tank.pose.at);
    world->exposed_s = outside ? world->exposed_s + TICK_S : 0;
    if (world->exposed_s >= ZONE_GRACE_S)
        combat_die(peer, (DeathRecord){.weapon = WEAPON_FIELD, .from = me->tank.pose.at});
}

static void keep_to_one_life(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    const Player *me = peer_self(peer);
    // A newcomer may have taken a tank before it heard how far on the round is.
    const int64_t entered_ms = head->clock_ms - peer_since_ms(peer, peer->local.born_ms);
    if (me->alive && peer_in_earnest(peer) &&
        (entered_ms > MODE_ENTRY_MS + CLOCK_SLACK_MS || me->deaths))
        life_end(peer);
    peer->world.out = !me->alive && !head->prelude &&
                      (head->over || me->deaths > 0 || head->clock_ms > MODE_ENTRY_MS);
}

// Neither playing alone nor pulling the cable wins anything.
static void earn(Peer *peer, Deed deed) {
    Player *me = peer_self(peer);
    if (me->alive && peer->links.hears > 0 && !hearing_cut_off(peer))
        me->score = score_add(me->score, mode_points(&peer->world, deed, me->tank.kind));
}

void contest_tick(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    move_zone(peer);
    if (!peer_playing(peer))
        return;
    suffer_exposure(peer);
    if (peer_in_earnest(peer) && peer_clock_ms(peer) % 1000 == 0)
        earn(peer, DEED_SECOND);
    if (!mode_of(&peer->rules)->one_life)
        return;
    keep_to_one_life(peer);
    if (head->over && head->clock_ms >= LAST_DEATHS_MS && !peer->score_final &&
        peer->local.bonus_round != head->round && mode_tanks_alive(&peer->world) == 1) {
        peer->local.bonus_round = head->round;
        earn(peer, DEED_OUTLAST);
    }
}
