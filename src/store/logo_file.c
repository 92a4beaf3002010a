#include "store/logo_file.h"

#include "base/file_name.h"
#include "base/language.h"
#include "base/text.h"
#include "logo/bzl.h"
#include "logo/raster.h"
#include "os/folder.h"

#include <errno.h>
#include <stdlib.h>

Path logo_file_shipped(const char *file) {
    return path_shipped(path_format("logos/%s", file).text);
}

Path logo_file_own(const char *file) {
    return path_state(path_format("logos/%s", file).text);
}

static Path find_logo(const char *path) {
    if (!strchr(path, '/') && !file_is_regular(path)) {
        const Path file =
            path_format("%s%s", path, file_name_ends_in(path, LOGO_SUFFIX) ? "" : LOGO_SUFFIX);
        const Path places[] = {logo_file_shipped(file.text), logo_file_own(file.text)};
        for (int i = 0; i < COUNT(places); i++)
            if (file_is_regular(places[i].text))
                return places[i];
    }
    return path_format("%s", path);
}

bool logo_file_read(const char *path, Logo *out, Error *error) {
    const Path found = find_logo(path);
    Buffer file = {0};
    const bool done = file_read(found.text, BZL_MAX_BYTES, &file, error) &&
                      bzl_read(found.text, buffer_bytes(&file), out, error);
    buffer_free(&file);
    return done;
}

bool logo_file_load(const char *path, Emblem *out, Error *error) {
    Logo logo;
    if (!logo_file_read(path, &logo, error))
        return false;
    raster_emblem(&logo, out);
    logo_free(&logo);
    return true;
}

static void add_logo(const char *path, Emblems *out, EventQueue *notices) {
    Emblem emblem;
    Error error;
    if (!file_is_regular(path)) // opening a pipe would wait for ever
        event_notice(notices, tr("%s: this is not a file"), path);
    else if (logo_file_load(path, &emblem, &error))
        emblems_add(out, &emblem);
    else
        event_notice(notices, "%s", error.text);
}

void logo_file_load_all(Emblems *out, EventQueue *notices) {
    const char *chosen = getenv("BZ_LOGO_DIR");
    const Path folder = chosen && *chosen ? path_format("%s", chosen) : path_shipped("logos");
    FileNames files;
    if (!folder_list(folder.text, LOGO_SUFFIX, &files))
        event_notice(notices, tr("%s: %s, so robots wear no logos"), folder.text, tr_errno(errno));
    if (files.count > EMBLEMS_MAX)
        event_notice(notices, tr("%s: only the first %d logos are used"), folder.text, EMBLEMS_MAX);
    for (int i = 0; i < min_int(files.count, EMBLEMS_MAX); i++)
        add_logo(path_format("%s/%s", folder.text, files.each[i]).text, out, notices);
    file_names_free(&files);
}

// Its name has to go into the settings, and to find this file again from there.
static void exhibit(const char *folder, const char *file, Gallery *out) {
    GalleryLogo *logo = &out->logos[out->count];
    const Path path = path_format("%s/%s", folder, file), shipped = logo_file_shipped(file);
    text_format(logo->file, sizeof logo->file, "%s", file);
    text_clean(logo->title, sizeof logo->title, file, (size_t)file_name_stem_size(file));
    const bool hidden = file_exists(shipped.text) && !file_same(shipped.text, path.text);
    if (strcmp(logo->file, file) == 0 && *file != ' ' && !hidden && file_is_regular(path.text) &&
        logo_file_load(path.text, &logo->emblem, &(Error){0}))
        out->count++;
}

void logo_file_load_gallery(Gallery *out) {
    const Path folders[] = {logo_file_shipped(""), logo_file_own("")};
    for (const Path *folder = folders; folder < folders + COUNT(folders); folder++) {
        FileNames files;
        folder_list(folder->text, LOGO_SUFFIX, &files);
        for (int i = 0; i < files.count && out->count < GALLERY_MAX; i++)
            exhibit(folder->text, files.each[i], out);
        file_names_free(&files);
    }
}
