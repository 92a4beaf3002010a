#include "session/crew.h"

#include "base/text.h"

#include <stdio.h>

static const char *const names[] = {"Rivet",  "Sprocket", "Gasket", "Piston", "Cog",    "Ratchet",
                                    "Dynamo", "Tappet",   "Anvil",  "Solder", "Magnet", "Gimbal"};

void crew_number_name(char out[NAME_BYTES], const char *name, int number) {
    char digits[12], stem[NAME_BYTES - 4];
    const int width = snprintf(digits, sizeof digits, "%d", number);
    text_clean(stem, sizeof stem, name, strlen(name));
    text_cut(stem, NAME_CHARACTERS - width);
    text_format(out, NAME_BYTES, "%s%s", stem, digits);
}

SeatConfig crew_member(int number, RobotConfig robot, const Emblems *logos, Random *random) {
    SeatConfig seat = {.peer.team = TEAM_GREEN, .robot = robot};
    const char *name = names[number % COUNT(names)];
    if (number < COUNT(names))
        text_format(seat.peer.name, sizeof seat.peer.name, "%s", name);
    else
        crew_number_name(seat.peer.name, name, number / COUNT(names) + 1);
    // One draw with logos or without, so that a seed gives the same game on every machine.
    const int choices = logos ? min_int(logos->added, EMBLEMS_MAX) : 0;
    const int choice = random_below(random, choices);
    seat.peer.logo = choices ? &logos->slots[choice] : NULL;
    return seat;
}
