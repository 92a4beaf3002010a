// store/image_outline.h: what a picture file is, and whether all of it is there. gdk-pixbuf does
// not tell: it is made for viewers, and shows what it can of a file that is cut short.
#ifndef BZ_STORE_IMAGE_OUTLINE_H
#define BZ_STORE_IMAGE_OUTLINE_H
#include "base/bytes.h"
#include "base/error.h"

typedef struct {
    const char *format; // as people write it; gdk-pixbuf's name is the same in lower case
    size_t size;        // the first picture ends within so many bytes
    bool scalable;
    double gamma; // of a PNG that states its own, which gdk-pixbuf passes over; or 0
    // Only in a GIF, whose first frame may cover just a part of its screen.
    size_t frame_at; // where the frame's left, top, width and height are in the file
    bool frame_opaque;
} ImageOutline;

// An error gives `name` and the cause.
bool image_outline(const char *name, Bytes file, ImageOutline *out, Error *error);
#endif
