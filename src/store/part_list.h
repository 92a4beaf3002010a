// store/part_list.h: lists the arenas and rule sets that come with bz, and those that were fetched.
#ifndef BZ_STORE_PART_LIST_H
#define BZ_STORE_PART_LIST_H
#include "session/repertoire.h"

// A built-in one's remark is the first in its file. The spare key is made once.
void part_list_read(Repertoire *repertoire);
#endif
