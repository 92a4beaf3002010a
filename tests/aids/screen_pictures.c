// screen_pictures LANGUAGE FOLDER [GADGET [WORD]]: a picture of every screen in that language, at
// 640x480 ("window") or on a gadget of support/gadgets.c; or of those with that word in their
// names.
#include "gfx/fonts.h"
#include "gfx/overlay.h"
#include "os/files.h"
#include "os/locale.h"
#include "store/image.h"
#include "support/screens.h"
#include "support/studio.h"

#include <stdio.h>
#include <stdlib.h>

static Studio open_studio(const Gadget *gadget) {
    if (!gadget)
        return studio_open(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX);
    return studio_open(gadget->width * (int)gadget->density, gadget->height * (int)gadget->density);
}

static bool photograph(Studio studio, Overlay *overlay, Pilot *pilot, const char *path,
                       Error *error) {
    studio.snapshot = &pilot->snapshot;
    studio.camera = cockpit_camera(&pilot->cockpit, &pilot->snapshot);
    renderer_draw(studio.renderer, studio_build(&studio));
    overlay_compose(overlay, &pilot->cockpit, &pilot->snapshot, &studio.camera);
    overlay_draw(overlay);
    const Image image = studio_read(&studio);
    return image_write_png(path, &image, error);
}

int main(int argc, char **argv) {
    const bool in_window = argc <= 3 || strcmp(argv[3], "window") == 0;
    const Gadget *gadget = in_window ? NULL : gadget_find(argv[3]);
    const char *word = argc > 4 ? argv[4] : "";
    if (argc < 3 || argc > 5 || !language_find(argv[1]) || (!in_window && !gadget)) {
        fprintf(stderr, "usage: screen_pictures LANGUAGE FOLDER [GADGET [WORD]]\n");
        return 2;
    }
    locale_open();
    language_use(language_find(argv[1]));
    Error error;
    Studio studio = open_studio(gadget);
    Overlay *overlay = overlay_create(&error);
    Fonts *fonts = overlay ? fonts_create(&error) : NULL;
    bool done = fonts;
    for (const Screen *screen = screens; screen < screens + screen_count; screen++)
        for (int variant = 0; done && variant < screen->variants; variant++) {
            const Path path = path_format("%s/%s-%d.png", argv[2], screen->name, variant);
            if (!strstr(strrchr(path.text, '/'), word) || (gadget && screen->place == NATIVE))
                continue;
            Pilot *pilot =
                screen_stage(screen, variant, TEXT_SIZE_NORMAL, gadget, fonts_ruler(fonts));
            done = photograph(studio, overlay, pilot, path.text, &error);
            pilot_destroy(pilot);
        }
    if (!done)
        fprintf(stderr, "screen_pictures: %s\n", error.text);
    fonts_destroy(fonts);
    overlay_destroy(overlay);
    studio_close(&studio);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
