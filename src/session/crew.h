// session/crew.h: names and looks for robots.
#ifndef BZ_SESSION_CREW_H
#define BZ_SESSION_CREW_H
#include "base/random.h"
#include "session/party.h"

// A seat for the robot with this number, from 0, wearing one of the logos (which may be NULL).
SeatConfig crew_member(int number, RobotConfig robot, const Emblems *logos, Random *random);
// Puts a number behind a name, which is cut to leave room.
void crew_number_name(char out[NAME_BYTES], const char *name, int number);
#endif
