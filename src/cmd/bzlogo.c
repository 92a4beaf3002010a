// bzlogo: turns a picture into a logo or, with -preview, a logo into a picture.
#include "app/startup.h"
#include "base/language.h"
#include "logo/bzl.h"
#include "logo/raster.h"
#include "logo/trace.h"
#include "os/files.h"
#include "os/signals.h"
#include "store/image.h"
#include "store/logo_file.h"

#include <stdio.h>
#include <stdlib.h>

static bool preview(const BzlogoOptions *options, Error *error) {
    Logo logo;
    if (!logo_file_read(options->source, &logo, error))
        return false;
    Image image = raster_preview(&logo);
    signals_catch(); // from here on, Ctrl-C would leave a draft of the file behind
    const bool done = image_write_png(options->target, &image, error);
    image_free(&image);
    logo_free(&logo);
    return done;
}

static bool read_mask(const char *path, bool invert, Mask *mask, Error *error) {
    Image image;
    if (!image_read(path, &image, error))
        return false;
    const bool found = mask_find(&image, invert, mask);
    image_free(&image);
    return found ||
           FAIL(error, tr("%s: the picture is all of one colour, so it has no mark"), path);
}

static bool trace(const BzlogoOptions *options, const Mask *mask, Logo *logo, Error *error) {
    const int step = trace_mask(mask, options->step, logo);
    if (logo->count == 0)
        return FAIL(error, tr("%s: nothing of the mark is left at stepsize %d; try a smaller one"),
                    options->source, step);
    if (step > options->step)
        fprintf(stderr, tr("bzlogo: the picture is busy, so stepsize %d is used\n"), step);
    return true;
}

static bool write_logo(const char *path, const Logo *logo, Error *error) {
    Buffer text = {0};
    bzl_write(logo, &text);
    signals_catch();
    const bool done = file_save(path, buffer_bytes(&text), error);
    buffer_free(&text);
    return done;
}

static bool convert(const BzlogoOptions *options, Error *error) {
    Mask *mask = allocate(1, sizeof *mask);
    Logo logo = {0};
    if (options->left || options->right)
        logo.side = options->left ? LOGO_LEFT_SIDE : LOGO_RIGHT_SIDE;
    const bool done = read_mask(options->source, options->invert, mask, error) &&
                      trace(options, mask, &logo, error) &&
                      write_logo(options->target, &logo, error);
    if (done && mask->guess != MASK_SURE)
        fprintf(stderr, "bzlogo: %s\n",
                mask->guess == MASK_GUESSED_LIGHT
                    ? tr("the light parts are taken as the mark; -invert takes the others")
                    : tr("the dark parts are taken as the mark; -invert takes the others"));
    logo_free(&logo);
    free(mask);
    return done;
}

static bool run(const BzlogoOptions *options, Error *error) {
    if (file_same(options->source, options->target))
        return FAIL(error, tr("%s: this would write over the file that is read"), options->target);
    return options->preview ? preview(options, error) : convert(options, error);
}

int main(int argc, char **argv) {
    Config config;
    const int status = startup(&config, PROGRAM_BZLOGO, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    Error error;
    const bool done = run(&config.options.bzlogo, &error);
    if (!done)
        fprintf(stderr, "bzlogo: %s\n", error.text);
    config_free(&config);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
