#include "app/workshop.h"

#include "app/frontend.h"
#include "app/workshop_files.h"
#include "base/language.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/signals.h"
#include "store/game_file.h"
#include "view/editor/picture.h"
#include "view/editor/routing.h"

#include <stdio.h>
#include <stdlib.h>

enum { IDLE_WAIT_MS = 100 };

typedef struct {
    Profile *profile;
    Frontend *frontend;
    Fittings fittings;
    WorkshopFiles files; // guarded by the watchdog, as its editor is
    Snapshot snapshot;   // of a game with nobody in it, for the 3D view and to begin a trial from
    bool stale;          // the picture is
} Workshop;

// With no file to be had, the terminal is the last place for the work.
static void wind_up(void *context) {
    WorkshopFiles *files = &((Workshop *)context)->files;
    const Editor *editor = files->editor;
    if (!workshop_files_secure(files)) {
        Buffer text = {0};
        sketch_write(&editor->sketch, &text);
        fprintf(stderr, "bz: %s\n",
                tr("No draft can be kept, so the arena is on standard output."));
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
    } else if (editor_is_unsaved(editor) && !files->abandoned) {
        fprintf(stderr, "bz: %s\n", tr("Your work is kept as a draft, which bz -edit offers."));
    }
}

static bool load_rules(Workshop *workshop, Error *error) {
    const GameOptions *options = &workshop->profile->config.options.game;
    Snapshot *snapshot = &workshop->snapshot;
    snapshot->game.spec = (GameSpec){.fast = options->fast, .noflag = options->noflag};
    snapshot->world.rules = &snapshot->game.rules;
    snapshot->world.arena = &snapshot->game.arena;
    return game_load_rules(&snapshot->game, options->rules, error);
}

static bool shows_news(const Editor *editor) {
    return editor->now_ms < editor->news_until_ms;
}

// What the terminal is told outlasts the window, as where a copy was kept must.
static void follow_files(Workshop *workshop) {
    Editor *editor = workshop->files.editor;
    const bool saves = editor->wishes & WISH_SAVE, endangered = editor->peril.text[0];
    workshop_files_follow(&workshop->files);
    if (saves)
        fprintf(stderr, "bz: %s\n", editor->news.text);
    workshop->stale |= endangered != (editor->peril.text[0] != '\0');
}

static void give(Workshop *workshop, const Input *input) {
    editor_input(workshop->files.editor, input);
    follow_files(workshop);
    workshop->stale = true;
}

// A mouse may tell of many moves in a frame, and each would have the arena judged. What follows a
// wish for a trial is left for the trial.
static void give_inputs(Workshop *workshop) {
    const Editor *editor = workshop->files.editor;
    Input input, move;
    bool moved = false;
    while (!editor->wishes && window_next_input(workshop->fittings.window, &input)) {
        if (moved && input.kind != INPUT_POINTER)
            give(workshop, &move);
        moved = input.kind == INPUT_POINTER;
        if (moved)
            move = input;
        else
            give(workshop, &input);
    }
    if (moved)
        give(workshop, &move);
}

static void take_input(Workshop *workshop, WindowSize picture, bool closing) {
    Editor *editor = workshop->files.editor;
    const float growth = 1 + 0.2f * (float)workshop->profile->config.preferences.text_size;
    const bool showed_news = shows_news(editor);
    editor->now_ms = clock_now_ms();
    workshop->stale |= closing || showed_news != shows_news(editor);
    if (picture.width > 0)
        editor_resize(editor, layout_of(picture.width, picture.height, growth, (Glass){0}));
    give_inputs(workshop);
    if (closing)
        editor_close(editor);
    follow_files(workshop);
}

static void draw(Workshop *workshop) {
    const Fittings *fittings = &workshop->fittings;
    const Editor *editor = workshop->files.editor;
    const Camera camera = editor_camera(editor);
    const StageOptions options = {.textures = workshop->profile->config.preferences.use_textures};
    workshop->snapshot.game.arena = editor->arena;
    editor_draw_plan(editor, overlay_list(fittings->overlay));
    overlay_draw(fittings->overlay);
    renderer_draw(fittings->renderer,
                  stage_build(fittings->stage, &workshop->snapshot, &camera, 0, options));
    editor_draw_frame(editor, overlay_list(fittings->overlay));
    overlay_draw(fittings->overlay);
    window_present(fittings->window);
}

static bool play_trial(Workshop *workshop, Error *error) {
    const Editor *editor = workshop->files.editor;
    Game *game = &workshop->snapshot.game;
    if (!editor->verdict.playable)
        return FAIL(error, "%s", editor->verdict.cause.text);
    game->arena = editor->arena;
    text_format(game->spec.arena.title, sizeof game->spec.arena.title, "%s", editor->name);
    if (!frontend_begin_trial(workshop->frontend, game, error))
        return false;
    window_want_shortcuts(workshop->fittings.window, false);
    while (!signals_want_exit() && frontend_frame(workshop->frontend))
        continue;
    frontend_end_trial(workshop->frontend);
    window_want_shortcuts(workshop->fittings.window, true);
    return true;
}

static void try_arena(Workshop *workshop) {
    Editor *editor = workshop->files.editor;
    Error error;
    const bool played = play_trial(workshop, &error);
    watchdog_hold(workshop->fittings.watchdog);
    if (!played)
        editor_tell(editor, true, "%s", error.text);
    editor->pointing &= !played; // until the pointer tells where the trial has left it
    watchdog_release(workshop->fittings.watchdog);
    workshop->stale = true;
}

// Nothing is drawn, and no time is spent, while nothing changes.
static bool frame(Workshop *workshop) {
    GameWindow *window = workshop->fittings.window;
    Editor *editor = workshop->files.editor;
    window_poll(window, workshop->stale && window_picture(window).width > 0 ? 0 : IDLE_WAIT_MS);
    const WindowSize picture = window_picture(window);
    const bool closing = window_take_closing(window);
    window_take_drop(window, &(Path){""}); // or the next trial would take it for a logo
    watchdog_hold(workshop->fittings.watchdog);
    take_input(workshop, picture, closing);
    const unsigned wishes = editor->wishes;
    editor->wishes = 0;
    watchdog_release(workshop->fittings.watchdog);
    if (wishes & WISH_LEAVE)
        return false;
    if (wishes & WISH_FULLSCREEN)
        frontend_toggle_fullscreen(workshop->frontend);
    if (wishes & WISH_TRY) {
        try_arena(workshop);
    } else if (picture.width > 0 && (window_take_damage(window) || workshop->stale)) {
        draw(workshop);
        workshop->stale = false;
    }
    return true;
}

static bool run_window(Workshop *workshop, Error *error) {
    workshop->files.editor->jump_m = workshop->snapshot.game.rules.jump_height_m;
    workshop->frontend = frontend_open_for((Tenant){wind_up, workshop, editor_draw_way_back},
                                           workshop->profile, error);
    if (!workshop->frontend)
        return false;
    workshop->fittings = frontend_fittings(workshop->frontend);
    window_want_shortcuts(workshop->fittings.window, true);
    while (!signals_want_exit() && frame(workshop))
        continue;
    frontend_close(workshop->frontend);
    return true;
}

bool workshop_run(Profile *profile, Error *error) {
    Workshop *workshop = allocate(1, sizeof *workshop);
    workshop->profile = profile;
    const bool opened = load_rules(workshop, error) &&
                        workshop_files_open(&workshop->files, profile->config.options.edit.file,
                                            clock_now_ms(), error);
    const bool ran = opened && run_window(workshop, error);
    if (opened)
        workshop_files_close(&workshop->files);
    free(workshop);
    return ran;
}
