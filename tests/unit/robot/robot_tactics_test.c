// One robot in a staged scene of the real game, with pick-ups, jumps and places.
#include "peer/inner/state.h"
#include "robot/robot.h"
#include "rules/ground.h"
#include "support/skirmish.h"
#include "support/stock.h"

typedef struct {
    Skirmish *skirmish;
    RobotMap *map;
    Robot *robot;
    Fighter *me, *foe;
    int ticks_on[GROUND_KINDS];
    float highest_floor_m;
} Scene;

static Scene scene;

static int strike(void **state __attribute__((unused))) {
    robot_destroy(scene.robot);
    robot_map_destroy(scene.map);
    if (scene.skirmish)
        skirmish_remove((void **)&scene.skirmish);
    scene = (Scene){0};
    return 0;
}

// An empty field with no crates, where no tank has a guard.
static Arena *stage(const char *rule_set) {
    strike(NULL);
    skirmish_make((void **)&scene.skirmish);
    Game *game = &scene.skirmish->game;
    game->rules = stock_rules(rule_set);
    game->rules.crates = 0;
    game->rules.guard_s = 0;
    game->rules.first_pickup = PICKUP_NONE;
    arena_init(&game->arena, 600);
    return &game->arena;
}

static Rules *rules(void) {
    return &scene.skirmish->game.rules;
}

// From north to south.
static void add_wall(Arena *arena, float x_m, float length_m, float width_m, float height_m) {
    arena_add(arena,
              (Obstacle){OBSTACLE_WALL, {x_m, 0}, length_m, width_m, height_m, .turn_deg = 90});
}

// Both face east. The robot is at the centre, and has no guided missile.
static void cast(int level, Vec2 foe_at) {
    scene.map = robot_map_create(&scene.skirmish->game.arena);
    scene.robot = robot_create((RobotConfig){.level = level, .seed = 1, .solo = true}, scene.map);
    scene.me = skirmish_join(scene.skirmish, (PeerConfig){.team = TEAM_GREEN});
    scene.foe = skirmish_join(scene.skirmish, (PeerConfig){.team = TEAM_GREEN});
    fighter_place(scene.me, (Vec2){0});
    fighter_place(scene.foe, foe_at);
}

static void give(Fighter *fighter, PickupKind kind) {
    peer_self(fighter->peer)->tank.pickup = kind;
    fighter->peer->world.pickup_left_s = 60;
    skirmish_run(scene.skirmish, 500);
}

static void step(unsigned forbidden) {
    Command command = robot_think(scene.robot, scene.me->world);
    command.actions &= ~(forbidden | ACTION_SPAWN);
    scene.me->drive = command.drive;
    fighter_command(scene.me, command);
    const Tank *tank = &scene.me->self->tank;
    scene.ticks_on[tank->ground]++;
    if (!tank_in_air(tank))
        scene.highest_floor_m = fmaxf(scene.highest_floor_m, tank->z_m);
}

static void play(float time_s, unsigned forbidden) {
    for (int tick = 0; (float)tick * TICK_S < time_s; tick++)
        step(forbidden);
}

static bool kills_within(float most_s) {
    for (int tick = 0; (float)tick * TICK_S < most_s && scene.foe->self->alive; tick++)
        step(0);
    return !scene.foe->self->alive;
}

static int seen(EventKind kind) {
    return scene.me->seen.count[kind];
}

static float apart_m(void) {
    return vec_distance(scene.me->self->tank.pose.at, scene.foe->self->tank.pose.at);
}

TEST(it_turns_aside_for_a_crate_that_is_near) {
    stage("party");
    cast(5, (Vec2){-290, -290});
    World *world = &scene.me->peer->world;
    scene.me->peer->rules.crates = 1;
    world->crates[0] = (Crate){PICKUP_TINY, {-20, 40}};
    play(5, 0);
    assert_int_equal(scene.me->self->tank.pickup, PICKUP_TINY);
}

TEST(ghost_shots_and_a_shock_wave_go_through_a_wall_and_a_plain_shot_is_saved) {
    static const PickupKind kinds[] = {PICKUP_NONE, PICKUP_PIERCE, PICKUP_SHOCK};
    for (int i = 0; i < COUNT(kinds); i++) {
        add_wall(stage("party"), 80, 400, 4, 30);
        cast(8, (Vec2){100, 0});
        give(scene.me, kinds[i]);
        assert_int_equal(kills_within(5), kinds[i] != PICKUP_NONE);
        assert_int_equal(seen(EVENT_FIRE), kinds[i] != PICKUP_NONE);
    }
}

TEST(with_a_ram_and_no_shot_it_runs_its_foe_down) {
    stage("party");
    cast(5, (Vec2){40, 20});
    give(scene.me, PICKUP_RAM);
    scene.me->peer->world.reload_left_s = 60;
    assert_true(kills_within(5));
    assert_int_equal(scene.me->seen.last[EVENT_KILL].weapon, WEAPON_RAM);
}

TEST(a_laser_is_not_led) {
    stage("party");
    cast(10, (Vec2){0, 150});
    give(scene.me, PICKUP_LASER);
    scene.foe->drive.throttle = 1;
    assert_true(kills_within(4));
    assert_int_equal(seen(EVENT_FIRE), 1);
}

TEST(it_keeps_off_a_ram_and_out_of_a_waves_reach) {
    static const PickupKind kinds[] = {PICKUP_NONE, PICKUP_RAM, PICKUP_SHOCK};
    float gaps_m[COUNT(kinds)];
    for (int i = 0; i < COUNT(kinds); i++) {
        stage("party");
        cast(5, (Vec2){50, 0});
        give(scene.foe, kinds[i]);
        play(6, ACTION_FIRE);
        gaps_m[i] = apart_m();
    }
    assert_true(gaps_m[0] < 50 && gaps_m[1] > 55);
    assert_true(gaps_m[2] > rules()->pickups[PICKUP_SHOCK].power);
}

TEST(it_holds_its_fire_until_a_guard_is_over) {
    stage("party");
    cast(10, (Vec2){90, 0});
    scene.foe->peer->local.guard_left_s = 4;
    play(3.8f, 0);
    assert_int_equal(seen(EVENT_FIRE), 0);
    assert_true(kills_within(8));
}

TEST(a_cloak_hides_a_tank_that_is_straight_ahead) {
    stage("party");
    cast(10, (Vec2){200, 0});
    give(scene.foe, PICKUP_CLOAK);
    assert_false(kills_within(3));
    assert_int_equal(seen(EVENT_FIRE), 0);
}

TEST(with_no_room_to_swerve_level_10_jumps_a_shot_and_level_1_does_not) {
    for (int level = 1; level <= ROBOT_MAX_LEVEL; level += 9) {
        Arena *arena = stage("party");
        for (int side = -1; side <= 1; side += 2)
            arena_add(arena,
                      (Obstacle){OBSTACLE_WALL, {0, 5.7f * (float)side}, 300, 4, .height_m = 30});
        cast(level, (Vec2){-90, 0});
        fighter_command(scene.foe, (Command){.actions = ACTION_FIRE});
        play(2, ACTION_FIRE);
        assert_int_equal(scene.me->self->alive, level > 1);
        assert_int_equal(seen(EVENT_JUMP), level > 1);
    }
}

TEST(a_crafty_robot_goes_over_a_low_roof_and_off_it_again_and_a_beginner_goes_round) {
    for (int level = 1; level <= 5; level += 4) {
        add_wall(stage("party"), 80, 240, 50, 7);
        cast(level, (Vec2){170, 0});
        play(level > 1 ? 12 : 36, ACTION_FIRE);
        assert_about(scene.highest_floor_m, level > 1 ? 7 : 0, 0.01);
        assert_true(apart_m() < 60 && scene.me->self->tank.z_m == 0);
    }
}

TEST(a_roof_is_no_refuge_whether_or_not_it_can_be_jumped_onto) {
    static const float heights_m[] = {7, 20};
    for (int i = 0; i < COUNT(heights_m); i++) {
        add_wall(stage("party"), 30, 40, 40, heights_m[i]);
        cast(8, (Vec2){-200, 0});
        Player *foe = peer_self(scene.foe->peer);
        place_tank(scene.foe->peer, (Vec2){24, 0});
        foe->tank.z_m = heights_m[i];
        assert_true(kills_within(30));
    }
}

static void add_doors(Arena *arena, Vec2 one, Vec2 other) {
    arena->teleporters[0] = (Teleporter){one, 14, 90, {3, 2}};
    arena->teleporters[1] = (Teleporter){other, 14, 90, {1, 0}};
    arena->teleporter_count = 2;
}

TEST(it_takes_a_teleporter_that_shortens_its_way) {
    Arena *arena = stage("party");
    add_wall(arena, 120, 100, 4, 30);
    add_doors(arena, (Vec2){-30, 20}, (Vec2){230, 40});
    cast(5, (Vec2){250, 0});
    play(8, ACTION_FIRE);
    assert_int_equal(seen(EVENT_TELEPORT), 1);
    assert_true(apart_m() < 60);
}

TEST(it_goes_round_a_teleporter_that_would_take_it_away_and_does_not_fire_into_it) {
    add_doors(stage("party"), (Vec2){40, 0}, (Vec2){-250, 250});
    cast(8, (Vec2){70, 0});
    assert_true(kills_within(8));
    assert_int_equal(seen(EVENT_TELEPORT), 0);
    assert_int_equal(seen(EVENT_FIRE), 1);
}

TEST(it_takes_a_road_round_mud) {
    Arena *arena = stage("party");
    arena->patches[arena->patch_count++] = (Patch){GROUND_MUD, {110, 0}, 150, .width_m = 50};
    arena->patches[arena->patch_count++] = (Patch){GROUND_ROAD, {110, 36}, 200, .width_m = 16};
    add_wall(arena, 235, 120, 4, 30); // so that it has no reason to turn and aim
    cast(5, (Vec2){250, 0});
    play(9, ACTION_FIRE);
    assert_int_equal(scene.ticks_on[GROUND_MUD], 0);
    assert_true((float)scene.ticks_on[GROUND_ROAD] * TICK_S > 3);
}

TEST(it_holds_the_hill_and_is_on_its_way_before_that_moves) {
    stage("hill");
    rules()->radar_range_m = 10;
    cast(7, (Vec2){-290, -290});
    give(scene.foe, PICKUP_CLOAK);
    const Zone *hill = &scene.me->world->zone;
    const Tank *tank = &scene.me->self->tank;
    play(hill->left_s - 15, 0);
    assert_true(zone_holds(hill, tank->pose.at));
    const float between_m = vec_distance(hill->at, hill->next);
    play(14.5f, 0);
    assert_true(vec_distance(tank->pose.at, hill->next) < 0.8f * between_m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_turns_aside_for_a_crate_that_is_near),
        cmocka_unit_test(ghost_shots_and_a_shock_wave_go_through_a_wall_and_a_plain_shot_is_saved),
        cmocka_unit_test(with_a_ram_and_no_shot_it_runs_its_foe_down),
        cmocka_unit_test(a_laser_is_not_led),
        cmocka_unit_test(it_keeps_off_a_ram_and_out_of_a_waves_reach),
        cmocka_unit_test(it_holds_its_fire_until_a_guard_is_over),
        cmocka_unit_test(a_cloak_hides_a_tank_that_is_straight_ahead),
        cmocka_unit_test(with_no_room_to_swerve_level_10_jumps_a_shot_and_level_1_does_not),
        cmocka_unit_test(
            a_crafty_robot_goes_over_a_low_roof_and_off_it_again_and_a_beginner_goes_round),
        cmocka_unit_test(a_roof_is_no_refuge_whether_or_not_it_can_be_jumped_onto),
        cmocka_unit_test(it_takes_a_teleporter_that_shortens_its_way),
        cmocka_unit_test(
            it_goes_round_a_teleporter_that_would_take_it_away_and_does_not_fire_into_it),
        cmocka_unit_test(it_takes_a_road_round_mud),
        cmocka_unit_test(it_holds_the_hill_and_is_on_its_way_before_that_moves),
    };
    return cmocka_run_group_tests(tests, NULL, strike);
}
