#include "robot/skill.h"

#include "base/util.h"
#include "robot/robot.h"

// clang-format off
static const Skill skills[ROBOT_MAX_LEVEL] = {
    // cruise react  dodge  wait   error lead   range guided mines  jump   forage crafty wary
    {0.55f,   1.20f, 0.00f, 2.60f, 5.0f, 0.00f, 170,  0.00f, 0.00f, 0.00f, 25,    false, false},
    {0.65f,   1.05f, 0.15f, 2.20f, 4.0f, 0.30f, 165,  0.00f, 0.10f, 0.00f, 35,    false, false},
    {0.72f,   0.92f, 0.30f, 1.85f, 3.2f, 0.50f, 160,  0.00f, 0.20f, 0.15f, 45,    false, false},
    {0.78f,   0.80f, 0.42f, 1.55f, 2.6f, 0.65f, 150,  0.06f, 0.30f, 0.25f, 55,    true,  false},
    {0.84f,   0.70f, 0.55f, 1.30f, 2.1f, 0.78f, 140,  0.10f, 0.40f, 0.35f, 65,    true,  false},
    {0.90f,   0.60f, 0.68f, 1.00f, 1.6f, 0.87f, 135,  0.15f, 0.50f, 0.45f, 70,    true,  false},
    {0.95f,   0.50f, 0.80f, 0.75f, 1.1f, 0.94f, 130,  0.20f, 0.65f, 0.60f, 75,    true,  false},
    {1.00f,   0.41f, 0.90f, 0.55f, 0.7f, 0.98f, 125,  0.25f, 0.80f, 0.75f, 80,    true,  true},
    {1.00f,   0.33f, 0.96f, 0.38f, 0.4f, 1.00f, 125,  0.30f, 0.90f, 0.90f, 80,    true,  true},
    {1.00f,   0.25f, 1.00f, 0.25f, 0.2f, 1.00f, 125,  0.35f, 1.00f, 1.00f, 80,    true,  true},
};
// clang-format on

const Skill *skill_of_level(int level) {
    return &skills[clamp_int(level, 1, ROBOT_MAX_LEVEL) - 1];
}
