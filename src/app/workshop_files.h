// app/workshop_files.h: keeps the editor's work safe. It carries out the wishes that touch a file,
// and has the draft follow each change. It needs no window.
#ifndef BZ_APP_WORKSHOP_FILES_H
#define BZ_APP_WORKSHOP_FILES_H
#include "store/draft_folder.h"
#include "view/editor/editor.h"

// At most so much of a run of changes is lost to a crash. The first is kept at once.
enum { DRAFT_EVERY_MS = 250, DRAFT_RETRY_MS = 2000 };

// Large: allocate it.
typedef struct {
    Editor *editor;
    SketchFile file;
    bool any_draft; // will do as an offer, for no file was named
    Drafts drafts;
    Draft offer;
    int kept_edition; // the editor's, when the draft was last right
    int64_t next_draft_ms;
    bool abandoned;
} WorkshopFiles;

// `name` is as for sketch_file_open. Close it only after success.
bool workshop_files_open(WorkshopFiles *files, const char *name, int64_t now_ms, Error *error);
void workshop_files_close(WorkshopFiles *files);

// Call it after each input, and now and then. It clears the wishes that it has dealt with, and
// WISH_LEAVE too if leaving would lose work.
void workshop_files_follow(WorkshopFiles *files);
// Brings the draft up to date at once. False, with the editor's `peril` set, if it cannot.
bool workshop_files_secure(WorkshopFiles *files);
#endif
