// view/input/steering.h: from the pointer, the driving keys or a stick to throttle and turn.
// Whichever was last used has the tank.
#ifndef BZ_VIEW_INPUT_STEERING_H
#define BZ_VIEW_INPUT_STEERING_H
#include "config/keys.h"
#include "rules/tank.h"

// As shares of the yellow circle's radius, and of a stick's travel.
#define STEERING_POINTER_DEAD_ZONE 0.09f
#define STEERING_STICK_DEAD_ZONE 0.2f

// All zero is the pointer at the centre of the circle.
typedef struct {
    Device device;
    Vec2 pointer, stick; // in radii from the centre, right and down
    Vec2 parked;         // where the pointer lay when another device took over
    Key held[CONTROLS];  // by which key each control is held down
    float turning_s;     // for how long a key has been turning the tank
} Steering;

void steering_point(Steering *steering, Vec2 offset);
void steering_tilt(Steering *steering, Vec2 stick);
void steering_press(Steering *steering, Control control, Key key);
void steering_release(Steering *steering, Key key);
void steering_release_all(Steering *steering);
void steering_advance(Steering *steering, float elapsed_s);

// 1 while only `more` is held, -1 while only `less` is, and otherwise 0.
float steering_axis(const Steering *steering, Control less, Control more);
TankCommand steering_command(const Steering *steering);
#endif
