// support/stock.h: the arenas and rule sets that come with bz. Both fail the test if they cannot.
#ifndef BZ_SUPPORT_STOCK_H
#define BZ_SUPPORT_STOCK_H
#include "rules/arena.h"
#include "rules/rules.h"

enum { STOCK_ARENAS = 6 };
extern const char *const stock_arena_names[STOCK_ARENAS];

// A name, or seed:N.
void stock_arena(Arena *arena, const char *name);
Rules stock_rules(const char *name);
#endif
