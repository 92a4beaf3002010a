#include "store/logo_picture.h"

#include "base/file_name.h"
#include "base/language.h"
#include "base/text.h"
#include "logo/bzl.h"
#include "logo/trace.h"
#include "store/image.h"
#include "store/logo_file.h"

#include <stdlib.h>

enum { TITLE_CHARACTERS = 20, TITLE_BYTES = LOGO_NAME_BYTES - 16 };

static bool read_mask(const char *path, bool invert, Mask *mask, Error *error) {
    Image image;
    if (!image_read(path, &image, error))
        return false;
    const bool found = mask_find(&image, invert, mask);
    image_free(&image);
    return found ||
           FAIL(error, tr("%s: the picture is all of one colour, so it has no mark"), path);
}

bool logo_picture_trace(const char *path, Tracing *tracing, Logo *logo, Error *error) {
    Mask *mask = allocate(1, sizeof *mask);
    const bool found = read_mask(path, tracing->invert, mask, error);
    if (found) {
        tracing->step = trace_mask(mask, tracing->step, logo);
        tracing->guess = mask->guess;
    }
    free(mask);
    return found &&
           (logo->count > 0 ||
            FAIL(error, tr("%s: nothing of the mark is left at stepsize %d; try a smaller one"),
                 path, tracing->step));
}

// The file's name without its suffix, and fit for a line of the settings.
static void title_of(const char *path, char title[TITLE_BYTES]) {
    const char *name = file_name_of(path);
    name += strspn(name, ". \t");
    text_clean(title, TITLE_BYTES, name, (size_t)file_name_stem_size(name));
    text_cut(title, TITLE_CHARACTERS);
    if (!*title)
        text_format(title, TITLE_BYTES, "logo");
}

static bool holds(const char *path, Bytes text) {
    Buffer held = {0};
    const bool same = file_is_regular(path) && file_read(path, text.size, &held, &(Error){0}) &&
                      held.size == text.size && memcmp(held.data, text.data, text.size) == 0;
    buffer_free(&held);
    return same;
}

// Under the first of TITLE, TITLE-2 and so on that is free, or that is this very logo.
static bool shelve(const char *title, Bytes text, char file[LOGO_NAME_BYTES], Error *error) {
    for (int copy = 1; copy <= GALLERY_MAX; copy++) {
        text_format(file, LOGO_NAME_BYTES, copy == 1 ? "%s" LOGO_SUFFIX : "%s-%d" LOGO_SUFFIX,
                    title, copy);
        const Path own = logo_file_own(file);
        if (file_exists(logo_file_shipped(file).text))
            continue;
        if (holds(own.text, text))
            return true;
        if (!file_exists(own.text))
            return file_replace(own.text, text, error);
    }
    return FAIL(error, tr("%s: there are too many logos of this name"), logo_file_own(title).text);
}

bool logo_picture_keep(const char *path, Tracing *tracing, char file[LOGO_NAME_BYTES],
                       Error *error) {
    if (file_exists(path) && !file_is_regular(path)) // opening a pipe would wait for ever
        return FAIL(error, tr("%s: this is not a file"), path);
    Logo logo = {0};
    Buffer text = {0};
    char title[TITLE_BYTES];
    title_of(path, title);
    bool done = file_name_ends_in(path, LOGO_SUFFIX)
                    ? logo_file_read(path, &logo, error)
                    : logo_picture_trace(path, tracing, &logo, error);
    if (done) {
        bzl_write(&logo, &text);
        done = shelve(title, buffer_bytes(&text), file, error);
    }
    buffer_free(&text);
    logo_free(&logo);
    return done;
}
