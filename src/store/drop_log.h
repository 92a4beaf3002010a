// store/drop_log.h: bz.log, which tells who was dropped or invalidated. bz(6D) has it written at
// the end.
#ifndef BZ_STORE_DROP_LOG_H
#define BZ_STORE_DROP_LOG_H
#include "rules/event.h"

// All zero is empty.
typedef struct {
    Buffer lines;
} DropLog;

void drop_log_add(DropLog *log, const Event *event, const World *world);
// Adds to the file, if there is anything to tell.
bool drop_log_close(DropLog *log, Error *error);
#endif
