#include "session/solo_state.h"

enum { MEETING_MS = 10 * TICK_MS };

static const World *world_at(const Solo *solo, int seat) {
    return peer_world(party_seat(solo->party, seat)->peer);
}

bool solo_state_is_settled(const Solo *solo) {
    for (int seat = SEAT_ROBOTS; seat < party_size(solo->party); seat++) {
        const Player *robot = world_self(world_at(solo, seat));
        const Player *heard = world_player(party_world(solo->party), robot->id);
        if (heard && heard->alive && !robot->alive)
            return false;
    }
    return true;
}

static int seat_of(const Solo *solo, PlayerId id) {
    int seat = party_size(solo->party) - 1;
    while (seat > SEAT_PLAYER && world_self(world_at(solo, seat))->id != id)
        seat--;
    return seat;
}

// Each peer flies its own copy of a missile, and is hit only by that. The one that is kept is the
// hindmost, so that it has passed nobody whom it was about to hit.
static void capture_missile(const Solo *solo, const Missile *missile, SavedSolo *save) {
    SavedMissile *kept = save->missiles, *end = kept + save->missile_count;
    while (kept < end &&
           (kept->missile.owner != missile->owner || kept->missile.shot != missile->shot))
        kept++;
    if (kept == end && save->missile_count < SOLO_MAX_MISSILES) {
        const int seat = seat_of(solo, missile->owner);
        const World *owners = world_at(solo, seat);
        const bool steered = world_self(owners)->guiding && owners->guided_shot == missile->shot;
        save->missiles[save->missile_count++] = (SavedMissile){seat, steered, *missile};
    } else if (kept < end && !kept->steered && missile->left_m > kept->missile.left_m) {
        kept->missile = *missile;
    }
}

void solo_state_capture(const Solo *solo, SavedSolo *save) {
    save->level = solo->status.level;
    save->kills_to_go = solo->status.kills_to_go;
    save->tanks = solo->status.tanks;
    save->extra_tanks = solo->extra_tanks;
    save->random = solo->random;
    save->seat_count = min_int(party_size(solo->party), SOLO_MAX_SEATS);
    save->missile_count = 0;
    for (int i = 0; i < save->seat_count; i++) {
        const Seat *seat = party_seat(solo->party, i);
        const World *world = peer_world(seat->peer);
        Standing standing = peer_standing(seat->peer);
        if (seat->ready_ms > world->time_ms) // it has yet to make its entrance
            standing.spawn_wait_s = (float)(seat->ready_ms - world->time_ms) / 1000;
        save->seats[i] = (SavedTank){standing, world_self(world)->logo};
        for (int j = 0; j < world->missile_count; j++)
            capture_missile(solo, &world->missiles[j], save);
    }
}

static void restore_tanks(Solo *solo, const SavedSolo *save, bool still) {
    for (int i = 0; i < party_size(solo->party); i++) {
        Seat *seat = party_seat(solo->party, i);
        seat->holds = still;
        if (i >= save->seat_count)
            continue;
        Standing standing = save->seats[i].standing;
        if (still)
            standing.tank.left = standing.tank.right = 0;
        seat->ready_ms = world_at(solo, i)->time_ms;
        peer_restore(seat->peer, &standing);
    }
}

static void restore_missile(Solo *solo, const SavedMissile *saved, uint16_t shot) {
    const Player *owner = world_self(world_at(solo, saved->seat));
    Missile missile = saved->missile;
    missile.owner = owner->id;
    missile.team = owner->team;
    missile.shot = shot;
    missile.before = missile.pose;
    for (int i = 0; i < party_size(solo->party); i++)
        peer_restore_missile(party_seat(solo->party, i)->peer, &missile, saved->steered);
}

int64_t solo_state_restore(Solo *solo, const SavedSolo *save) {
    const int64_t met_ms = party_world(solo->party)->time_ms + MEETING_MS;
    restore_tanks(solo, save, true);
    party_advance(solo->party, met_ms, (Command){0});
    restore_tanks(solo, save, false);
    for (int i = 0; i < save->missile_count; i++)
        if (save->missiles[i].seat < party_size(solo->party))
            restore_missile(solo, &save->missiles[i], (uint16_t)(i + 1));
    return met_ms;
}
