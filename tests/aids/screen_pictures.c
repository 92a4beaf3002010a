// screen_pictures LANGUAGE FOLDER: a picture of every screen in that language, at 640x480.
#include "gfx/fonts.h"
#include "gfx/offscreen.h"
#include "gfx/overlay.h"
#include "os/files.h"
#include "os/locale.h"
#include "store/image.h"
#include "support/screens.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>

static bool photograph(Offscreen *offscreen, Overlay *overlay, Pilot *pilot, const char *path,
                       Error *error) {
    const Camera camera = cockpit_camera(&pilot->cockpit, &pilot->snapshot);
    glClearColor(0.45f, 0.35f, 0.4f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    overlay_compose(overlay, &pilot->cockpit, &pilot->snapshot, &camera);
    overlay_draw(overlay);
    const Image image = {SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, (uint8_t *)offscreen_read(offscreen)};
    return image_write_png(path, &image, error);
}

int main(int argc, char **argv) {
    if (argc != 3 || !language_find(argv[1])) {
        fprintf(stderr, "usage: screen_pictures LANGUAGE FOLDER\n");
        return 2;
    }
    locale_open();
    language_use(language_find(argv[1]));
    Error error;
    Offscreen *offscreen = offscreen_create(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, &error);
    Overlay *overlay = offscreen ? overlay_create(&error) : NULL;
    Fonts *fonts = overlay ? fonts_create(&error) : NULL;
    bool done = fonts;
    for (const Screen *screen = screens; screen < screens + screen_count; screen++)
        for (int variant = 0; done && variant < screen->variants; variant++) {
            Pilot *pilot = screen_stage(screen, variant, TEXT_SIZE_NORMAL, fonts_ruler(fonts));
            const Path path = path_format("%s/%s-%d.png", argv[2], screen->name, variant);
            done = photograph(offscreen, overlay, pilot, path.text, &error);
            pilot_destroy(pilot);
        }
    if (!done)
        fprintf(stderr, "screen_pictures: %s\n", error.text);
    fonts_destroy(fonts);
    overlay_destroy(overlay);
    offscreen_destroy(offscreen);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
