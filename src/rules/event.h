// rules/event.h: what happened, left by a step for the screen, the speakers and the log to read.
#ifndef BZ_RULES_EVENT_H
#define BZ_RULES_EVENT_H
#include "rules/world.h"

enum { CHAT_BYTES = 181, EVENT_TEXT_BYTES = 448 }; // each with its NUL

// Beside each kind: the fields that it fills besides `player`.
typedef enum {
    EVENT_JOIN,
    EVENT_LEAVE,
    EVENT_DROP,
    EVENT_RETURN,
    EVENT_INVALIDATE,   // cause
    EVENT_RENAME,       // text: the label that the player had
    EVENT_TEAM_PICKED,  // -pick has chosen; this player only
    EVENT_SPAWN,        // pose, tank
    EVENT_FIRE,         // pose (the tank's), weapon, pickup
    EVENT_KILL,         // of `player`: pose, tank, killer, weapon, from, friendly, points,
                        // pickup (the killer's). With WEAPON_FIELD there is no killer.
    EVENT_BUMP,         // pose (where, and the surface's normal), surface; this player only
    EVENT_IMPACT,       // a missile ends or bounces: pose as for a bump, surface, pickup.
                        // At a teleporter, as EVENT_TELEPORT.
    EVENT_MINE_DROP,    // pose; this player only
    EVENT_MINE_PICK_UP, // pose; this player only
    EVENT_MINE_BLAST,   // pose, number (the radius in metres)
    EVENT_FLAG_GRAB,    // flag
    EVENT_FLAG_DROP,    // flag
    EVENT_CAPTURE,      // flag
    EVENT_FLAG_HOME,    // flag; its carrier was destroyed or has gone
    EVENT_FLAG_LOST,    // this player's, unawares: flag; number is 1 if another took it first
    EVENT_PICKUP,       // pickup
    EVENT_PICKUP_END,   // this player's: pickup; number is 1 if another took it first
    EVENT_PARRY,        // a shield has stopped a hit
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_TELEPORT,  // pose (where it came out), from
    EVENT_RABBIT,    // `player` is the rabbit now
    EVENT_CHAT,      // text, audience
    EVENT_PONG,      // number (the round trip in ms), loss_percent
    EVENT_VOTE_CALL, // motion, text (its subject); of `player` the name and the label
    EVENT_VOTE,      // the same, and passed
    // Those from here on have no `player`.
    EVENT_REFUSAL, // refusal
    EVENT_FLAGS_OUT,
    EVENT_ZONE,       // the hill has moved, or the field has started to close
    EVENT_NOTICE,     // text: a sentence from a layer that words things, never from a peer
    EVENT_ROUND_OVER, // number, points; of `player` the best one's name; as in Round, between_teams
                      // and drawn; flag is the winning team
    EVENT_ROUND_START, // number
    EVENT_COUNTDOWN,   // number: seconds to go, down to 0
    EVENT_GAME,        // a network game was entered; number is 1 if that follows a vote
    EVENT_INVITE,      // text: the link to a gate
    EVENT_PAUSE,
    EVENT_RESUME,
    EVENT_LEVEL, // number
    EVENT_EXTRA_TANK,
    EVENT_GAME_OVER,
    EVENT_PAUSE_REMINDER,
    EVENT_RESET, // another game, or a jump in a replay: what is drawn and heard starts afresh.
                 // After a jump to a kill, `killer` has the id of the tank to watch.
} EventKind;

// Why a player was invalidated.
typedef enum { CAUSE_DROPS, CAUSE_MISSING_LINK, CAUSE_DEAFNESS } Cause;

// Why something that this player asked for was not done.
typedef enum {
    REFUSAL_NO_GUIDED_MISSILE,
    REFUSAL_MINE_LAID,
    REFUSAL_PERMANENT_MINE_LAID,
    REFUSAL_NOT_OVER_MINE,
    REFUSAL_NEUTRAL,
    REFUSAL_NOT_UNDER_FLAG,
    REFUSAL_NO_RED_HEARD,
    REFUSAL_NO_BLUE_HEARD,
    REFUSAL_NOT_PLAYING,
    REFUSAL_TOO_TALKATIVE,
} Refusal;

typedef enum { WEAPON_MISSILE, WEAPON_GUIDED, WEAPON_MINE, WEAPON_RAM, WEAPON_FIELD } Weapon;
enum { WEAPONS = 5 };
extern const char *const weapon_names[WEAPONS];

// What a vote is about.
typedef enum {
    MOTION_ARENA,
    MOTION_RULES,
    MOTION_RESTART,
    MOTION_PAUSE,
    MOTION_RESUME,
    MOTION_SHUFFLE,
    MOTION_KICK,
} MotionKind;
enum { MOTION_KINDS = 7 };

typedef enum { BALLOT_NONE, BALLOT_YES, BALLOT_NO } Ballot;

typedef enum { AUDIENCE_ALL, AUDIENCE_TEAM, AUDIENCE_ONE } Audience;

typedef struct {
    PlayerId id;
    Team team;
    char name[NAME_BYTES], label[LABEL_BYTES];
    PlayerId origin;
} Who;

typedef struct {
    EventKind kind;
    Who player, killer; // of a killer who was never heard, only the id is known
    Pose pose;
    float z_m; // of the tank or the missile at `pose`
    Vec2 from; // where the fatal shot was fired, or the mine lay
    TankKind tank;
    Weapon weapon;
    PickupKind pickup;
    Surface surface;
    Team flag;
    Audience audience;
    Cause cause;
    Refusal refusal;
    MotionKind motion;
    int number, points, loss_percent;
    bool friendly, passed, between_teams, drawn;
    bool quiet;   // a coming or going that is only the room's move to another game
    bool trouble; // a notice about a file or the machine, which a terminal should show too
    char text[EVENT_TEXT_BYTES];
} Event;

// First in, first out. All zero is empty; a queue that nobody reads forgets its oldest.
typedef struct {
    Event *events;
    int capacity, first, count;
} EventQueue;

// Adds an event for the caller to fill in further. `player` may be NULL.
Event *event_add(EventQueue *queue, EventKind kind, const Player *player);
void event_refuse(EventQueue *queue, Refusal refusal);
void event_copy(EventQueue *queue, const Event *event);
void event_notice(EventQueue *queue, const char *format, ...) PRINTF_LIKE(2, 3);
// A notice of trouble, ending with what follows from it, which may be empty.
void event_trouble(EventQueue *queue, const Error *error, const char *outcome);
bool event_next(EventQueue *queue, Event *out);
void event_queue_free(EventQueue *queue);

Who event_who(const Player *player);

static inline bool who_is_known(const Who *who) {
    return who->label[0] != '\0';
}
#endif
