#include "robot/tactics.h"

// clang-format off
const Tactic tactics[PICKUP_KINDS] = {
    //                 delivery        range  care  slack stand-off press hop keep-off
    [PICKUP_NONE]   = {DELIVERY_SIGHT, 1.0f,  1.0f, 0,    32,       0,    0,  0},
    [PICKUP_RAPID]  = {DELIVERY_SIGHT, 1.2f,  0.6f, 1,    45,       0,    0,  0},
    [PICKUP_LASER]  = {DELIVERY_SIGHT, 1.5f,  0.7f, 0,    70,       0,    0,  0},
    [PICKUP_SHOCK]  = {DELIVERY_WAVE,  0.9f,  0.3f, 0,    0,        0,    1,  30},
    [PICKUP_SHIELD] = {DELIVERY_SIGHT, 1.0f,  1.0f, 0,    20,       200,  0,  0},
    [PICKUP_CLOAK]  = {DELIVERY_SIGHT, 0.6f,  1.0f, 0,    45,       0,    0,  0},
    [PICKUP_SPEED]  = {DELIVERY_SIGHT, 1.0f,  1.0f, 0,    60,       0,    25, 0},
    [PICKUP_PIERCE] = {DELIVERY_RADAR, 0.9f,  1.0f, 0,    50,       0,    0,  0},
    [PICKUP_SPREAD] = {DELIVERY_SIGHT, 1.0f,  0.6f, 1,    40,       0,    0,  0},
    [PICKUP_HOMING] = {DELIVERY_SIGHT, 1.0f,  0.9f, 8,    45,       0,    0,  0},
    [PICKUP_BOUNCE] = {DELIVERY_BANK,  1.0f,  1.0f, 0,    32,       0,    0,  0},
    [PICKUP_WINGS]  = {DELIVERY_SIGHT, 1.0f,  1.0f, 0,    32,       200,  1,  0},
    [PICKUP_TINY]   = {DELIVERY_SIGHT, 1.0f,  1.0f, 0,    60,       0,    0,  0},
    [PICKUP_RAM]    = {DELIVERY_SIGHT, 1.2f,  0.8f, 0,    0,        50,   48, 70},
};
// clang-format on
