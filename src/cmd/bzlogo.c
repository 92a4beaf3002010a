// bzlogo: turns a picture into a logo or, with -preview, a logo into a picture.
#include "app/startup.h"
#include "base/language.h"
#include "logo/bzl.h"
#include "logo/raster.h"
#include "os/files.h"
#include "os/signals.h"
#include "store/image.h"
#include "store/logo_file.h"
#include "store/logo_picture.h"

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

static bool write_logo(const char *path, const Logo *logo, Error *error) {
    Buffer text = {0};
    bzl_write(logo, &text);
    signals_catch();
    const bool done = file_save(path, buffer_bytes(&text), error);
    buffer_free(&text);
    return done;
}

static bool convert(const BzlogoOptions *options, Error *error) {
    Tracing tracing = {options->step, .invert = options->invert};
    Logo logo = {0};
    if (options->left || options->right)
        logo.side = options->left ? LOGO_LEFT_SIDE : LOGO_RIGHT_SIDE;
    const bool done = logo_picture_trace(options->source, &tracing, &logo, error) &&
                      write_logo(options->target, &logo, error);
    if (done && tracing.step > options->step)
        fprintf(stderr, tr("bzlogo: the picture is busy, so stepsize %d is used\n"), tracing.step);
    if (done && tracing.guess != MASK_SURE)
        fprintf(stderr, "bzlogo: %s\n",
                tracing.guess == MASK_GUESSED_LIGHT
                    ? tr("the light parts are taken as the mark; -invert takes the others")
                    : tr("the dark parts are taken as the mark; -invert takes the others"));
    logo_free(&logo);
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
