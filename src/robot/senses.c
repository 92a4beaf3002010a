#include "robot/mind.h"

// No more than the narrowest window shows, and no further than the haze allows.
#define VIEW_COSINE 0.82f // 35 degrees to each side
#define VIEW_RANGE_M 400.0f
#define MEMORY_S 12.0f
#define CROWDING_M 20.0f
enum { SHORTLIST = SENSES_MOST_FOES };

static bool in_view(const Robot *robot, Vec2 point, float z_m) {
    const Missile *guided = world_guided_missile(robot->world);
    const Pose eye = guided ? guided->pose : robot->me->tank.pose;
    const Vec2 offset = vec_sub(point, eye.at);
    const float range_m = vec_length(offset);
    return range_m <= VIEW_RANGE_M &&
           vec_dot(offset, vec_from_angle(eye.heading_rad)) >= range_m * VIEW_COSINE &&
           map_in_sight(robot->world->arena, eye.at, guided ? guided->z_m : robot->me->tank.z_m,
                        point, z_m);
}

static bool sees_tank(const Robot *robot, const Player *player) {
    return !world_cloaks(robot->world, robot->at, player) &&
           in_view(robot, player->tank.pose.at, player->tank.z_m);
}

// A flag shows on every radar, and gives its carrier away.
static bool carries_flag(const World *world, const Player *player) {
    return world->flags[TEAM_RED].carrier == player->id ||
           world->flags[TEAM_BLUE].carrier == player->id;
}

bool senses_know_tank(const Robot *robot, const Player *player) {
    return player_on_field(player) &&
           (world_radar_shows(robot->world, robot->at, player) ||
            carries_flag(robot->world, player) || sees_tank(robot, player));
}

bool senses_know_missile(const Robot *robot, const Missile *missile) {
    return world_radar_reaches(robot->world, robot->at, missile->pose.at) ||
           in_view(robot, missile->pose.at, missile->z_m);
}

bool senses_know_place(const Robot *robot, Vec2 point) {
    return world_radar_reaches(robot->world, robot->at, point) || in_view(robot, point, 0);
}

static bool exposed(const Robot *robot, const Tank *tank) {
    const Arena *arena = robot->world->arena;
    return map_in_sight(arena, robot->at, robot->me->tank.z_m, tank->pose.at,
                        tank_floor_m(tank, arena)) &&
           !map_teleports(arena, robot->at, tank->pose.at);
}

typedef struct {
    int count;
    struct {
        const Player *player;
        float cost_m;
    } entries[SHORTLIST + 1]; // cheapest first; the last is room to fall off into
} Shortlist;

static void consider_enemy(const Robot *robot, Shortlist *list, const Player *player,
                           float range_m) {
    const Team team = robot->me->team;
    const bool thief = team_has_flag(team) && robot->world->flags[team].carrier == player->id;
    const float cost_m =
        range_m - (thief ? 90.0f : 0) - (player->id == robot->life.senses.target.id ? 25.0f : 0);
    if ((list->count == SHORTLIST && cost_m >= list->entries[SHORTLIST - 1].cost_m) ||
        !senses_know_tank(robot, player))
        return;
    int place = list->count;
    for (; place > 0 && list->entries[place - 1].cost_m > cost_m; place--)
        list->entries[place] = list->entries[place - 1];
    list->entries[place].player = player;
    list->entries[place].cost_m = cost_m;
    list->count = min_int(list->count + 1, SHORTLIST);
}

// A gun that reaches through walls likes a foe that cannot answer.
static float cover_cost_m(const Robot *robot, const Player *foe) {
    const bool wants_cover = tactic_passes_walls(robot_tactic(robot));
    return exposed(robot, &foe->tank) == wants_cover ? (wants_cover ? 15.0f : 40.0f) : 0;
}

// The nearest enemy, counting the time to turn to it, and to get round what hides it.
static const Player *best_enemy(const Robot *robot, const Shortlist *list) {
    const Player *best = NULL;
    float least_m = INFINITY;
    for (int i = 0; i < list->count && list->entries[i].cost_m < least_m; i++) {
        const Player *player = list->entries[i].player;
        const float cost_m =
            list->entries[i].cost_m + 20 * robot_turn_rad(robot, player->tank.pose.at) +
            cover_cost_m(robot, player) + (player->guarded && sees_tank(robot, player) ? 60.0f : 0);
        if (cost_m < least_m) {
            least_m = cost_m;
            best = player;
        }
    }
    return best;
}

static void choose_target(Robot *robot, const Shortlist *list) {
    Senses *senses = &robot->life.senses;
    Target *target = &senses->target;
    const Player *best = best_enemy(robot, list);
    if (!target->known && robot_since_s(robot, target->known_at) * robot->pace > MEMORY_S)
        *target = (Target){0};
    // One that has just slipped out of sight, close by, matters more than a distant blip.
    const bool lurking = best && target->id && !target->known &&
                         2 * robot_distance_m(robot, target->tank.pose.at) <
                             robot_distance_m(robot, best->tank.pose.at);
    if (best && best->id != target->id && !lurking)
        *target = (Target){.id = best->id, .index = (int)(best - robot->world->players)};
    senses->nearest_other_m = INFINITY;
    senses->foe_count = list->count;
    for (int i = 0; i < list->count; i++) {
        senses->foes[i] = list->entries[i].player->tank.pose.at;
        if (list->entries[i].player->id != target->id)
            senses->nearest_other_m =
                fminf(senses->nearest_other_m, robot_distance_m(robot, senses->foes[i]));
    }
}

static int rank_among_mates(const Robot *robot) {
    enum { LAST_RANK = 16 }; // later ones have no part to play
    const World *whole = world_whole(robot->world);
    const bool ranked = mode_of(whole->rules)->has_flags && team_has_flag(robot->me->team);
    int rank = 0;
    for (int i = 0; i < whole->player_count && ranked && rank < LAST_RANK; i++) {
        const Player *player = &whole->players[i];
        rank += player->robot && player_in_game(player) && player->id < robot->me->id &&
                !mode_is_foe(robot->world, player_side(player));
    }
    return rank;
}

static void survey_tanks(Robot *robot) {
    const World *world = robot->world;
    const Mine *mine = &world->mines[MINE_REGULAR];
    Senses *senses = &robot->life.senses;
    Shortlist enemies = {0};
    float neighbour_m = CROWDING_M;
    senses->rank = rank_among_mates(robot);
    senses->crowded = senses->mine_tempting = false;
    for (int i = SLOT_OTHERS; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        const bool mate = !mode_is_foe(world, player_side(player));
        if (!player_on_field(player))
            continue;
        const Vec2 at = player->tank.pose.at;
        const float range_m = robot_distance_m(robot, at);
        if (range_m < neighbour_m && senses_know_tank(robot, player)) {
            neighbour_m = range_m;
            senses->crowded = true;
            senses->neighbour = at;
        }
        if (mate)
            continue;
        consider_enemy(robot, &enemies, player, range_m);
        if (mine->laid && vec_distance(at, mine->at) < 0.9f * world->rules->mine_blast_radius_m &&
            senses_know_tank(robot, player))
            senses->mine_tempting = true;
    }
    choose_target(robot, &enemies);
}

// A shot tells when its owner will be loaded again, and where an unseen enemy was.
static void survey_missiles(Robot *robot) {
    const World *world = robot->world;
    Target *target = &robot->life.senses.target;
    for (int i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        const bool hostile = mode_is_foe(world, missile_side(missile));
        if (!hostile || (target->id && target->id != missile->owner) ||
            !senses_know_missile(robot, missile))
            continue;
        const float flown_m = missile_range_m(missile, world->rules) - missile->left_m;
        const Moment fired_at =
            robot->now - (double)(flown_m / missile_speed_mps(missile, world->rules));
        const bool traced = world_radar_reaches(world, robot->at, missile->origin);
        if (traced && fired_at > target->known_at) {
            target->id = missile->owner;
            target->tank = (Tank){.pose.at = missile->origin};
            target->known_at = fired_at;
        }
        if (target->id)
            target->loaded_at = fmax(
                target->loaded_at,
                fired_at + (double)tank_reload_s(&target->tank, world->rules, missile->guided));
    }
}

void senses_track(Robot *robot) {
    const World *world = robot->world;
    Target *target = &robot->life.senses.target;
    if (!target->id)
        return;
    const bool in_place =
        target->index < world->player_count && world->players[target->index].id == target->id;
    const Player *player =
        in_place ? &world->players[target->index] : world_player(world, target->id);
    // Every death is announced, so this much is known even of a tank that is out of sight.
    if (!player || !player_on_field(player) || !mode_is_foe(world, player_side(player))) {
        *target = (Target){0};
        return;
    }
    target->index = (int)(player - world->players);
    target->known = senses_know_tank(robot, player);
    target->exposed = target->exposed && target->known;
    if (target->known) {
        target->tank = player->tank;
        target->floor_m = tank_floor_m(&player->tank, world->arena);
        target->guiding = player->guiding;
        target->known_at = robot->now;
    }
}

bool senses_suspect_mine(const Robot *robot) {
    return robot->now < robot->life.senses.target.suspect_until;
}

bool senses_target_helpless(const Robot *robot) {
    return robot->skill->wary && robot->life.senses.target.loaded_at > robot_after(robot, 2);
}

// Another's mine cannot be seen, but a tank that turns to flee has likely laid one.
static void watch_for_flight(Robot *robot) {
    Target *target = &robot->life.senses.target;
    const Vec2 away = vec_sub(target->tank.pose.at, robot->at);
    if (robot->skill->wary && target->known && !senses_suspect_mine(robot) &&
        vec_length(away) < PURSUIT_M &&
        vec_dot(tank_velocity_mps(&target->tank, robot->world->rules), away) > 0) {
        target->fled_from = target->tank.pose.at;
        target->suspect_until = robot_after(robot, 15);
    }
}

// A guard never lasts long, so one that is out of view is taken to be over.
static void look_target_over(Robot *robot) {
    Target *target = &robot->life.senses.target;
    const Player *player = &robot->world->players[target->index];
    const bool has_news = target->known && (player->guarded || target->guarded ||
                                            player->tank.pickup != target->seen_with);
    const bool seen = has_news && sees_tank(robot, player);
    target->guarded = seen && player->guarded;
    if (seen)
        target->seen_with = player->tank.pickup;
}

void senses_survey(Robot *robot) {
    survey_tanks(robot);
    senses_track(robot);
    survey_missiles(robot);
    watch_for_flight(robot);
    look_target_over(robot);
    Target *target = &robot->life.senses.target;
    if (!target->exposed && !(target->known && robot_tactic(robot)->delivery != DELIVERY_SIGHT))
        target->exposed_at = robot->now;
    target->exposed = target->known && exposed(robot, &target->tank);
}
