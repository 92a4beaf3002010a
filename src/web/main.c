// web/main.c: bz in a page. The page owns the loop, and calls in for each frame.
#include "web/page.h"

#include "app/frontend.h"
#include "app/tournament.h"
#include "base/language.h"
#include "os/locale.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_WORDS = 32 };

static Profile profile;
static Frontend *frontend;

void bz_prepare(const char *preferred) {
    setenv("BZ_DATA_DIR", "/bz", 1);
    setenv("XDG_STATE_HOME", "/kept", 1);
    setenv("LANGUAGE", preferred, 1);
    if (sodium_init() < 0) // it finds the browser's random numbers
        abort();
    locale_open();
    Buffer notices = {0};
    settings_file_read(&profile.found, &notices);
    buffer_free(&notices);
    language_use(locale_language(profile.found.language));
}

const char *bz_sentence(const char *name) {
    static const char *const sentences[][2] = {
        {"motto", TR_LATER("A tank arena with no server")},
        {"name", TR_LATER("Your name")},
        {"play", TR_LATER("Join the game")},
        {"solo", TR_LATER("Play alone")},
        {"send", TR_LATER("Send")},
        {"back", TR_LATER("Back")},
        {"again", TR_LATER("Try again")},
        {"lost", TR_LATER("The browser has taken the graphics away. Your score is kept.")},
        {"elsewhere", TR_LATER("You are playing in another tab now.")},
        {"broken", TR_LATER("bz has stopped on a fault. Your score is kept.")},
    };
    for (int i = 0; i < COUNT(sentences); i++)
        if (strcmp(sentences[i][0], name) == 0)
            return tr(sentences[i][1]);
    return strcmp(name, "language") == 0 ? language_now()->code : "";
}

const char *bz_name(void) {
    return profile.found.origins[PREFERENCE_NAME] == ORIGIN_DEFAULT ? "" : profile.found.name.text;
}

void bz_set_name(const char *name) {
    Preferences changes = {0};
    if (preferences_choose(&changes, PREFERENCE_NAME, name))
        settings_file_save(&changes, &(Error){0});
}

static int split(char *lines, char *words[MOST_WORDS]) {
    int count = 0;
    for (char *word = strtok(lines, "\n"); word && count < MOST_WORDS; word = strtok(NULL, "\n"))
        words[count++] = word;
    return count;
}

bool bz_open(char *words) {
    char *each[MOST_WORDS];
    Error error;
    if (profile_open(&profile, split(words, each), each) != STARTUP_GO_ON)
        return false;
    frontend = frontend_open(&profile, &error);
    if (!frontend)
        fprintf(stderr, "bz: %s\n", error.text);
    return frontend != NULL;
}

bool bz_frame(void) {
    if (frontend && !frontend_frame(frontend)) {
        frontend_close(frontend);
        profile_close(&profile);
        frontend = NULL;
    }
    return frontend != NULL;
}

const char *bz_match(char *words) {
    static Buffer table;
    static Config config;
    char *each[MOST_WORDS];
    buffer_free(&table);
    if (startup(&config, PROGRAM_BZROBOT, split(words, each), each) != STARTUP_GO_ON)
        return "";
    GameLoop *loop = game_loop_start(&config, (LoopConfig){.simulated_time = true}, &(Error){0});
    if (loop) {
        tournament_play(loop, &config.options.bzrobot, &table);
        game_loop_stop(loop);
    }
    config_free(&config);
    return buffer_text(&table);
}
