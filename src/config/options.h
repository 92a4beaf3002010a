// config/options.h: what a program was asked to do. app/startup.h fills it in, and by then every
// value is in range and no two contradict each other.
#ifndef BZ_CONFIG_OPTIONS_H
#define BZ_CONFIG_OPTIONS_H
#include "rules/game.h"
#include "rules/world.h"

typedef enum { PROGRAM_BZ, PROGRAM_BZWHO, PROGRAM_BZLOGO, PROGRAM_BZROBOT } Program;
enum { PROGRAMS = 4 };

enum {
    OPTIONS_PATH_BYTES = 4096,
    OPTIONS_INTERFACE_BYTES = 16,
    OPTIONS_MAX_ROBOTS = 256,
    OPTIONS_MAX_LEVEL = 10,
    OPTIONS_MIN_WINDOW = 64,
    OPTIONS_MAX_WINDOW = 16384,
    OPTIONS_FPS_OF_DISPLAY = -1,
};

// Both in host order.
typedef struct {
    uint32_t address;
    uint16_t port;
} GroupAddress;

typedef struct {
    int width, height;
} WindowSize;

// Never empty.
typedef struct {
    int count;
    uint8_t each[OPTIONS_MAX_ROBOTS];
} Levels;

// Plain data, so assignment copies it. What was not given is zero or empty, unless stated.
typedef struct {
    Program program;
    bool help, version;
    char options_file[OPTIONS_PATH_BYTES];

    // The player.
    char name[NAME_BYTES]; // clean, 1 to NAME_CHARACTERS characters
    bool name_cut;         // it was longer
    Team team;             // green unless -red or -blue
    bool pick, view_only, autopilot;
    int handicap;
    char logo[OPTIONS_PATH_BYTES];

    // The game.
    bool game_chosen; // some option names a game, a team or a way to play, so no list is offered
    GameKind kind;
    char key[GAME_KEY_BYTES]; // public or private: clean and not empty. Never show a private one.
    bool fast, noflag;
    char arena[OPTIONS_PATH_BYTES], rules[OPTIONS_PATH_BYTES]; // "classic" by default
    bool solo, kids;
    int practice; // the level
    bool seed_given;
    uint32_t seed;

    // Robots.
    int robots;       // bz
    int count;        // bzrobot: 1 by default; with -auto one for each level, and 2 at least
    Levels levels;    // 5 by default; see options_level
    float time_s;     // bzrobot
    int auto_matches; // bzrobot

    // The network, and files in its place.
    int ttl; // 1 by default
    GroupAddress group;
    char interface[OPTIONS_INTERFACE_BYTES];
    char input[OPTIONS_PATH_BYTES], output[OPTIONS_PATH_BYTES]; // -i and -o
    char log[OPTIONS_PATH_BYTES];                               // "-" is standard output
    char record[OPTIONS_PATH_BYTES], replay[OPTIONS_PATH_BYTES];
    char write_arena[OPTIONS_PATH_BYTES]; // bzrobot; "-" is standard output

    // The window.
    WindowSize geometry; // as given, or else as remembered, or else 0 by 0
    bool fullscreen;
    int fps; // OPTIONS_FPS_OF_DISPLAY by default; 0 is no cap and no vsync

    // bzwho.
    float wait_s; // 1.5 by default
    bool watch, json;

    // bzlogo: an image to a logo or, with -preview, a logo to a picture.
    char source[OPTIONS_PATH_BYTES], target[OPTIONS_PATH_BYTES];
    bool left, right, preview;
    int step; // 2 by default
} Options;

// What a program does when it is given nothing. The name is "tin" for bzrobot, else "player".
Options options_default(Program program);

// The skill of a robot, counted from 0: -level's values are dealt in turn.
static inline int options_level(const Options *options, int robot) {
    return options->levels.each[robot % options->levels.count];
}
#endif
