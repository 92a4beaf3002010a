// rules/world.h: all that one player knows of a game. A peer keeps it up; robots and the view only
// read it. Other players' mines are not in it.
#ifndef BZ_RULES_WORLD_H
#define BZ_RULES_WORLD_H
#include "base/address.h"
#include "rules/missile.h"

enum { WORLD_MAX_PLAYERS = 1024, WORLD_MAX_MISSILES = 2048 };
enum { NAME_CHARACTERS = 11, NAME_BYTES = 64, LABEL_BYTES = NAME_BYTES + 8 };

typedef enum {
    PRESENCE_HERE,
    PRESENCE_GHOST, // silent for 2 s
    PRESENCE_DROPPED,
    PRESENCE_LEFT,
    PRESENCE_INVALID,
    PRESENCE_WATCHING, // this player only: view-only, and on no roster
} Presence;

// How a player stood at the end of a round.
typedef struct {
    bool played;
    Team team;
    int32_t score;
    int kills, deaths, captures, best_streak;
} RoundLine;

typedef struct {
    PlayerId id;
    PlayerId origin; // the first id that it had, before any restart
    bool replaced;   // its row is now that of a later id of the same origin
    Presence presence;
    Team team;
    bool alive, guiding, robot;
    bool outdated; // its program cannot follow a vote or a warm-up
    uint8_t life;  // counts spawns
    Tank tank;     // between lives: where it died, and the kind chosen for the next
    Pose before;   // a tick ago, to draw between ticks
    float before_z_m;
    bool guarded;   // new, and cannot be hurt yet
    bool uncloaked; // it has a cloak, but has just fired
    uint16_t turn;  // its claim to be the rabbit
    int32_t score;
    int kills, deaths, captures;
    int streak, best_streak; // kills without a death
    RoundLine line;          // see Round.ended
    int loss_percent;        // of its packets, on their way here
    uint32_t logo;           // names an emblem; 0 is none
    Address address;
    char name[NAME_BYTES];
    char label[LABEL_BYTES]; // see rules/labels.h
    uint32_t look;           // the same for names that look alike
    int64_t named_ms;        // since when it has had that name
} Player;

typedef enum { MINE_REGULAR, MINE_PERMANENT } MineKind;
enum { MINE_KINDS = 2 };

typedef struct {
    bool laid;
    Vec2 at;
} Mine;

typedef enum { FLAG_HOME, FLAG_CARRIED, FLAG_DROPPED } FlagPlace;

typedef struct {
    FlagPlace place;
    PlayerId carrier; // 0 unless carried
    Vec2 at;
} Flag;

// Where a pick-up lies.
typedef struct {
    PickupKind kind; // PICKUP_NONE while none does
    Vec2 at;
} Crate;
#define CRATE_REACH_M 6.5f

// A circle that the mode sets: a hill to hold, or all of the field that is still safe.
typedef enum { ZONE_NONE, ZONE_HILL, ZONE_SAFE } ZoneKind;
typedef struct {
    ZoneKind kind;
    Vec2 at;
    float radius_m;
    Vec2 next;    // where the hill goes next, or the point that the field closes on
    float left_s; // until it goes there, or until the field starts to close (then 0)
} Zone;
#define ZONE_GRACE_S 4.0f // how long a tank lasts outside the safe field

static inline bool zone_holds(const Zone *zone, Vec2 point) {
    return zone->kind != ZONE_NONE && vec_distance(zone->at, point) <= zone->radius_m;
}

// What comes before a round counts. In a warm-up all may play; in a countdown all stand still.
typedef enum { PRELUDE_NONE, PRELUDE_WARM_UP, PRELUDE_COUNTDOWN } Prelude;

typedef struct {
    int number; // from 1
    Prelude prelude;
    bool over;    // the pause between rounds, when nobody can fire
    float left_s; // to the time limit (0 with none), or to the end of a countdown or of that pause
    int ended;    // the round that the players' lines are of; 0 if this player saw none end
    bool decided; // the rest is known, and stays until the round that follows is over
    PlayerId winner_id; // the best player, on whichever team
    char winner[NAME_BYTES];
    int32_t winning_score, team_scores[FLAG_TEAMS];
    int64_t team_points[FLAG_TEAMS]; // its players' scores, added up
    bool between_teams, drawn;       // red and blue both played; and neither won
    Team winning_team;
} Round;

typedef struct World {
    const Rules *rules; // as they are played, with -fast applied
    const Arena *arena;
    const struct World *whole; // NULL, unless this one lists only what is near: see world_whole
    int64_t time_ms;
    bool paused; // by a vote: nothing moves or fires, and the round's clock stands

    // This player's own affairs.
    float reload_left_s, reload_whole_s;
    float spawn_wait_s; // until ACTION_SPAWN is taken
    bool picking;       // -pick will choose the team at the next death
    uint16_t guided_shot;
    Mine mines[MINE_KINDS];
    float pickup_left_s;
    bool can_jump;   // ACTION_JUMP would be carried out now
    bool out;        // it has had its one life, or came too late, and waits for the next round
    float exposed_s; // outside the safe field; ZONE_GRACE_S is fatal

    Crate crates[RULES_MAX_CRATES]; // rules->crates of them
    Zone zone;
    PlayerId rabbit; // or 0
    bool flags_out;
    Flag flags[FLAG_TEAMS];
    int32_t team_scores[FLAG_TEAMS];
    Round round;

    // By slot. Those who have gone stay, for their scores, until room is needed.
    int player_count, missile_count;
    Player players[WORLD_MAX_PLAYERS];
    Missile missiles[WORLD_MAX_MISSILES];
} World;

// A slot is a player's place in a world. This player has the first, and all others follow.
enum { SLOT_NONE = -1, SLOT_SELF, SLOT_OTHERS };

static inline const Player *world_self(const World *world) {
    return &world->players[SLOT_SELF];
}

// A world that lists everyone. This player may be in any slot of it, and as it was a moment ago.
static inline const World *world_whole(const World *world) {
    return world->whole ? world->whole : world;
}

static inline bool player_in_game(const Player *player) {
    return player->presence == PRESENCE_HERE || player->presence == PRESENCE_GHOST;
}

static inline bool player_on_field(const Player *player) {
    return player->alive && player_in_game(player);
}

// Copies only the part that is in use.
void world_copy(World *to, const World *from);

// NULL when there is none.
const Player *world_player(const World *world, PlayerId id);
const Missile *world_guided_missile(const World *world);
// The nearest tank but `viewer` on the line ahead of `eye`, at any range, if nothing hides it.
const Player *world_identify(const World *world, Pose eye, PlayerId viewer);

// Whether a tank is too far from `eye` to be seen through its cloak.
bool world_cloaks(const World *world, Vec2 eye, const Player *player);

// Whether a radar at `centre` shows a point, or a tank: the rabbit at any range, but no other that
// is a stealth tank, cloaked or in water.
bool world_radar_reaches(const World *world, Vec2 centre, Vec2 point);
bool world_radar_shows(const World *world, Vec2 centre, const Player *player);

int world_team_size(const World *world, Team team);
// Sorts by score, best first, and the same way on every screen.
void players_rank(const Player **players, int count);
// Lists the players in the game, best first, and returns how many there are.
int world_standings(const World *world, const Player *out[WORLD_MAX_PLAYERS]);
#endif
