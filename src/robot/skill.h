// robot/skill.h: all that tells one level of robot from another. docs/robots.md describes them.
#ifndef BZ_ROBOT_SKILL_H
#define BZ_ROBOT_SKILL_H
#include <stdbool.h>

typedef struct {
    float cruise;        // its share of the tank's top speed
    float reaction_s;    // before it answers a missile, or sets off a mine
    float dodge_chance;  // that it notices a missile at all
    float hesitation_s;  // from a clear view of its target to the shot
    float aim_error_deg; // at most, to either side
    float lead;          // how much of the target's motion it allows for, from 0 to 1
    float range_m;       // where it opens fire: a long shot is easy to dodge
    float guided_chance; // that a reload brings a guided missile to mind
    float mine_chance;   // the same for mines
    float jump_chance;   // that it thinks of jumping a missile that it has noticed
    float forage_m;      // how far it goes out of its way for a crate
    bool crafty;         // hides to reload, jumps low walls, plans ahead, and answers pick-ups
    bool wary;           // counts its target's shots, lies in wait at corners, and expects mines
} Skill;

// A level out of range gives the nearest one.
const Skill *skill_of_level(int level);
#endif
