#include "app/profile.h"

#include "config/resource_text.h"
#include "os/files.h"

#include <X11/Xlib.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool ask_server_for_color(void *display, const char *name, ResourceColor *out) {
    XColor color;
    if (!XParseColor(display, XDefaultColormap(display, XDefaultScreen(display)), name, &color))
        return false;
    *out = (ResourceColor){(uint8_t)(color.red >> 8), (uint8_t)(color.green >> 8),
                           (uint8_t)(color.blue >> 8)};
    return true;
}

// A file that is not there is no fault.
static bool read_if_there(Profile *profile, const char *path, size_t limit, Buffer *text) {
    Error error;
    if (!file_exists(path))
        return false;
    if (file_read(path, limit, text, &error))
        return true;
    buffer_printf(&profile->notices, "%s\n", error.text);
    return false;
}

static void load_resources(Profile *profile) {
    profile->resources = resources_default();
    // GLFW asks for this too, but it counts only before any other call of Xlib.
    XInitThreads();
    // It stays open: a server with no other client would reset, just as the window is being made.
    profile->display = XOpenDisplay(NULL);
    const ColorNames colors = {profile->display ? ask_server_for_color : NULL, profile->display};
    const char *database = profile->display ? XResourceManagerString(profile->display) : NULL;
    if (database)
        resources_read(&profile->resources,
                       (ResourceText){"xrdb -query", bytes_of_text(database), true, colors},
                       &profile->notices);

    const Path path = path_config("resources");
    Buffer text = {0};
    if (read_if_there(profile, path.text, RESOURCES_MAX_FILE_BYTES, &text))
        resources_read(&profile->resources,
                       (ResourceText){path.text, buffer_bytes(&text), false, colors},
                       &profile->notices);
    buffer_free(&text);
}

static void load_settings(Profile *profile) {
    profile->settings = settings_default();
    const Path path = path_state("settings");
    Buffer text = {0};
    Error error;
    if (read_if_there(profile, path.text, SETTINGS_MAX_FILE_BYTES, &text) &&
        !settings_parse(&profile->settings, path.text, buffer_bytes(&text), &profile->keep_file,
                        &error))
        buffer_printf(&profile->notices, "%s\n", error.text);
    else
        settings_write(&profile->settings, &profile->saved); // a damaged file is always replaced
    buffer_free(&text);
}

static const char *usual_name(const Profile *profile) {
    if (*profile->resources.identifier)
        return profile->resources.identifier;
    if (*profile->settings.name)
        return profile->settings.name;
    const struct passwd *user = getpwuid(getuid());
    const char *login = user ? user->pw_name : getenv("LOGNAME");
    return login ? login : "";
}

// The command line wins over a resource, and both win over what was remembered.
static void settle(Profile *profile, Request *request) {
    Options *options = &request->options;
    Resources *resources = &profile->resources;
    startup_choose_name(request, usual_name(profile), &profile->notices);
    if (!request_has(request, "-T") && resources->ttl >= 0)
        options->ttl = resources->ttl;
    if (!request_has(request, "-logo")) {
        memcpy(options->logo, resources->logo_file, sizeof options->logo);
        startup_expand_home(options->logo);
    }
    if (!request_has(request, "-geometry"))
        options->geometry = profile->settings.window;
    if (resources->volume < 0)
        resources->volume = profile->settings.volume;
    resources->show_man &= !options->kids;
    profile->options = *options;
}

int profile_open(Profile *profile, int argc, char **argv) {
    *profile = (Profile){0};
    Request request;
    const int status = startup_read(&request, PROGRAM_BZ, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    load_resources(profile);
    load_settings(profile);
    settle(profile, &request);
    startup_print(PROGRAM_BZ, &profile->notices);
    return STARTUP_GO_ON;
}

void profile_close(Profile *profile) {
    Buffer text = {0};
    settings_write(&profile->settings, &text);
    Error error;
    if (!profile->keep_file && strcmp(buffer_text(&text), buffer_text(&profile->saved)) != 0 &&
        !file_replace(path_state("settings").text, buffer_bytes(&text), &error))
        fprintf(stderr, "bz: settings are not saved: %s\n", error.text);
    buffer_free(&text);
    buffer_free(&profile->saved);
    buffer_free(&profile->notices);
    if (profile->display)
        XCloseDisplay(profile->display);
}
