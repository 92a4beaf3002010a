// view/input/steering.h: from the pointer, the driving keys, a stick or a thumb to throttle and
// turn. Whichever was last used has the tank, unless the player allows only one.
//
// Only the player's hand may steer by the pointer. To start from a standstill the pointer is put on
// the cross, but a window system may ignore that, or report it done and then carry on from the old
// place, as Xwayland, tablets and remote desktops do. So the first movement afterwards is judged.
#ifndef BZ_VIEW_INPUT_STEERING_H
#define BZ_VIEW_INPUT_STEERING_H
#include "config/preferences.h"
#include "rules/tank.h"

// As shares of the yellow circle's radius, and of a stick's travel.
#define STEERING_POINTER_DEAD_ZONE 0.09f
#define STEERING_STICK_DEAD_ZONE 0.2f
#define STEERING_THUMB_DEAD_ZONE 0.12f

typedef enum {
    GRIP_IN_HAND, // the pointer steers
    GRIP_CENTRED, // it should be on the cross, and has not moved since
    GRIP_ASTRAY,  // it is somewhere else, and steers once it has been brought to the cross
} Grip;

// What has become of the pointer since its place was last known.
typedef enum { WHEREABOUTS_KNOWN, WHEREABOUTS_OUTSIDE, WHEREABOUTS_LOST } Whereabouts;

// All zero is the pointer at the centre of the circle.
typedef struct {
    SteerBy allowed;
    Device device;
    Vec2 pointer, stick, thumb; // in radii from the centre, right and down
    Vec2 parked;                // where the pointer lay when another device took over
    Grip grip;
    Vec2 last_known; // the pointer's place, leaving aside reports that it is centred
    Whereabouts whereabouts;
    bool echo_due;      // such a report may yet come
    Key held[CONTROLS]; // by which key each control is held down
    float turning_s;    // for how long a key has been turning the tank
} Steering;

void steering_allow(Steering *steering, SteerBy allowed);

// The pointer has moved, by hand for all that the window knows.
void steering_point(Steering *steering, Vec2 offset);
// It is there by no doing of the player's. Returns whether it must be centred again.
bool steering_put(Steering *steering, Vec2 offset);
void steering_lose_pointer(Steering *steering, Whereabouts whereabouts);
// Call when asking the window to put the pointer on the cross.
void steering_centre(Steering *steering);

void steering_tilt(Steering *steering, Vec2 stick);
// A finger has the tank whatever is allowed, as a phone may have nothing else.
void steering_touch(Steering *steering, Vec2 thumb);
void steering_press(Steering *steering, Control control, Key key);
void steering_release(Steering *steering, Key key);
void steering_release_all(Steering *steering);
void steering_advance(Steering *steering, float elapsed_s);

// 1 while only `more` is held, -1 while only `less` is, and otherwise 0.
float steering_axis(const Steering *steering, Control less, Control more);
TankCommand steering_command(const Steering *steering);
#endif
