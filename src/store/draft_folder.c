#include "store/draft_folder.h"

#include "base/lines.h"
#include "base/text.h"
#include "os/date.h"
#include "os/folder.h"
#include "rules/arena_text.h"

#include <dirent.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define TRAILER "# draft of " // then the file's own_hash, and its path

enum { ID_DIGITS = 8, MOST_ID = 0x3fffffff };

typedef struct {
    uint32_t id;
    int folder;
    struct timespec date;
} Entry;

// Empty if this system has no such folder.
static Path folder_path(int folder) {
    const char *memory = getenv("XDG_RUNTIME_DIR");
    if (folder == 0)
        return path_state("drafts");
    return memory && *memory == '/' ? path_format("%s/bz/drafts", memory) : (Path){""};
}

static Path draft_path(int folder, uint32_t id) {
    return path_format("%s/%0*" PRIx32 ".arena", folder_path(folder).text, ID_DIGITS, id);
}

static bool is_in_use(uint32_t id) {
    for (int folder = 0; folder < DRAFT_FOLDERS; folder++)
        if (folder_is_marked(folder_path(folder).text, id))
            return true;
    return false;
}

static void set_mark(Drafts *drafts, int folder) {
    if (drafts->folders[folder] < 0)
        drafts->folders[folder] = folder_open(folder_path(folder).text);
    folder_mark(drafts->folders[folder], drafts->id);
}

void drafts_open(Drafts *drafts) {
    *drafts = (Drafts){1 + randombytes_uniform(MOST_ID), .folders = {-1, -1}};
}

void drafts_close(Drafts *drafts) {
    for (int folder = 0; folder < DRAFT_FOLDERS; folder++)
        if (drafts->folders[folder] >= 0)
            close(drafts->folders[folder]);
    buffer_free(&drafts->offered);
}

// Whether the line begins with its words, whatever blanks stand between them.
static bool cut_trailer(char **line) {
    char words[] = TRAILER;
    for (char *rest = words; *rest;)
        if (!text_same(lines_cut_word(line), lines_cut_word(&rest)))
            return false;
    return true;
}

static SketchFile file_in_trailer(Bytes text) {
    SketchFile file = {.path = {""}};
    Lines lines;
    if (!lines_open(&lines, "", text, &(Error){0}))
        return file;
    for (char *line = NULL; (line = lines_next(&lines));) {
        if (!cut_trailer(&line))
            continue;
        const uint32_t own_hash = (uint32_t)strtoul(lines_cut_word(&line), NULL, 16);
        file = *line == '/' ? (SketchFile){path_format("%s", line), .own_hash = own_hash}
                            : (SketchFile){.path = {""}};
    }
    lines_close(&lines);
    return file;
}

// A path that would be read back as another is left out.
static void add_trailer(const SketchFile *file, Buffer *text) {
    Buffer trailer = {0};
    buffer_printf(&trailer, TRAILER "%0*" PRIx32 " %s", ID_DIGITS, file->own_hash, file->path.text);
    const SketchFile read = file_in_trailer(buffer_bytes(&trailer));
    const bool faithful = strcmp(read.path.text, file->path.text) == 0;
    buffer_printf(text, "\n%s\n", faithful ? buffer_text(&trailer) : TRAILER "0");
    buffer_free(&trailer);
}

static bool keep_in(Drafts *drafts, int folder, const Buffer *text, Error *error) {
    const Path path = draft_path(folder, drafts->id);
    if (!*folder_path(folder).text)
        return false;
    file_make_folders(path.text);
    set_mark(drafts, folder);
    return file_replace(path.text, buffer_bytes(text), error);
}

bool drafts_keep(Drafts *drafts, const SketchFile *file, const Sketch *sketch, Error *error) {
    Buffer text = {0};
    sketch_write(sketch, &text);
    add_trailer(file, &text);
    const bool kept = keep_in(drafts, 0, &text, error) || keep_in(drafts, 1, &text, &(Error){0});
    buffer_free(&text);
    return kept;
}

static void remove_draft(uint32_t id) {
    for (int folder = 0; folder < DRAFT_FOLDERS; folder++)
        if (*folder_path(folder).text)
            unlink(draft_path(folder, id).text);
}

void drafts_discard(const Drafts *drafts) {
    remove_draft(drafts->id);
}

static bool was_offered(const Drafts *drafts, uint32_t id) {
    for (size_t at = 0; at < drafts->offered.size; at += sizeof id)
        if (memcmp(drafts->offered.data + at, &id, sizeof id) == 0)
            return true;
    return false;
}

static bool is_later(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec >= b.tv_nsec;
}

static void find_latest(const Drafts *drafts, int folder, Entry *latest) {
    DIR *listing = opendir(folder_path(folder).text);
    if (!listing)
        return;
    for (const struct dirent *found = NULL; (found = readdir(listing));) {
        const uint32_t id = (uint32_t)strtoul(found->d_name, NULL, 16);
        struct stat status;
        if (id && stat(draft_path(folder, id).text, &status) == 0 && S_ISREG(status.st_mode) &&
            is_later(status.st_mtim, latest->date) && !was_offered(drafts, id) && !is_in_use(id))
            *latest = (Entry){id, folder, status.st_mtim};
    }
    closedir(listing);
}

static bool read_draft(const Entry *entry, Draft *out) {
    const Path path = draft_path(entry->folder, entry->id);
    Buffer text = {0};
    Error error;
    const bool read = file_read(path.text, ARENA_MAX_FILE_BYTES, &text, &error) &&
                      sketch_parse(&out->sketch, path.text, buffer_bytes(&text), &error);
    out->id = entry->id;
    out->file = file_in_trailer(buffer_bytes(&text));
    date_write(out->when, sizeof out->when, "%Y-%m-%d %H:%M", entry->date.tv_sec);
    buffer_free(&text);
    return read;
}

static bool is_for(const Draft *draft, const SketchFile *file) {
    const char *meant = draft->file.path.text;
    return !file || !*meant || strcmp(meant, file->path.text) == 0 ||
           file_same(meant, file->path.text);
}

bool drafts_offer(Drafts *drafts, const SketchFile *file, Draft *out) {
    for (;;) {
        Entry latest = {0};
        for (int folder = 0; folder < DRAFT_FOLDERS; folder++)
            find_latest(drafts, folder, &latest);
        if (!latest.id)
            return false;
        buffer_add(&drafts->offered, &latest.id, sizeof latest.id);
        if (read_draft(&latest, out) && is_for(out, file))
            return true;
    }
}

void drafts_adopt(Drafts *drafts, const Draft *draft) {
    if (is_in_use(draft->id))
        return;
    drafts->id = draft->id;
    for (int folder = 0; folder < DRAFT_FOLDERS; folder++)
        set_mark(drafts, folder);
}

void drafts_reject(const Draft *draft) {
    if (!is_in_use(draft->id))
        remove_draft(draft->id);
}
