#include "support/scenario.h"

#include "peer/inner/state.h"
#include "support/check.h"

Sim *scenario_start(uint64_t seed, Weather weather, int players) {
    Sim *sim = sim_create(seed, weather, "classic", "classic");
    arena_init(&sim->game.arena, 480);
    for (int i = 0; i < players; i++)
        sim_join(sim, (Team)(i % 2), 0);
    sim_run(sim, 4000);
    return sim;
}

void scenario_end(Sim *sim) {
    assert_true(sim_settle(sim, 8000) >= 0);
    for (int i = 0; i < sim->count; i++)
        if (sim_playing(sim, i))
            ledger_audit(&sim->ledger, i, sim_world(sim, i));
    assert_string_equal(sim->ledger.breach.text, "");
    sim_destroy(sim);
}

void scenario_place(Sim *sim, int node, Vec2 at, float heading_rad) {
    Player *player = peer_self(sim->nodes[node].peer);
    player->tank.pose = player->before = (Pose){at, heading_rad};
}

void scenario_act_at(Sim *sim, int node, Vec2 at, Action action) {
    scenario_place(sim, node, at, 0);
    sim->nodes[node].given.actions = action;
}

void scenario_shoot(Sim *sim, int killer, int victim) {
    const Vec2 target = sim_self(sim, victim)->tank.pose.at;
    const Vec2 inward = vec_unit(vec_scale(target, -1));
    scenario_place(sim, killer, vec_along(target, inward, 90), vec_angle(vec_scale(inward, -1)));
    sim->nodes[killer].given.actions = ACTION_FIRE;
    for (int tick = 0; tick < 300 && sim_self(sim, victim)->alive; tick++)
        sim_run(sim, TICK_MS);
    assert_false(sim_self(sim, victim)->alive);
}

int scenario_invalidated(const Sim *sim) {
    int count = 0;
    for (int i = 0; i < sim->count; i++)
        count += sim_self(sim, i)->presence == PRESENCE_INVALID;
    return count;
}
