// config/options.h: what a program was asked to do, in one small struct for each part that needs to
// know. Once config/config.h has read them, every value is in range and no two contradict each
// other. What was not given is zero or NULL, unless stated.
#ifndef BZ_CONFIG_OPTIONS_H
#define BZ_CONFIG_OPTIONS_H
#include "base/address.h"
#include "base/invitation.h"
#include "rules/game.h"

typedef enum { PROGRAM_BZ, PROGRAM_BZWHO, PROGRAM_BZLOGO, PROGRAM_BZROBOT, PROGRAM_BZGATE } Program;
enum { PROGRAMS = 5 };

enum { OPTIONS_INTERFACE_BYTES = 16, OPTIONS_MAX_ROBOTS = 256, OPTIONS_MAX_LEVEL = 10 };

// Which game.
typedef struct {
    bool chosen; // some option names a game, a team or a way to play, so there is no front screen
    GameKind kind;
    char key[GAME_KEY_BYTES]; // public or private: clean and not empty. Never show a private one.
    bool join;                // it takes the rest from the game that is heard under that key
    char join_key[GAME_KEY_BYTES]; // as -join gave it
    bool described;                // some option gives the arena, the rules or a switch
    bool fast, noflag;
    const char *arena, *rules; // "classic" by default
    const char *replay;
} GameOptions;

// Never empty.
typedef struct {
    int count;
    uint8_t each[OPTIONS_MAX_ROBOTS];
} Levels;

// Who takes part from this program, and how.
typedef struct {
    Team team; // green unless -red or -blue
    bool pick, view_only, autopilot;
    bool projector; // which is view only too
    int handicap;
    bool solo, kids, brisk, resume;
    int start;     // the level
    int practice;  // the level
    int robots;    // beside the player. bzrobot has only robots: 1 by default.
    Levels levels; // 5 by default
    bool seed_given;
    uint32_t seed;
} PlayOptions;

// The network, and files in its place.
typedef struct {
    Endpoint group;
    char interface[OPTIONS_INTERFACE_BYTES];
    const char *input, *output; // -i and -o
    Invitation gate;            // to go through, in place of all the above
} NetOptions;

// A gate of this program's own.
typedef struct {
    bool asked, portmap;
    int port;          // GATE_PORT by default
    int guests;        // at most: GATE_MAX_GUESTS by default
    Invitation chosen; // the host and the secret, where its owner has given them
} InviteOptions;

// The arena editor. The game's and the play's options are those of its trials.
typedef struct {
    bool asked;
    const char *file;
} EditOptions;

typedef struct {
    float time_s;
    int matches;             // -auto
    const char *write_arena; // "-" is standard output
} BzrobotOptions;

typedef struct {
    float wait_s; // 1.5 by default
    bool watch, json;
} BzwhoOptions;

// An image to a logo or, with -preview, a logo to a picture.
typedef struct {
    const char *source, *target;
    bool left, right, invert, preview;
    int step; // 2 by default
} BzlogoOptions;

typedef struct {
    Program program;
    bool help, version;
    const char *options_file;
    const char *log; // "-" is standard output
    const char *record;
    GameOptions game;
    PlayOptions play;
    NetOptions net;
    InviteOptions invite;
    EditOptions edit;
    BzrobotOptions bzrobot;
    BzwhoOptions bzwho;
    BzlogoOptions bzlogo;
} Options;

// What a program does when it is given nothing.
Options options_default(Program program);

// The skill of a robot, counted from 0: -level's values are dealt in turn.
static inline int levels_deal(const Levels *levels, int robot) {
    return levels->each[robot % levels->count];
}
#endif
