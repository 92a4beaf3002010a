// store/sketch_file.h: the file that the arena editor works on.
#ifndef BZ_STORE_SKETCH_FILE_H
#define BZ_STORE_SKETCH_FILE_H
#include "os/files.h"
#include "view/editor/sketch.h"

typedef struct {
    Path path; // from the root
    bool exists;
    bool unnamed;      // nobody chose its name, so another will do if that is taken meanwhile
    uint32_t own_hash; // of the one text that may be replaced without keeping a copy; or 0
} SketchFile;

// `name` is a file, which need not be there yet, or the bare name of one of the player's arenas.
// A built-in name, seed:N or a .bzw gives the start for a new one, and NULL an empty field. `news`
// is left empty, or has something that the player should know.
bool sketch_file_open(SketchFile *file, const char *name, Sketch *sketch, Error *news,
                      Error *error);
// Whole or not at all. Whatever the file holds that this editor did not write, and could not, is
// first kept as FILE.1 or the next free number. `news` tells how it went.
bool sketch_file_save(SketchFile *file, const Sketch *sketch, Error *news);
// From now on it is saved under another name, in the same folder. The old file stays.
bool sketch_file_rename(SketchFile *file, const char *name, Error *error);
// Among the player's own arenas, where its name alone finds it.
bool sketch_file_is_at_home(const SketchFile *file);
// Without its folder or suffix.
Path sketch_file_name(const SketchFile *file);
#endif
