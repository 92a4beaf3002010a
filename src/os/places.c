// os/places.c: where the files are that come with bz, and those that it keeps for its user.
#include "os/files.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

// Empty if the system does not tell.
static Path program_path(void) {
    Path path = {{0}};
    return readlink("/proc/self/exe", path.text, sizeof path.text - 1) < 0 ? (Path){""} : path;
}

// False once it is at the root, which it leaves empty.
static bool go_up(Path *path) {
    char *slash = strrchr(path->text, '/');
    if (slash)
        *slash = '\0';
    return slash != NULL;
}

Path path_shipped(const char *name) {
    const char *chosen = getenv("BZ_DATA_DIR");
    if (chosen && *chosen)
        return path_format("%s/%s", chosen, name);
    Path folder = program_path();
    if (!*folder.text)
        return path_format("%s", name);
    // build/bz finds the checkout, and bin/bz finds share/bz.
    while (go_up(&folder)) {
        if (file_exists(path_format("%s/data/rules", folder.text).text))
            return path_format("%s/%s", folder.text, name);
        if (file_exists(path_format("%s/share/bz/data", folder.text).text))
            return path_format("%s/share/bz/%s", folder.text, name);
    }
    return path_format("/usr/share/bz/%s", name);
}

Path path_built(const char *name) {
    for (Path folder = program_path(); go_up(&folder);)
        if (file_exists(path_format("%s/libbz.a", folder.text).text))
            return path_format("%s/%s", folder.text, name);
    return path_shipped(name);
}

static Path path_of_user(const char *variable, const char *below_home, const char *name) {
    const char *folder = getenv(variable), *home = getenv("HOME");
    if (folder && *folder == '/')
        return path_format("%s/bz/%s", folder, name);
    struct passwd entry, *user = NULL;
    char room[4096];
    if (!home || !*home) {
        getpwuid_r(getuid(), &entry, room, sizeof room, &user);
        home = user ? user->pw_dir : "";
    }
    return path_format("%s/%s/bz/%s", home, below_home, name);
}

Path path_state(const char *name) {
    return path_of_user("XDG_STATE_HOME", ".local/state", name);
}

Path path_config(const char *name) {
    return path_of_user("XDG_CONFIG_HOME", ".config", name);
}
