#include "session/solo.h"

#include "session/crew.h"

// bz(6D) gives the first three.
enum { FIRST_TANKS = 3, EXTRA_TANK_POINTS = 1000, KIDS_EXTRA_TANK_POINTS = 500 };
enum { REMINDER_MS = 30000, ENTRANCE_GAP_MS = 300 };

void solo_adapt(Game *game, SoloChoice choice) {
    game->rules = rules_solo(game->rules, choice.kids);
    if (choice.pace == PACE_BRISK)
        game->rules = rules_brisk(game->rules);
    game->spec.fast = choice.pace == PACE_FAST;
    game->spec.noflag = true;
}

TankKind solo_robot_tank(int level, Random *random) {
    const int step = level - 1, draw = random_below(random, 100);
    return draw < 2 + 5 * step ? TANK_RUNNER : draw < 15 + 8 * step ? TANK_SUPER : TANK_REGULAR;
}

// `saved` has the logos of a game that had begun, or is NULL.
static void enter_level(Solo *solo, int level, const SavedSolo *saved, EventQueue *events) {
    SoloStatus *status = &solo->status;
    const RobotConfig robot = {level, .solo = true, .kids = status->kids};
    const int robots = 2 + (robot.level - 1) * (status->kids ? 1 : 2) / 3;
    status->level = level;
    for (int seat = SEAT_ROBOTS; seat < party_size(solo->party); seat++)
        party_set_robot(solo->party, seat, robot);
    while (party_size(solo->party) <= robots) {
        const int number = party_size(solo->party) - 1;
        SeatConfig seat = crew_member(number, robot, solo->logos, &solo->random);
        seat.peer.team = TEAM_RED;
        seat.wait_ms = ENTRANCE_GAP_MS * (number + 1); // each sees where the others are first
        if (saved && solo->logos)
            seat.peer.logo = emblems_find(solo->logos, saved->seats[SEAT_ROBOTS + number].logo);
        party_add(solo->party, seat);
    }
    status->kills_to_go = party_world(solo->party)->rules->kills_per_level;
    event_add(events, EVENT_LEVEL, NULL)->number = level;
}

static int tanks_earned(const SoloStatus *status, int32_t score) {
    return score / (status->kids ? KIDS_EXTRA_TANK_POINTS : EXTRA_TANK_POINTS);
}

void solo_start(Solo *solo, Party *party, SeatConfig player, const SavedSolo *from,
                const Emblems *logos, EventQueue *events) {
    const SoloChoice choice = from->options.choice;
    *solo = (Solo){.status = {.kids = choice.kids,
                              .practice = from->options.practice,
                              .pace = choice.pace,
                              .first_level = choice.level,
                              .tanks = FIRST_TANKS,
                              .seed = from->seed},
                   .logos = logos,
                   .party = party,
                   .random = {from->seed}};
    player.peer.team = TEAM_GREEN;
    player.peer.tank = choice.kids ? TANK_RUNNER : TANK_SUPER;
    player.robot.solo = true;
    party_add(party, player);
    if (!from->seat_count) {
        enter_level(solo, choice.level, NULL, events);
        return;
    }
    enter_level(solo, from->level, from, events);
    solo->status.kills_to_go = from->kills_to_go;
    solo->status.tanks = from->tanks;
    solo->extra_tanks = max_int(
        from->extra_tanks, tanks_earned(&solo->status, from->seats[SEAT_PLAYER].standing.score));
    solo->random = from->random;
}

void solo_note(Solo *solo, const Event *event, EventQueue *events) {
    SoloStatus *status = &solo->status;
    const Player *me = world_self(party_world(solo->party));
    if (event->kind != EVENT_KILL || status->practice)
        return;
    status->tanks -= event->player.id == me->id;
    if (event->killer.id != me->id)
        return;
    for (; solo->extra_tanks < tanks_earned(status, me->score); solo->extra_tanks++) {
        status->tanks++;
        event_add(events, EVENT_EXTRA_TANK, NULL);
    }
    if (--status->kills_to_go == 0)
        enter_level(solo, min_int(status->level + 1, ROBOT_MAX_LEVEL), NULL, events);
}

void solo_tick(Solo *solo, EventQueue *events) {
    SoloStatus *status = &solo->status;
    const World *world = party_world(solo->party);
    Seat *player = party_seat(solo->party, SEAT_PLAYER);
    solo->paused_ms = 0;
    player->holds = status->tanks == 0;
    if (!world_self(world)->alive)
        player->given.actions |= ACTION_SPAWN;
    // The game ends once the last wreck has burnt, so a parting shot can still earn a tank.
    if (status->tanks == 0 && world->spawn_wait_s == 0 && !status->over) {
        status->over = true;
        event_add(events, EVENT_GAME_OVER, NULL);
    }
    for (int i = SEAT_ROBOTS; i < party_size(solo->party); i++) {
        Seat *seat = party_seat(solo->party, i);
        const World *theirs = peer_world(seat->peer);
        if (!world_self(theirs)->alive && theirs->spawn_wait_s < 2 * TICK_S)
            seat->given = (Command){.actions = ACTION_CHOOSE_TANK,
                                    .tank = solo_robot_tank(status->level, &solo->random)};
    }
}

void solo_wait(Solo *solo, int elapsed_ms, EventQueue *events) {
    solo->paused_ms += elapsed_ms;
    if (solo->paused_ms >= REMINDER_MS) {
        solo->paused_ms %= REMINDER_MS;
        event_add(events, EVENT_PAUSE_REMINDER, NULL);
    }
}
