#include "app/profile.h"

#include "base/language.h"
#include "os/files.h"
#include "os/locale.h"

#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Path path; // empty for none
    Buffer text;
} ResourceFile;

static ResourceText read_resources(Profile *profile, ResourceFile *file, bool shared) {
    Error error;
    if (file_exists(file->path.text) &&
        !file_read(file->path.text, RESOURCES_MAX_FILE_BYTES, &file->text, &error)) {
        buffer_printf(&profile->notices, "%s\n", error.text);
        buffer_free(&file->text);
    }
    return (ResourceText){file->path.text, buffer_bytes(&file->text), shared};
}

static Path in_home(const Profile *profile, const char *name) {
    return profile->config.home ? path_format("%s/%s", profile->config.home, name) : (Path){""};
}

static Path host_defaults(const Profile *profile) {
    const char *named = getenv("XENVIRONMENT");
    char host[256] = "";
    gethostname(host, sizeof host - 1);
    return named ? path_format("%s", named)
                 : in_home(profile, path_format(".Xdefaults-%s", host).text);
}

// First what X's own toolkit reads, in its order: ~/.Xdefaults counts only if the server has
// nothing.
static void add_resources(Profile *profile) {
    Preferences *preferences = &profile->config.preferences;
    ResourceFile files[] = {{.path = in_home(profile, ".Xdefaults")},
                            {.path = host_defaults(profile)},
                            {.path = path_config("resources")}};
    profile->server = x_server_connect();
    ResourceText texts[COUNT(files)] = {x_server_resources(profile->server)};
    if (texts[0].text.size == 0)
        texts[0] = read_resources(profile, &files[0], true);
    texts[1] = read_resources(profile, &files[1], true);
    texts[2] = read_resources(profile, &files[2], false);
    resources_read(preferences, texts, COUNT(texts), profile->server, &profile->notices);
    for (int i = 0; i < COUNT(files); i++)
        buffer_free(&files[i].text);
    if (profile->config.home && strncmp(preferences->logo, "~/", 2) == 0)
        memcpy(preferences->logo,
               path_format("%s%s", profile->config.home, preferences->logo + 1).text, PATH_BYTES);
}

static void add_settings(Profile *profile) {
    profile->save_due = settings_file_read(&profile->found, &profile->notices);
    Preferences *preferences = &profile->config.preferences;
    preferences_merge(preferences, &profile->found);
    // -geometry asks for a window, whatever was chosen before.
    if (preferences->origins[PREFERENCE_WINDOW] == ORIGIN_FLAG)
        preferences->fullscreen &= preferences->origins[PREFERENCE_FULLSCREEN] == ORIGIN_FLAG;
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
    add_settings(profile); // first, so that the keys of resources are bound over theirs
    language_use(locale_language(config->preferences.language));
    add_resources(profile);
    add_login_name(&config->preferences);
    config->preferences.show_man &= !config->options.play.kids;
    startup_tell(config, &profile->notices);
    return STARTUP_GO_ON;
}

static bool save(Profile *profile, Error *error) {
    profile->save_due = !settings_file_save(&profile->unsaved, error);
    if (!profile->save_due)
        profile->unsaved = (Preferences){0};
    return !profile->save_due;
}

bool profile_change(Profile *profile, const Preferences *changes, Error *error) {
    preferences_merge(&profile->unsaved, changes);
    return save(profile, error);
}

static bool was_found(const Profile *profile, Preference which, const char *text) {
    Buffer found = {0};
    value_write(&preference_specs[which].value, &profile->found, &found);
    const bool same = strcmp(buffer_text(&found), text) == 0;
    buffer_free(&found);
    return same && profile->found.origins[which] == ORIGIN_SETTING;
}

void profile_remember(Profile *profile, Preference which, const char *format, ...) {
    char text[PATH_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!was_found(profile, which, text))
        profile->save_due |= preferences_choose(&profile->unsaved, which, text);
}

void profile_save(Profile *profile) {
    Error error;
    if (!profile->closed && profile->save_due && !save(profile, &error))
        fprintf(stderr, tr("bz: settings are not saved: %s\n"), error.text);
    profile->closed = true;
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
