// support/pilot.h: a cockpit on a game that is staged by hand, with no window or engine.
#ifndef BZ_SUPPORT_PILOT_H
#define BZ_SUPPORT_PILOT_H
#include "session/visit.h"
#include "view/ui/ui.h"

enum { PILOT_ID = 1000 };

typedef struct {
    Cockpit cockpit;
    Snapshot snapshot;
    DrawList list;
    World *world;
    Player *me;
} Pilot;

// "ada" of the red team, alive at the middle of an empty field of 1000 m, and facing north, in a
// window of 1280x720. Every letter is 0.55 em wide.
Pilot *pilot_create(const VisitKind *kind);
void pilot_destroy(Pilot *pilot);

Player *pilot_add_player(Pilot *pilot, const char *name, Team team, Vec2 at);
void pilot_note(Pilot *pilot, Event event);
// Destroys a tank, and tells the cockpit.
void pilot_kill(Pilot *pilot, Player *victim, const Player *killer, Weapon weapon);

// Advances the cockpit in frames of 20 ms, and draws it.
void pilot_wait(Pilot *pilot, int duration_ms);
void pilot_input(Pilot *pilot, Input input);
// Presses and releases a key. A printable one also types its character, as at a window.
void pilot_tap(Pilot *pilot, Key key);
void pilot_type(Pilot *pilot, const char *text);
void pilot_point(Pilot *pilot, Vec2 at_px);
// Clicks on the first label that holds these words, which must be there.
void pilot_click(Pilot *pilot, const char *words);

Panel pilot_panel(const Pilot *pilot);
// The first label drawn that holds these words, or NULL.
const Label *pilot_label(const Pilot *pilot, const char *words);
// Takes the one order that must be waiting.
Order pilot_order(Pilot *pilot);
// Taps the key, which must give one order, of that kind, with no other waiting.
Order pilot_order_by(Pilot *pilot, Key key, OrderKind kind);
#endif
