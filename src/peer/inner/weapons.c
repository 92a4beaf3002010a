#include "peer/inner/weapons.h"

#include "peer/inner/hearing.h"
#include "rules/mode.h"

Missile *weapons_missile(Peer *peer, PlayerId owner, uint16_t shot) {
    World *world = &peer->world;
    for (int i = 0; i < world->missile_count; i++)
        if (world->missiles[i].owner == owner && world->missiles[i].shot == shot)
            return &world->missiles[i];
    return NULL;
}

Missile *weapons_own_guided(Peer *peer) {
    const uint16_t shot = peer->world.guided_shot;
    return shot ? weapons_missile(peer, peer->config.id, shot) : NULL;
}

void weapons_remove_missile(World *world, Missile *missile) {
    *missile = world->missiles[--world->missile_count];
}

Mine *weapons_mines(Peer *peer, int slot) {
    return slot == SLOT_SELF ? peer->world.mines : peer->members[slot].mines;
}

void weapons_disarm(Peer *peer, int slot) {
    World *world = &peer->world;
    for (int i = world->missile_count - 1; i >= 0; i--)
        if (world->missiles[i].owner == world->players[slot].id)
            weapons_remove_missile(world, &world->missiles[i]);
    Mine *mines = weapons_mines(peer, slot);
    mines[MINE_REGULAR].laid = mines[MINE_PERMANENT].laid = false;
}

bool weapons_mines_harm_me(const Peer *peer, int owner) {
    return mode_is_foe(&peer->world, player_side(&peer->world.players[owner])) &&
           hearing_hears_me(peer, owner);
}

int weapons_mine_on_path(const Peer *peer, Vec2 from, Vec2 to, MineKind *kind) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        for (unsigned i = 0; i < MINE_KINDS; i++) {
            const Mine *mine = &peer->members[slot].mines[i];
            if (mine->laid &&
                vec_distance(mine->at, vec_nearest_on(from, to, mine->at)) <=
                    peer->rules.mine_radius_m &&
                weapons_mines_harm_me(peer, slot)) {
                *kind = i;
                return slot;
            }
        }
    }
    return SLOT_NONE;
}
