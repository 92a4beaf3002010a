#include "app/desk.h"

#include "base/file_name.h"
#include "base/language.h"
#include "store/logo_file.h"
#include "store/logo_picture.h"

#include <stdio.h>
#include <stdlib.h>

enum { DROP_STEP = 2 };

void desk_open(Desk *desk, const Preferences *preferences) {
    *desk = (Desk){0};
    memcpy(desk->logo, preferences->logo, sizeof desk->logo);
}

void desk_close(Desk *desk) {
    free(desk->gallery);
    desk->gallery = NULL;
}

void desk_follow_name(Desk *desk, Cockpit *cockpit, const Snapshot *snapshot) {
    if (snapshot->renamings != desk->renamings &&
        preferences_choose(&cockpit->preferences, PREFERENCE_NAME, snapshot->name)) {
        preferences_choose(&cockpit->changes, PREFERENCE_NAME, snapshot->name);
        cockpit->requests |= REQUEST_SAVE;
    }
    desk->renamings = snapshot->renamings;
}

void desk_follow_logo(Desk *desk, Cockpit *cockpit, GameThread *game) {
    const char *chosen = cockpit->preferences.logo;
    if (strcmp(chosen, desk->logo) == 0)
        return;
    memcpy(desk->logo, chosen, sizeof desk->logo);
    Emblem emblem;
    Error error;
    const bool loaded = *chosen && logo_file_load(chosen, &emblem, &error);
    game_thread_wear(game, loaded ? &emblem : NULL);
    if (*chosen && !loaded)
        settings_menu_remark(cockpit, true, "%s", error.text);
}

void desk_show_gallery(Desk *desk, Cockpit *cockpit) {
    if (cockpit->opened != PANEL_SETTINGS) {
        desk_close(desk);
    } else if (!desk->gallery) {
        desk->gallery = allocate(1, sizeof *desk->gallery);
        logo_file_load_gallery(desk->gallery);
    }
    cockpit->gallery = desk->gallery;
}

// The player knows where the file is, and the screen has no room for its folder.
static const char *without_folder(const char *fault, const char *path) {
    return strncmp(fault, path, strlen(path)) == 0 ? fault + (file_name_of(path) - path) : fault;
}

void desk_take_drop(Desk *desk, Cockpit *cockpit, const char *path) {
    Tracing tracing = {DROP_STEP, .invert = strcmp(path, desk->guessed) == 0};
    char file[LOGO_NAME_BYTES];
    Error error;
    desk->guessed[0] = '\0';
    if (!logo_picture_keep(path, &tracing, file, &error)) {
        settings_menu_remark(cockpit, true, "%s", without_folder(error.text, path));
        return;
    }
    cockpit_prefer(cockpit, PREFERENCE_LOGO, file);
    desk_close(desk); // the gallery has grown
    desk_show_gallery(desk, cockpit);
    if (tracing.guess == MASK_SURE || tracing.invert) {
        settings_menu_remark(cockpit, false, tr("That is your logo now."));
    } else {
        snprintf(desk->guessed, sizeof desk->guessed, "%s", path);
        settings_menu_remark(cockpit, false,
                             tr("That is your logo now. Drop it again to swap light and dark."));
    }
}

bool desk_save(Desk *desk, Cockpit *cockpit, Profile *profile, Error *error) {
    if (!(cockpit->requests & REQUEST_SAVE))
        return true;
    const bool told = desk->failing;
    desk->failing = !profile_change(profile, &cockpit->changes, error);
    cockpit->changes = (Preferences){0};
    if (!desk->failing)
        return true;
    error_format(error, tr("Settings are not saved: %s"), error->text);
    if (cockpit->opened == PANEL_SETTINGS)
        settings_menu_remark(cockpit, true, "%s", error->text);
    return told;
}
