// store/logo_file.h: finds logo files and reads them.
#ifndef BZ_STORE_LOGO_FILE_H
#define BZ_STORE_LOGO_FILE_H
#include "logo/gallery.h"
#include "logo/logo.h"
#include "os/files.h"
#include "rules/event.h"

#define LOGO_SUFFIX ".bzl"

// Where a logo of this file name is if it comes with bz, and if it is one of the player's own.
Path logo_file_shipped(const char *file);
Path logo_file_own(const char *file);

// Reads a .bzl file. If there is no such file, a bare name such as "star" finds a shipped logo, or
// else one of the player's own. After success the caller frees the logo.
bool logo_file_read(const char *path, Logo *out, Error *error);
// The same, made into an emblem.
bool logo_file_load(const char *path, Emblem *out, Error *error);

// Adds the robots' logos in the order of their names: the .bzl files in $BZ_LOGO_DIR, or else the
// shipped ones. A broken file, or a folder that cannot be read, costs one notice and nothing more.
void logo_file_load_all(Emblems *out, EventQueue *notices);
// Adds the shipped logos and then the player's own, as many as fit. A broken one is left out.
void logo_file_load_gallery(Gallery *out);
#endif
