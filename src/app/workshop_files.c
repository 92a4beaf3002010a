#include "app/workshop_files.h"

#include "base/language.h"
#include "base/text.h"

#include <stdlib.h>

static void show_name(WorkshopFiles *files) {
    Editor *editor = files->editor;
    text_format(editor->name, sizeof editor->name, "%s", sketch_file_name(&files->file).text);
    editor->has_file = files->file.exists;
}

static void offer_draft(WorkshopFiles *files) {
    Draft *offer = &files->offer;
    if (!drafts_offer(&files->drafts, files->any_draft ? NULL : &files->file, offer))
        return;
    files->editor->asking = ASKING_DRAFT;
    files->editor->draft = &offer->sketch;
    error_format(&files->editor->about_draft, tr("A draft of %s was kept at %s."),
                 sketch_file_name(*offer->file.path.text ? &offer->file : &files->file).text,
                 offer->when);
}

static bool open_editor(WorkshopFiles *files, const char *name, int64_t now_ms, Error *error) {
    Sketch *sketch = allocate(1, sizeof *sketch);
    SketchFile file;
    Error news;
    const bool opened = sketch_file_open(&file, name, sketch, &news, error);
    if (opened) {
        editor_open(files->editor, sketch);
        files->file = file;
        files->editor->now_ms = now_ms;
        if (news.text[0])
            editor_tell(files->editor, false, "%s", news.text);
    }
    free(sketch);
    return opened;
}

bool workshop_files_open(WorkshopFiles *files, const char *name, int64_t now_ms, Error *error) {
    files->editor = editor_create();
    if (!open_editor(files, name, now_ms, error)) {
        editor_destroy(files->editor);
        return false;
    }
    files->any_draft = !name;
    files->kept_edition = files->editor->edition;
    drafts_open(&files->drafts);
    show_name(files);
    offer_draft(files);
    return true;
}

void workshop_files_close(WorkshopFiles *files) {
    drafts_close(&files->drafts);
    editor_destroy(files->editor);
}

// The draft's file is opened first, so that undo leads back to what that holds. If it has changed
// since the draft was begun, the draft's own_hash has saving keep a copy.
static void take_draft(WorkshopFiles *files) {
    const Draft *offer = &files->offer;
    if (*offer->file.path.text) {
        // An arena that was never saved has no claim on a name that another has taken meanwhile.
        const bool unnamed = !offer->file.own_hash && sketch_file_is_at_home(&offer->file);
        const bool opened =
            !unnamed && file_exists(offer->file.path.text) &&
            open_editor(files, offer->file.path.text, files->editor->now_ms, &(Error){0});
        files->file = offer->file;
        files->file.unnamed = unnamed;
        files->file.exists = opened;
    }
    drafts_adopt(&files->drafts, offer);
    editor_replace(files->editor, &offer->sketch);
    show_name(files);
}

static void rename_file(WorkshopFiles *files) {
    Error error;
    if (!sketch_file_rename(&files->file, files->editor->new_name, &error))
        editor_tell(files->editor, true, "%s", error.text);
    else if (!files->file.exists)
        editor_note_renamed(files->editor);
    show_name(files);
}

static bool save(WorkshopFiles *files) {
    Editor *editor = files->editor;
    Error news;
    if (!editor->verdict.playable) {
        editor_tell(editor, true, "%s",
                    tr("Not saved, as it could not be played. Mend what is marked; a draft is "
                       "kept meanwhile."));
        return false;
    }
    const bool saved = sketch_file_save(&files->file, &editor->sketch, &news);
    if (saved)
        editor_note_saved(editor);
    editor_tell(editor, !saved, "%s", news.text);
    show_name(files);
    return saved;
}

bool workshop_files_secure(WorkshopFiles *files) {
    Editor *editor = files->editor;
    Error error;
    if (files->kept_edition == editor->edition && !files->abandoned)
        return true;
    if (files->abandoned || !editor_is_unsaved(editor)) {
        drafts_discard(&files->drafts);
    } else if (!drafts_keep(&files->drafts, &files->file, &editor->sketch, &error)) {
        error_format(&editor->peril, tr("No draft can be kept, so do not quit yet. %s"),
                     error.text);
        files->next_draft_ms = editor->now_ms + DRAFT_RETRY_MS;
        return false;
    }
    editor->peril.text[0] = '\0';
    files->kept_edition = editor->edition;
    files->next_draft_ms = editor->now_ms + DRAFT_EVERY_MS;
    return true;
}

static bool take_wish(Editor *editor, Wish wish) {
    const bool wished = editor->wishes & wish;
    editor->wishes &= ~(unsigned)wish;
    return wished;
}

void workshop_files_follow(WorkshopFiles *files) {
    Editor *editor = files->editor;
    if (take_wish(editor, WISH_TAKE_DRAFT))
        take_draft(files);
    if (editor->wishes & WISH_DROP_DRAFT)
        drafts_reject(&files->offer);
    if (take_wish(editor, WISH_DROP_DRAFT) || take_wish(editor, WISH_PASS_DRAFT))
        offer_draft(files);
    if (take_wish(editor, WISH_RENAME))
        rename_file(files);
    const bool saves = take_wish(editor, WISH_SAVE);
    if (saves && !save(files))
        take_wish(editor, WISH_LEAVE);
    if (take_wish(editor, WISH_ABANDON)) {
        files->abandoned = true;
        editor->wishes |= WISH_LEAVE;
    }
    const bool due = editor->drag.hold.kind == DRAG_NONE && editor->now_ms >= files->next_draft_ms;
    if ((due || saves || editor->wishes) && !workshop_files_secure(files))
        take_wish(editor, WISH_LEAVE);
}
