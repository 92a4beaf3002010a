#include "app/profile.h"

#include "os/files.h"

#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void add_resources(Profile *profile) {
    Preferences *preferences = &profile->config.preferences;
    const Path path = path_config("resources");
    Buffer file = {0};
    Error error;
    if (file_exists(path.text) && !file_read(path.text, RESOURCES_MAX_FILE_BYTES, &file, &error)) {
        buffer_printf(&profile->notices, "%s\n", error.text);
        buffer_free(&file);
    }
    profile->server = x_server_connect();
    const ResourceText texts[] = {x_server_resources(profile->server),
                                  {path.text, buffer_bytes(&file), false}};
    resources_read(preferences, texts, COUNT(texts), profile->server, &profile->notices);
    buffer_free(&file);
    if (profile->config.home && strncmp(preferences->logo, "~/", 2) == 0)
        memcpy(preferences->logo,
               path_format("%s%s", profile->config.home, preferences->logo + 1).text, PATH_BYTES);
}

static void add_settings(Profile *profile) {
    Error error;
    if (!settings_file_open(&profile->settings, &error))
        buffer_printf(&profile->notices, "%s\n", error.text);
    preferences_merge(&profile->config.preferences, &profile->settings.saved);
}

static void add_login_name(Preferences *preferences) {
    const struct passwd *user = getpwuid(getuid());
    const char *login = user ? user->pw_name : getenv("LOGNAME");
    if (login)
        preferences_offer(preferences, PREFERENCE_NAME, ORIGIN_DEFAULT, login, &(Error){0});
}

int profile_open(Profile *profile, int argc, char **argv) {
    *profile = (Profile){0};
    Config *config = &profile->config;
    const int status = startup_read(config, PROGRAM_BZ, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    add_resources(profile);
    add_settings(profile);
    add_login_name(&config->preferences);
    config->preferences.show_man &= !config->options.play.kids;
    startup_tell(config, &profile->notices);
    return STARTUP_GO_ON;
}

void profile_remember(Profile *profile, Preference which, const char *format, ...) {
    char text[PATH_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    preferences_offer(&profile->settings.saved, which, ORIGIN_SETTING, text, &(Error){0});
}

void profile_save(Profile *profile) {
    Error error;
    if (!profile->saved && !settings_file_close(&profile->settings, &error))
        fprintf(stderr, "bz: settings are not saved: %s\n", error.text);
    profile->saved = true;
}

void profile_leave_display(Profile *profile) {
    x_server_disconnect(profile->server);
    profile->server = NULL;
}

void profile_close(Profile *profile) {
    profile_save(profile);
    profile_leave_display(profile);
    buffer_free(&profile->notices);
    config_free(&profile->config);
}
