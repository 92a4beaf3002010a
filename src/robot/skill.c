#include "robot/skill.h"

#include "base/util.h"
#include "robot/robot.h"

// clang-format off
static const Skill skills[ROBOT_MAX_LEVEL] = {
    // cruise react  dodge  wait   error lead   range guided mines cover counts
    {0.55f,   1.20f, 0.00f, 2.50f, 5.0f, 0.00f, 170,  0.00f, 0,    false, false},
    {0.65f,   1.00f, 0.20f, 1.90f, 3.8f, 0.30f, 165,  0.00f, 1,    false, false},
    {0.72f,   0.85f, 0.35f, 1.40f, 2.9f, 0.55f, 155,  0.00f, 1,    false, false},
    {0.80f,   0.75f, 0.50f, 1.10f, 2.2f, 0.75f, 145,  0.08f, 1,    true,  false},
    {0.86f,   0.65f, 0.62f, 0.85f, 1.7f, 0.85f, 135,  0.12f, 2,    true,  false},
    {0.92f,   0.55f, 0.74f, 0.65f, 1.3f, 0.92f, 125,  0.16f, 2,    true,  false},
    {0.96f,   0.46f, 0.84f, 0.50f, 0.9f, 0.96f, 115,  0.20f, 2,    true,  false},
    {1.00f,   0.38f, 0.92f, 0.40f, 0.6f, 1.00f, 105,  0.25f, 2,    true,  true},
    {1.00f,   0.31f, 0.97f, 0.32f, 0.4f, 1.00f,  95,  0.30f, 2,    true,  true},
    {1.00f,   0.25f, 1.00f, 0.25f, 0.2f, 1.00f,  85,  0.35f, 2,    true,  true},
};
// clang-format on

const Skill *skill_of_level(int level) {
    return &skills[clamp_int(level, 1, ROBOT_MAX_LEVEL) - 1];
}
