#include "rules/mode.h"

const Mode *const modes[] = {
    &mode_classic,
};
const int mode_count = COUNT(modes);
