// store/draft_folder.h: the editor's unsaved work. A draft is an arena file whose last remark tells
// which file it is meant for. Each running editor has one of its own, and marks it as in use.
#ifndef BZ_STORE_DRAFT_FOLDER_H
#define BZ_STORE_DRAFT_FOLDER_H
#include "store/sketch_file.h"

// The second is in memory, for when the disk is full.
enum { DRAFT_FOLDERS = 2 };

typedef struct {
    uint32_t id;
    int folders[DRAFT_FOLDERS]; // open, and bearing the mark; or -1
    Buffer offered;             // ids
} Drafts;

// One that an editor has left behind.
typedef struct {
    uint32_t id;
    char when[sizeof "1999-05-01 20:00"];
    SketchFile file; // as that editor knew it; the path may be empty
    Sketch sketch;
} Draft;

void drafts_open(Drafts *drafts);
// Leaves the draft, if there is one, for a later editor.
void drafts_close(Drafts *drafts);

bool drafts_keep(Drafts *drafts, const SketchFile *file, const Sketch *sketch, Error *error);
void drafts_discard(const Drafts *drafts);

// The latest that has not been offered yet, of those for that file or, with NULL, of all.
bool drafts_offer(Drafts *drafts, const SketchFile *file, Draft *out);
// Both leave a draft alone that another editor has adopted meanwhile.
void drafts_adopt(Drafts *drafts, const Draft *draft);
void drafts_reject(const Draft *draft);
#endif
