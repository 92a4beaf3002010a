// support/scratch.h: an empty folder for one test, and files as people save them.
#ifndef BZ_SUPPORT_SCRATCH_H
#define BZ_SUPPORT_SCRATCH_H
#include "os/files.h"

// cmocka's setup and teardown. The folder is $HOME, no variable leads bz out of it, and bz
// speaks English.
int scratch_make(void **state);
int scratch_remove(void **state);
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)

Path scratch_path(const char *name);
// Both fail the test if they cannot. The caller frees what was read.
Path scratch_write(const char *name, Bytes bytes);
Buffer must_read(const char *path);

// An ASCII file again, with CRLF, CR, a BOM, in UTF-16 of both orders, with tabs, with blanks
// around its lines, with blank lines, or with no last newline. The caller frees it.
enum { SAVED_FORMS = 10 };
Buffer saved_form(const char *text, int form);
#endif
