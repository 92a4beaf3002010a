#include "robot/tactics.h"

// clang-format off
const Tactic tactics[PICKUP_KINDS] = {
    //                 delivery        range  slack stand-off presses keep-off
    [PICKUP_NONE]   = {DELIVERY_SIGHT, 1.0f,  0,    32,       false,  0},
    [PICKUP_RAPID]  = {DELIVERY_SIGHT, 1.2f,  1,    32,       true,   0},
    [PICKUP_LASER]  = {DELIVERY_SIGHT, 1.5f,  0,    70,       false,  0},
    [PICKUP_SHOCK]  = {DELIVERY_WAVE,  0.8f,  0,    0,        false,  30},
    [PICKUP_SHIELD] = {DELIVERY_SIGHT, 1.0f,  0,    20,       true,   0},
    [PICKUP_CLOAK]  = {DELIVERY_SIGHT, 0.35f, 0,    45,       false,  0},
    [PICKUP_SPEED]  = {DELIVERY_SIGHT, 1.0f,  0,    32,       false,  0},
    [PICKUP_PIERCE] = {DELIVERY_RADAR, 0.6f,  0,    50,       false,  0},
    [PICKUP_SPREAD] = {DELIVERY_SIGHT, 1.0f,  1,    25,       false,  0},
    [PICKUP_HOMING] = {DELIVERY_SIGHT, 1.0f,  8,    45,       false,  0},
    [PICKUP_BOUNCE] = {DELIVERY_BANK,  1.0f,  0,    32,       false,  0},
    [PICKUP_WINGS]  = {DELIVERY_SIGHT, 1.0f,  0,    32,       true,   0},
    [PICKUP_TINY]   = {DELIVERY_SIGHT, 1.0f,  0,    32,       true,   0},
    [PICKUP_RAM]    = {DELIVERY_SIGHT, 0.6f,  0,    0,        true,   70},
};
// clang-format on
