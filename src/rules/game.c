#include "rules/game.h"

const char *const game_kind_names[3] = {"open", "public", "private"};
