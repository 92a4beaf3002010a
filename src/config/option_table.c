#include "config/option_table.h"

#include "base/language.h"
#include "base/text.h"

enum {
    BZ = 1 << PROGRAM_BZ,
    WHO = 1 << PROGRAM_BZWHO,
    LOGO = 1 << PROGRAM_BZLOGO,
    ROBOT = 1 << PROGRAM_BZROBOT,
    GATE = 1 << PROGRAM_BZGATE,
    PLAYERS = BZ | ROBOT,
    SENDERS = PLAYERS | GATE,
    NETWORKED = SENDERS | WHO,
    ALL = NETWORKED | LOGO,
};

#define SWITCH(name) OPTION_VALUE, .field = {VALUE_OF(Options, VALUE_BOOL, name)}
#define RANGED(kind, name, min, max)                                                               \
    OPTION_VALUE, .field = {VALUE_OF(Options, kind, name), min, max}
#define TEXT(name) .field = {VALUE_OF(Options, VALUE_TEXT, name)}
#define PATH(name) .field = {VALUE_TEXT, offsetof(Options, name), PATH_BYTES}

const ProgramSpec program_specs[PROGRAMS] = {
    [PROGRAM_BZ] =
        {"bz",
         TR_LATER("A tank arena for a LAN, with no server. With no option it joins the open game."),
         {TR_LATER("[-red | -blue | -pick] [-public KEY | -private KEY] [OPTION...]"),
          TR_LATER("LINK [OPTION...]"), TR_LATER("-solo [-kids] [-practice LEVEL] [OPTION...]"),
          TR_LATER("-replay FILE [OPTION...]")}},
    [PROGRAM_BZWHO] = {"bzwho",
                       TR_LATER(
                           "Lists the bz games on the LAN and their players. It sends nothing."),
                       {TR_LATER("[OPTION...]")}},
    [PROGRAM_BZLOGO] =
        {"bzlogo",
         TR_LATER("Turns an SGI RGB, PNG, JPEG, GIF, WebP, BMP or SVG image into a logo."),
         {TR_LATER("IMAGE LOGO [-left | -right] [-invert] [STEPSIZE]"),
          TR_LATER("-preview LOGO PICTURE.png")}},
    [PROGRAM_BZROBOT] = {"bzrobot",
                         TR_LATER("Robot players for bz, with no window."),
                         {TR_LATER("[-count N] [-level L[,L...]] [OPTION...]"),
                          TR_LATER("-auto N [OPTION...]"),
                          TR_LATER("-arena ARENA -write-arena FILE")}},
    [PROGRAM_BZGATE] =
        {"bzgate",
         TR_LATER("Lets guests from other networks into a bz game. It prints their link."),
         {TR_LATER("[-public KEY | -private KEY] [OPTION...]")}},
};

// In the order of -help.
// clang-format off
const OptionSpec option_specs[] = {
    {"-n", TR_LATER("NAME"), TR_LATER("Your name, of up to 11 characters."),
     PLAYERS, .kind = OPTION_PREFERENCE},
    {"-logo", TR_LATER("FILE"), TR_LATER("A .bzl logo for the sides of your tank."),
     PLAYERS, .kind = OPTION_PREFERENCE},
    {"-red", NULL, TR_LATER("Join the red team."),
     PLAYERS, OPTION_TEAM, .choice = TEAM_RED, .chooses_game = true,
     .excludes = "-blue -pick"},
    {"-blue", NULL, TR_LATER("Join the blue team."),
     PLAYERS, OPTION_TEAM, .choice = TEAM_BLUE, .chooses_game = true,
     .excludes = "-pick"},
    {"-pick", NULL, TR_LATER("Start neutral; join the smaller team once destroyed."),
     PLAYERS, SWITCH(play.pick), .chooses_game = true},
    {"-handicap", "N", TR_LATER("Give the others a chance: 0 (none) to 5."),
     PLAYERS, RANGED(VALUE_INT, play.handicap, 0, TANK_MAX_HANDICAP)},
    {"-vo", NULL, TR_LATER("View only: look on, unseen."),
     BZ, SWITCH(play.view_only), .chooses_game = true,
     .excludes = "-red -blue -pick -autopilot -handicap"},
    {"-projector", NULL, TR_LATER("Show the game to a room, with a leaderboard."),
     BZ, SWITCH(play.projector), .chooses_game = true,
     .excludes = "-red -blue -pick -autopilot -handicap -solo -resume -robots"},
    {"-autopilot", NULL, TR_LATER("Let a robot drive your tank."),
     BZ, SWITCH(play.autopilot), .chooses_game = true},

    {"-public", TR_LATER("KEY"), TR_LATER("Play with those who give this key; bzwho shows it."),
     SENDERS, OPTION_KEY, TEXT(game.key), .choice = GAME_PUBLIC, .chooses_game = true,
     .excludes = "-private"},
    {"-private", TR_LATER("KEY"), TR_LATER("The key of an encrypted game; it is never shown."),
     NETWORKED, OPTION_KEY, TEXT(game.key), .choice = GAME_PRIVATE, .chooses_game = true},
    {"-join", TR_LATER("[KEY]"), TR_LATER("Join a game just as it is being played."),
     PLAYERS, OPTION_KEY, TEXT(game.join_key), .choice = GAME_PUBLIC, .chooses_game = true,
     .excludes = "-fast -noflag -arena -rules -solo -resume -replay -auto -write-arena"},
    {"-fast", NULL, TR_LATER("Play at six times the pace."),
     PLAYERS, SWITCH(game.fast), .chooses_game = true},
    {"-noflag", NULL, TR_LATER("Play without team flags."),
     PLAYERS, SWITCH(game.noflag), .chooses_game = true},
    {"-arena", TR_LATER("ARENA"), TR_LATER("An arena's name, a file, a BZFlag .bzw, or seed:N."),
     PLAYERS, OPTION_PART, PATH(game.arena), .shipped = "arenas", .chooses_game = true},
    {"-rules", TR_LATER("RULES"), TR_LATER("A rule set, such as classic or party, or a file."),
     PLAYERS, OPTION_PART, PATH(game.rules), .shipped = "rules", .chooses_game = true},
    {"-edit", TR_LATER("[FILE]"), TR_LATER("Draw an arena, and try it against robots."),
     BZ, OPTION_PART, PATH(edit.file), .shipped = "arenas", .chooses_game = true,
     .excludes = "-arena -vo -projector -public -private -join -solo -resume -replay -record "
                 "-gate -invite -i -o"},

    {"-solo", NULL, TR_LATER("Fight robot tanks, with no network."),
     BZ, SWITCH(play.solo), .chooses_game = true,
     .excludes = "-red -blue -pick -vo -public -private -noflag -robots -level -i -o"},
    {"-kids", NULL, TR_LATER("A solo game easy enough for small children."),
     BZ, SWITCH(play.kids), .needs = "-solo"},
    {"-practice", TR_LATER("LEVEL"),
     TR_LATER("Stay on one solo level, 1 to 10, with endless tanks."),
     BZ, RANGED(VALUE_INT, play.practice, 1, OPTIONS_MAX_LEVEL), .needs = "-solo"},
    {"-start", TR_LATER("LEVEL"), TR_LATER("Begin a solo game at this level, 1 to 10."),
     BZ, RANGED(VALUE_INT, play.start, 1, OPTIONS_MAX_LEVEL), .needs = "-solo",
     .excludes = "-practice"},
    {"-brisk", NULL, TR_LATER("A solo game in which all guns reload in 3 s, not 10."),
     BZ, SWITCH(play.brisk), .needs = "-solo", .excludes = "-fast"},
    {"-resume", NULL, TR_LATER("Go on with the solo game that was saved last."),
     BZ, SWITCH(play.resume), .chooses_game = true,
     .excludes = "-red -blue -pick -vo -public -private -noflag -robots -level -i -o -replay "
                 "-kids -practice -start -brisk -fast -seed -arena -rules -handicap -autopilot"},
    {"-seed", "N", TR_LATER("The same seed and input give the same game."),
     PLAYERS, RANGED(VALUE_UINT32, play.seed, 0, UINT32_MAX)},

    {"-robots", "N", TR_LATER("Bring up to 255 robots into a network game."),
     BZ, RANGED(VALUE_INT, play.robots, 0, OPTIONS_MAX_ROBOTS - 1), .chooses_game = true},
    {"-count", "N", TR_LATER("How many robots, up to 256."),
     ROBOT, RANGED(VALUE_INT, play.robots, 1, OPTIONS_MAX_ROBOTS)},
    {"-level", "L[,L...]", TR_LATER("The robots' skill, 1 to 10, dealt in turn (5)."),
     PLAYERS, RANGED(VALUE_LEVELS, play.levels, 1, OPTIONS_MAX_LEVEL)},
    {"-time", TR_LATER("SECONDS"), TR_LATER("Play this long, print the scores and leave."),
     ROBOT, RANGED(VALUE_SECONDS, bzrobot.time_s, 1, 1000000)},
    {"-auto", "N", TR_LATER("Play N matches with no network, and print a table."),
     ROBOT, RANGED(VALUE_INT, bzrobot.matches, 1, 1000000),
     .excludes = "-public -private -T -interface -group -i -o"},
    {"-write-arena", TR_LATER("FILE"), TR_LATER("Write the arena out for editing, and exit."),
     ROBOT, OPTION_OUTPUT, PATH(bzrobot.write_arena), .excludes = "-auto -time -record -log -i -o"},

    {"-wait", TR_LATER("SECONDS"), TR_LATER("How long to listen (1.5)."),
     WHO, RANGED(VALUE_SECONDS, bzwho.wait_s, 0, 86400)},
    {"-watch", NULL, TR_LATER("Keep the table live, with each player's packet loss."),
     WHO, SWITCH(bzwho.watch)},
    {"-json", NULL, TR_LATER("Print JSON."),
     WHO, SWITCH(bzwho.json)},

    {"-gate", TR_LATER("LINK"), TR_LATER("Reach a game through its link, or HOST[:PORT]."),
     PLAYERS | WHO, OPTION_LINK, .chooses_game = true,
     .excludes = "-invite -i -o -solo -resume -replay -auto -write-arena"},
    {"-invite", NULL, TR_LATER("Open a gate for guests, and give out its link."),
     PLAYERS, SWITCH(invite.asked), .chooses_game = true,
     .excludes = "-i -o -solo -resume -replay -auto -write-arena"},
    {"-invite-port", "N", TR_LATER("The gate's port (16987)."),
     SENDERS, RANGED(VALUE_INT, invite.port, 1, UINT16_MAX)},
    {"-invite-host", TR_LATER("HOST"), TR_LATER("The name or address that the link is to give."),
     SENDERS, .kind = OPTION_HOST},
    {"-portmap", NULL, TR_LATER("Ask the router to forward the gate's port."),
     SENDERS, SWITCH(invite.portmap)},
    {"-secret", TR_LATER("TEXT"), TR_LATER("The link's secret, which then everyone needs."),
     SENDERS, .kind = OPTION_SECRET},
    {"-guests", "N", TR_LATER("The most guests that the gate lets in (128)."),
     SENDERS, RANGED(VALUE_INT, invite.guests, 1, GATE_MAX_GUESTS)},

    {"-T", "TTL", TR_LATER("0 stays on this machine, 1 on the LAN (the default)."),
     SENDERS, .kind = OPTION_PREFERENCE},
    {"-interface", TR_LATER("NAME"), TR_LATER("Use this network interface only."),
     NETWORKED, OPTION_DEVICE, TEXT(net.interface)},
    {"-group", TR_LATER("ADDR[:PORT]"), TR_LATER("The multicast group (239.192.66.90:16986)."),
     NETWORKED, RANGED(VALUE_GROUP, net.group, 1, UINT16_MAX)},
    {"-i", TR_LATER("FILE"), TR_LATER("Take packets from a pcap file, not the network."),
     PLAYERS | WHO, OPTION_INPUT, PATH(net.input), .chooses_game = true},
    {"-o", TR_LATER("FILE"), TR_LATER("Write packets to a pcap file, not the network."),
     PLAYERS, OPTION_OUTPUT, PATH(net.output), .chooses_game = true},
    {"-record", TR_LATER("FILE"), TR_LATER("Save the whole match while playing it."),
     PLAYERS, OPTION_OUTPUT, PATH(record)},
    {"-replay", TR_LATER("FILE"), TR_LATER("Watch a saved match."),
     BZ, OPTION_INPUT, PATH(game.replay), .chooses_game = true,
     .excludes = "-record -solo -red -blue -pick -handicap -autopilot -robots -i -o"},
    {"-log", TR_LATER("FILE"), TR_LATER("Log the match as JSON Lines; - is standard output."),
     PLAYERS, OPTION_OUTPUT, PATH(log)},

    {"-geometry", "WxH", TR_LATER("The window's size."),
     BZ, .kind = OPTION_PREFERENCE},
    {"-fullscreen", NULL, TR_LATER("Fill the screen."),
     BZ, .kind = OPTION_PREFERENCE},
    {"-keys", TR_LATER("SET"), TR_LATER("The set of keys: classic or modern."),
     BZ, .kind = OPTION_PREFERENCE},
    {"-fps", "N", TR_LATER("Frames a second at most; 0 is no cap and no vsync."),
     BZ, .kind = OPTION_PREFERENCE},

    {"SOURCE", NULL, NULL, LOGO, OPTION_INPUT, PATH(bzlogo.source)},
    {"TARGET", NULL, NULL, LOGO, OPTION_OUTPUT, PATH(bzlogo.target)},
    {"STEPSIZE", NULL, TR_LATER("1 to 128; larger is coarser and smaller (2)."),
     LOGO, RANGED(VALUE_INT, bzlogo.step, 1, 128)},
    {"-left", NULL, TR_LATER("As drawn on the tank's left, mirrored on its right."),
     LOGO, SWITCH(bzlogo.left), .excludes = "-right"},
    {"-right", NULL, TR_LATER("As drawn on the tank's right, mirrored on its left."),
     LOGO, SWITCH(bzlogo.right)},
    {"-invert", NULL, TR_LATER("Swap the mark and the background."),
     LOGO, SWITCH(bzlogo.invert)},
    {"-preview", NULL, TR_LATER("Draw a logo as a PNG picture, 256 by 256."),
     LOGO, SWITCH(bzlogo.preview), .excludes = "-left -right -invert STEPSIZE"},

    {"-language", TR_LATER("CODE"), TR_LATER("en, de, es, fr, pt or ja; else the locale chooses."),
     ALL, .kind = OPTION_PREFERENCE},
    {"-options", TR_LATER("FILE"), TR_LATER("Read more options from a file; these here win."),
     NETWORKED, OPTION_INPUT, PATH(options_file)},
    {"-help", NULL, TR_LATER("Print this, and exit."),
     ALL, SWITCH(help)},
    {"-version", NULL, TR_LATER("Print the version, and exit."),
     ALL, SWITCH(version)},
};
// clang-format on

const int option_spec_count = COUNT(option_specs);
_Static_assert(COUNT(option_specs) <= OPTION_SPECS_MAX, "an OptionSet has room for each");

Options options_default(Program program) {
    return (Options){
        .program = program,
        .game = {.arena = GAME_DEFAULT_ARENA, .rules = GAME_DEFAULT_RULES},
        .play = {.team = TEAM_GREEN, .robots = program == PROGRAM_BZROBOT, .levels = {1, {5}}},
        .net.group = {address_from_ipv4(239U << 24 | 192U << 16 | 66U << 8 | 90U), 16986},
        .invite = {.port = GATE_PORT, .guests = GATE_MAX_GUESTS},
        .bzwho.wait_s = 1.5f,
        .bzlogo.step = 2,
    };
}

const OptionSpec *option_named(const char *flag) {
    for (int i = 0; i < option_spec_count; i++)
        if (strcmp(option_specs[i].flag, flag) == 0)
            return &option_specs[i];
    return NULL;
}

static bool excludes(const OptionSpec *spec, const char *flag) {
    for (const char *word = spec->excludes; word && *word; word += strspn(word, " ")) {
        const size_t size = strcspn(word, " ");
        if (size == strlen(flag) && memcmp(word, flag, size) == 0)
            return true;
        word += size;
    }
    return false;
}

bool options_contradict(const OptionSpec *a, const OptionSpec *b) {
    return excludes(a, b->flag) || excludes(b, a->flag);
}

void options_write_help(Program program, Buffer *out) {
    enum { FLAG_COLUMNS = 19 };
    const ProgramSpec *about = &program_specs[program];
    const char *usage = tr("Usage:");
    for (int i = 0; i < COUNT(about->usage) && about->usage[i]; i++)
        buffer_printf(out, "%*s %s %s\n", i == 0 ? 0 : text_columns(usage), i == 0 ? usage : "",
                      about->name, tr(about->usage[i]));
    buffer_printf(out, "\n%s\n\n", tr(about->purpose));
    for (int i = 0; i < option_spec_count; i++) {
        const OptionSpec *spec = &option_specs[i];
        const char *value = spec->value ? tr(spec->value) : "";
        const int blanks = max_int(0, FLAG_COLUMNS - (int)strlen(spec->flag) - text_columns(value));
        if (option_is_for(spec, program) && spec->help)
            buffer_printf(out, "  %s %s%*s %s\n", spec->flag, value, blanks, "", tr(spec->help));
    }
    buffer_printf(out, "\n");
    buffer_printf(out, tr("The manual page, `man 6 %s`, says more.\n"), about->name);
}
