#include "rules/mode.h"

const Mode *const modes[] = {
    &mode_classic, &mode_party, &mode_teams, &mode_hill, &mode_survivor, &mode_rabbit,
};
const int mode_count = COUNT(modes);
