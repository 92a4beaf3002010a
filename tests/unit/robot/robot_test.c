// One robot in a staged scene, where the other tanks do as the test says.
#include "base/random.h"
#include "robot/robot.h"
#include "support/check.h"
#include "support/stock.h"

#define ANY_SHOT (ACTION_FIRE | ACTION_GUIDED)

typedef struct {
    Arena arena;
    Rules rules;
    World world;
    RobotMap *map;
    Robot *robot;
    unsigned actions; // all that the robot has asked for
    uint32_t trace;   // a hash of all its commands
    bool hit;
} Scene;

static Scene scene;
static Player *const me = &scene.world.players[SLOT_SELF];

static int strike_scene(void **state __attribute__((unused))) {
    robot_destroy(scene.robot);
    robot_map_destroy(scene.map);
    scene.robot = NULL;
    scene.map = NULL;
    return 0;
}

static Player *add_tank(Team team, TankKind kind, Vec2 at, float heading_deg) {
    Player *player = &scene.world.players[scene.world.player_count++];
    *player = (Player){.id = (PlayerId)scene.world.player_count,
                       .team = team,
                       .alive = true,
                       .tank = {.kind = kind, .pose = {at, RADIANS(heading_deg)}}};
    return player;
}

// Starts afresh in the same arena, with the robot red, at the centre and facing east.
static void cast_robot(RobotConfig config) {
    robot_destroy(scene.robot);
    scene.robot = robot_create(config, scene.map);
    scene.world = (World){.rules = &scene.rules, .arena = &scene.arena};
    scene.actions = scene.trace = 0;
    scene.hit = false;
    add_tank(TEAM_RED, TANK_REGULAR, (Vec2){0}, 0);
}

static void stage_arena(void) {
    strike_scene(NULL);
    scene.rules = stock_rules("classic");
    scene.map = robot_map_create(&scene.arena);
}

static void stage_open_field(void) {
    arena_init(&scene.arena, 800);
    stage_arena();
}

static void add_missile(const Player *owner, bool guided) {
    scene.world.missiles[scene.world.missile_count] =
        (Missile){.owner = owner->id,
                  .shot = (uint16_t)scene.world.missile_count,
                  .team = owner->team,
                  .guided = guided,
                  .pose = owner->tank.pose,
                  .origin = owner->tank.pose.at,
                  .left_m = rules_range_m(&scene.rules)};
    scene.world.missile_count++;
}

// Every other tank holds its speed, and shots are only noted unless a test adds the missile.
static Command step(void) {
    World *world = &scene.world;
    const Command command = robot_think(scene.robot, world);
    scene.actions |= command.actions;
    scene.trace = scene.trace * 31 + bytes_hash((Bytes){(const uint8_t *)&command, sizeof command});
    if (!me->guiding)
        tank_drive(&me->tank, command.drive, &scene.rules, &scene.arena);
    for (Player *other = me + 1; other < me + world->player_count; other++)
        tank_drive(&other->tank, (TankCommand){other->tank.left, 0}, &scene.rules, &scene.arena);
    for (Missile *it = world->missiles; it < world->missiles + world->missile_count; it++) {
        it->turn = it == world_guided_missile(world) ? command.drive.turn : 0;
        if (it->left_m > 0)
            missile_fly(it, &scene.rules, &scene.arena);
        const Player *victim = it->owner == me->id ? me + 1 : me;
        scene.hit |= tank_crossed(victim->tank.pose, it->before.at, it->pose.at);
    }
    return command;
}

// How long the robot takes to ask for one of these actions; infinity if more than `most_s`.
static float time_to_s(unsigned actions, float most_s) {
    for (int tick = 0; (float)tick * TICK_S < most_s; tick++)
        if (step().actions & actions)
            return (float)tick * TICK_S;
    return INFINITY;
}

static void play(float time_s) {
    time_to_s(0, time_s);
}

static void put_out_flags(Vec2 blue_flag) {
    scene.world.flags_out = true;
    scene.world.flags[TEAM_RED].at = scene.arena.bases[TEAM_RED];
    scene.world.flags[TEAM_BLUE] = (Flag){.place = FLAG_DROPPED, .at = blue_flag};
}

static Vec2 any_place(Random *random, float room_m) {
    for (;;) {
        const float x = random_between(random, -.5f, .5f), y = random_between(random, -.5f, .5f);
        const Vec2 place = vec_scale((Vec2){x, y}, scene.arena.size_m);
        if (arena_fits(&scene.arena, place, room_m))
            return place;
    }
}

TEST(from_anywhere_on_any_arena_it_fetches_a_flag_from_anywhere_and_brings_it_home) {
    static const char *const more[] = {"seed:1",  "seed:2", "seed:3",  "seed:4",
                                       "circuit", "crater", "harbour", "lake"};
    Random random = {1};
    for (int i = 0; i < STOCK_ARENAS + COUNT(more); i++) {
        const char *name = i < STOCK_ARENAS ? stock_arena_names[i] : more[i - STOCK_ARENAS];
        stock_arena(&scene.arena, name);
        stage_arena();
        for (int run = 0; run < 16; run++) {
            const bool fast = run % 2;
            scene.rules = fast ? rules_fast(stock_rules("classic")) : stock_rules("classic");
            cast_robot((RobotConfig){.level = 1 + run % 10, .seed = (uint64_t)run});
            me->tank.kind = (TankKind)(run / 2 % TANK_KINDS);
            me->tank.pose.at = any_place(&random, TANK_RADIUS_M);
            put_out_flags(any_place(&random, TANK_RADIUS_M));
            const float most_s = scene.arena.size_m / (fast ? 18.0f : 3.0f);
            const bool fetched = time_to_s(ACTION_GRAB_FLAG, most_s) < most_s;
            scene.world.flags[TEAM_BLUE] = (Flag){.place = FLAG_CARRIED, .carrier = me->id};
            if (!fetched || time_to_s(ACTION_DROP_FLAG, most_s) > most_s)
                fail_msg("%s, run %d: stuck at %.0f %.0f", name, run, (double)me->tank.pose.at.x,
                         (double)me->tank.pose.at.y);
            assert_true(arena_in_base(&scene.arena, TEAM_RED, me->tank.pose.at));
        }
    }
}

// All that a level 10 does at first with one enemy on the field, or with none.
static uint32_t conduct(TankKind kind, Vec2 at, bool present) {
    cast_robot((RobotConfig){.level = 10, .seed = 5});
    if (present)
        add_tank(TEAM_BLUE, kind, at, 0);
    play(0.6f);
    return scene.trace;
}

static bool notices(TankKind kind, Vec2 at) {
    const uint32_t alone = conduct(kind, at, false);
    return conduct(kind, at, true) != alone;
}

TEST(a_stealth_tank_changes_nothing_unless_it_is_in_view) {
    arena_init(&scene.arena, 800);
    arena_add(&scene.arena,
              (Obstacle){.at = {60, 20}, .length_m = 4, .width_m = 20, .height_m = 12});
    stage_arena();
    const Vec2 behind = {-60, 0}, walled_off = {90, 30}, ahead = {90, -20};
    assert_true(notices(TANK_REGULAR, behind) && notices(TANK_REGULAR, walled_off));
    assert_false(notices(TANK_STEALTH, behind));
    assert_false(notices(TANK_STEALTH, walled_off));
    assert_true(notices(TANK_STEALTH, ahead));
}

TEST(a_tank_beyond_the_radar_changes_nothing_unless_it_is_in_view) {
    stage_open_field();
    scene.rules.radar_range_m = 100;
    assert_true(notices(TANK_REGULAR, (Vec2){-90, 0}));
    assert_false(notices(TANK_REGULAR, (Vec2){-120, 0}));
    assert_true(notices(TANK_REGULAR, (Vec2){200, 20}));
}

static int hits_on_a_crossing_tank(int level) {
    int hits = 0;
    for (int run = 0; run < 20; run++) {
        cast_robot((RobotConfig){.level = level, .seed = (uint64_t)run, .solo = true});
        Tank *enemy =
            &add_tank(TEAM_BLUE, TANK_REGULAR, (Vec2){120, -80}, 80 + 2 * (float)run)->tank;
        enemy->left = enemy->right = 0.8f;
        assert_true(time_to_s(ACTION_FIRE, 30) < 30);
        add_missile(me, false);
        play(4);
        hits += scene.hit;
    }
    return hits;
}

TEST(level_10_leads_its_shots_and_level_1_does_not) {
    stage_open_field();
    assert_in_range(hits_on_a_crossing_tank(10), 19, 20);
    assert_in_range(hits_on_a_crossing_tank(1), 0, 4);
}

static int hits_taken_head_on(int level) {
    int hits = 0;
    for (int run = 0; run < 20; run++) {
        cast_robot((RobotConfig){.level = level, .seed = (uint64_t)run, .solo = true});
        add_missile(add_tank(TEAM_BLUE, TANK_REGULAR, (Vec2){130 + 5 * (float)run, 0}, 180), false);
        play(4);
        hits += scene.hit;
    }
    return hits;
}

TEST(level_10_dodges_and_level_1_does_not) {
    stage_open_field();
    assert_int_equal(hits_taken_head_on(10), 0);
    assert_int_equal(hits_taken_head_on(1), 20);
}

TEST(it_hides_while_it_reloads) {
    arena_init(&scene.arena, 800);
    arena_add(&scene.arena,
              (Obstacle){.at = {-10, 30}, .length_m = 16, .width_m = 16, .height_m = 12});
    stage_arena();
    cast_robot((RobotConfig){.level = 8});
    const Player *enemy = add_tank(TEAM_BLUE, TANK_REGULAR, (Vec2){100, 0}, 180);
    scene.world.reload_left_s = 10;
    play(9);
    assert_false(arena_sees(&scene.arena, enemy->tank.pose.at, me->tank.pose.at));
}

TEST(it_moves_for_a_clear_shot_rather_than_fire_through_a_team_mate) {
    stage_open_field();
    for (int run = 0; run < 20; run++) {
        cast_robot((RobotConfig){.level = 1 + run / 2, .seed = (uint64_t)run});
        add_tank(TEAM_BLUE, TANK_REGULAR, (Vec2){70, 0}, 90);
        const Player *mate =
            add_tank(TEAM_RED, TANK_REGULAR, (Vec2){run % 2 ? 55.0f : 85.0f, 0}, 90);
        assert_true(time_to_s(ANY_SHOT, 90) < 90);
        const Pose gun = me->tank.pose;
        assert_false(tank_crossed(mate->tank.pose, gun.at,
                                  vec_along(gun.at, vec_from_angle(gun.heading_rad), 600)));
    }
}

// What robots of one sort ask for, over many lives spent attacking and then being chased.
static unsigned repertoire(RobotConfig config) {
    unsigned actions = 0;
    for (config.seed = 0; config.seed < 12; config.seed++) {
        cast_robot(config);
        me->alive = false;
        play(0.1f);
        me->alive = true;
        Player *enemy = add_tank(TEAM_BLUE, TANK_REGULAR, (Vec2){220, 0}, 180);
        time_to_s(ANY_SHOT, 40);
        enemy->tank.pose.at = vec_add(me->tank.pose.at, (Vec2){40, 0});
        scene.world.reload_left_s = 10;
        play(4);
        actions |= scene.actions;
    }
    return actions;
}

TEST(in_solo_it_chooses_nothing_and_guides_nothing_and_for_kids_it_lays_no_mines) {
    stage_open_field();
    const unsigned basic = ACTION_SPAWN | ACTION_FIRE;
    assert_int_equal(repertoire((RobotConfig){.level = 10}),
                     basic | ACTION_MINE | ACTION_GUIDED | ACTION_CHOOSE_TANK);
    assert_int_equal(repertoire((RobotConfig){.level = 10, .solo = true}), basic | ACTION_MINE);
    assert_int_equal(repertoire((RobotConfig){.level = 10, .solo = true, .kids = true}), basic);
}

TEST(for_kids_it_waits_much_longer_to_fire) {
    stage_open_field();
    for (int level = 1; level <= ROBOT_MAX_LEVEL; level++) {
        float wait_s[2];
        for (int kids = 0; kids < 2; kids++) {
            cast_robot((RobotConfig){.level = level, .solo = true, .kids = kids});
            add_tank(TEAM_GREEN, TANK_RUNNER, (Vec2){70, 0}, 90);
            wait_s[kids] = time_to_s(ACTION_FIRE, 30);
        }
        assert_true(wait_s[true] > wait_s[false] + 5 && wait_s[true] < 30);
    }
}

TEST(it_steers_a_guided_missile_round_an_obstacle_to_a_moving_tank) {
    arena_init(&scene.arena, 800);
    arena_add(&scene.arena,
              (Obstacle){.at = {110, 8}, .length_m = 20, .width_m = 30, .height_m = 12});
    stage_arena();
    cast_robot((RobotConfig){.level = 10});
    Tank *enemy = &add_tank(TEAM_BLUE, TANK_REGULAR, (Vec2){220, -20}, 90)->tank;
    enemy->left = enemy->right = 0.5f;
    me->guiding = true;
    add_missile(me, true);
    play(9);
    assert_true(scene.hit);
}

TEST(it_blows_its_mine_only_when_an_enemy_that_it_knows_of_is_in_the_blast) {
    stage_open_field();
    static const struct {
        Team team;
        TankKind kind;
        float from_mine_m;
        bool blown;
    } cases[] = {{TEAM_BLUE, TANK_REGULAR, 15, true},
                 {TEAM_BLUE, TANK_REGULAR, 30, false},
                 {TEAM_BLUE, TANK_STEALTH, 15, false},
                 {TEAM_RED, TANK_REGULAR, 15, false}};
    for (int i = 0; i < COUNT(cases); i++) {
        cast_robot((RobotConfig){.level = 10});
        scene.world.mines[MINE_REGULAR] = (Mine){true, {-100, 0}};
        add_tank(cases[i].team, cases[i].kind, (Vec2){-100, cases[i].from_mine_m}, 0);
        assert_int_equal(time_to_s(ACTION_DETONATE, 1.5f) < 1.5f, cases[i].blown);
    }
}

// A robot with so many team-mates ahead of it on the roster, all of them out of the way.
static void cast_team_robot(int rank) {
    cast_robot((RobotConfig){.level = 7});
    me->id = 100;
    for (int i = 0; i < rank; i++)
        add_tank(TEAM_RED, TANK_REGULAR, (Vec2){-350, 350 - 20 * (float)i}, 0)->robot = true;
    put_out_flags(scene.arena.bases[TEAM_BLUE]);
}

TEST(the_second_of_a_team_guards_and_mines_its_flag_and_goes_after_a_thief) {
    stage_open_field();
    cast_team_robot(1);
    play(70);
    assert_true(vec_distance(me->tank.pose.at, scene.arena.bases[TEAM_RED]) < 60);
    assert_true(scene.actions & ACTION_PERMANENT_MINE);
    const Player *thief = add_tank(TEAM_BLUE, TANK_STEALTH, (Vec2){100, -300}, 0);
    scene.world.flags[TEAM_RED] = (Flag){FLAG_CARRIED, thief->id, thief->tank.pose.at};
    assert_true(time_to_s(ANY_SHOT, 50) < 50);
}

TEST(a_raider_escorts_the_team_mate_that_has_the_flag) {
    stage_open_field();
    cast_team_robot(2);
    const Player *carrier = me + 1;
    scene.world.flags[TEAM_BLUE] = (Flag){FLAG_CARRIED, carrier->id, carrier->tank.pose.at};
    play(50);
    assert_true(vec_distance(me->tank.pose.at, carrier->tank.pose.at) < 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            from_anywhere_on_any_arena_it_fetches_a_flag_from_anywhere_and_brings_it_home),
        cmocka_unit_test(a_stealth_tank_changes_nothing_unless_it_is_in_view),
        cmocka_unit_test(a_tank_beyond_the_radar_changes_nothing_unless_it_is_in_view),
        cmocka_unit_test(level_10_leads_its_shots_and_level_1_does_not),
        cmocka_unit_test(level_10_dodges_and_level_1_does_not),
        cmocka_unit_test(it_hides_while_it_reloads),
        cmocka_unit_test(it_moves_for_a_clear_shot_rather_than_fire_through_a_team_mate),
        cmocka_unit_test(
            in_solo_it_chooses_nothing_and_guides_nothing_and_for_kids_it_lays_no_mines),
        cmocka_unit_test(for_kids_it_waits_much_longer_to_fire),
        cmocka_unit_test(it_steers_a_guided_missile_round_an_obstacle_to_a_moving_tank),
        cmocka_unit_test(it_blows_its_mine_only_when_an_enemy_that_it_knows_of_is_in_the_blast),
        cmocka_unit_test(the_second_of_a_team_guards_and_mines_its_flag_and_goes_after_a_thief),
        cmocka_unit_test(a_raider_escorts_the_team_mate_that_has_the_flag),
    };
    return cmocka_run_group_tests(tests, NULL, strike_scene);
}
