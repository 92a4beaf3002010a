// robot/escape.c: a dash out of a place where the robot is stuck, or gets no shot.
#include "robot/mind.h"

#define ESCAPE_M 25.0f

void escape_begin(Robot *robot, float way_rad) {
    enum { TRIES = 12 };
    Driver *driver = &robot->life.driver;
    for (int i = 0; i < TRIES; i++) {
        const float spread_rad = PI * (float)(i + 2) / (TRIES + 1);
        const float try_rad = way_rad + random_between(&robot->random, -spread_rad, spread_rad);
        driver->escape_to = vec_along(robot->at, vec_from_angle(try_rad), ESCAPE_M);
        if (robot_can_drive(robot, driver->escape_to))
            break;
    }
    driver->escape_until = robot_after(robot, 5);
    robot->route.count = 0;
}
