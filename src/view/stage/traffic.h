// view/stage/traffic.h: every tank in the game, with what only the eye cares about: how far its
// tracks have rolled, how it rocks, and the marks and dust that it leaves.
#ifndef BZ_VIEW_STAGE_TRAFFIC_H
#define BZ_VIEW_STAGE_TRAFFIC_H
#include "view/stage/painter.h"

enum { TRAFFIC_MAX_RUTS = 2048 };

typedef struct {
    PlayerId id;
    uint8_t life;
    Pose pose, last_rut;
    float rolled_m[2];
    float eased_speed; // lags behind the tracks
    float z_m, pitch_rad, scale;
    double fired_s, spawned_s;
} Movement;

// A short length of the marks of both tracks.
typedef struct {
    Pose from, to;
    double laid_s;
} Rut;

// All zero is an empty field.
typedef struct {
    double time_s;
    Movement motions[WORLD_MAX_PLAYERS]; // in step with World.players
    Rut ruts[TRAFFIC_MAX_RUTS];
    int rut_count, next_rut;
} Traffic;

// No tank drives so far in a tick: it has been through a teleporter.
#define TRAFFIC_LEAP_M 12.0f

// Where a tank is between two ticks.
static inline Pose traffic_pose(const Snapshot *snapshot, const Player *player) {
    if (vec_distance(player->before.at, player->tank.pose.at) > TRAFFIC_LEAP_M)
        return player->tank.pose;
    return pose_mix(player->before, player->tank.pose, snapshot->tick_share);
}

static inline float traffic_z_m(const Snapshot *snapshot, const Player *player) {
    return player->before_z_m + (player->tank.z_m - player->before_z_m) * snapshot->tick_share;
}

// Whether a cloak hides a tank from this camera. One who only looks on, and not from a cockpit,
// sees every tank.
bool traffic_hides(const Snapshot *snapshot, const Camera *camera, const Player *player);

void traffic_note(Traffic *traffic, const Event *event);
// Moves on to the painter's time.
void traffic_follow(Traffic *traffic, const Painter *painter, const Snapshot *snapshot);
void paint_ruts(Painter *painter, const Traffic *traffic);
void paint_traffic(Painter *painter, const Traffic *traffic, const Snapshot *snapshot);
#endif
