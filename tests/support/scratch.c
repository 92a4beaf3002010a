#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for nftw
#include "support/scratch.h"

#include "support/check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

int scratch_make(void **state) {
    (void)state;
    static const char *const leading_out[] = {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "BZ_SCORE_DIR",
                                              "BZ_ID",          "DISPLAY",         "XENVIRONMENT"};
    for (int i = 0; i < COUNT(leading_out); i++)
        unsetenv(leading_out[i]);
    setenv("LC_ALL", "C", 1);
    char folder[] = "/tmp/bz-test-XXXXXX";
    return mkdtemp(folder) && setenv("HOME", folder, 1) == 0 ? 0 : -1;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_remove(void **state) {
    (void)state;
    const Path folder = scratch_path("");
    if (strncmp(folder.text, "/tmp/bz-test-", strlen("/tmp/bz-test-")) != 0)
        return -1;
    return nftw(folder.text, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

Path scratch_path(const char *name) {
    return path_format("%s/%s", getenv("HOME"), name);
}

Path scratch_write(const char *name, Bytes bytes) {
    const Path path = scratch_path(name);
    Error error;
    if (!file_replace(path.text, bytes, &error))
        fail_msg("%s", error.text);
    return path;
}

Buffer must_read(const char *path) {
    Buffer text = {0};
    Error error;
    if (!file_read(path, 1 << 24, &text, &error))
        fail_msg("%s", error.text);
    return text;
}

typedef struct {
    const char *start, *newline, *blank;
    bool zero_before, zero_after, cut_end;
} Form;

static void add_in_form(Buffer *out, const char *text, const Form *form) {
    for (; *text; text++) {
        buffer_add(out, "", form->zero_before);
        buffer_add(out, text, 1);
        buffer_add(out, "", form->zero_after);
    }
}

Buffer saved_form(const char *text, int form) {
    static const Form forms[SAVED_FORMS] = {
        {.newline = "\n"},
        {.newline = "\r\n"},
        {.newline = "\r"},
        {.newline = "\n", .start = "\xef\xbb\xbf"},
        {.newline = "\r\n", .start = "\xff\xfe", .zero_after = true},
        {.newline = "\n", .start = "\xfe\xff", .zero_before = true},
        {.newline = "\n", .blank = "\t"},
        {.newline = " \t\n  "},
        {.newline = "\n\n"},
        {.newline = "\n", .cut_end = true},
    };
    const Form *how = &forms[form];
    Buffer out = {0};
    buffer_printf(&out, "%s", how->start ? how->start : "");
    for (; *text && !(how->cut_end && strcmp(text, "\n") == 0); text++) {
        const char same[] = {*text, '\0'};
        const bool blank = *text == ' ' && how->blank;
        add_in_form(&out, *text == '\n' ? how->newline : blank ? how->blank : same, how);
    }
    return out;
}
