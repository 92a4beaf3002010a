// view/input/shortcut.h: keys that are struck with Ctrl. The game leaves those to the desktop, and
// a window passes them on only when it is asked to.
#ifndef BZ_VIEW_INPUT_SHORTCUT_H
#define BZ_VIEW_INPUT_SHORTCUT_H
#include "config/keys.h"

enum { KEY_CTRL = 2 * KEY_SHIFT }; // is added to a key, as KEY_SHIFT is
#endif
