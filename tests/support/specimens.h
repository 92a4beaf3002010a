// support/specimens.h: a record of every type, with and without the fields that may be left out.
#ifndef BZ_SUPPORT_SPECIMENS_H
#define BZ_SUPPORT_SPECIMENS_H
#include "proto/record.h"

typedef struct {
    Record record;
    const char *fields; // what docs/protocol.md makes of it, as a line of support/shark.h
} Specimen;

extern const Specimen specimens[];
extern const int specimen_count;
#endif
