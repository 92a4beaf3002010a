// view/ui/projector.h: the parts of the projector's screen, all of it to be read across a room.
#ifndef BZ_VIEW_UI_PROJECTOR_H
#define BZ_VIEW_UI_PROJECTOR_H
#include "view/ui/parts.h"

enum { FAR_SMALL = 20, FAR_BODY = 26, FAR_LARGE = 40, FAR_HUGE = 60 };
#define FAR_MARGIN 16.0f

// Which rows of a long table are shown now. The pages take turns.
typedef struct {
    int first, count;
    float pitch;
} FarPage;

// These are in leaderboard.c.
FarPage ui_far_page(const Ui *ui, int rows, float height);
bool ui_is_deserted(const Ui *ui);
void ui_leaderboard(const Ui *ui, Box column);

// A round's result, over the picture; in far_result.c. False if this screen saw no round end.
bool ui_far_result(const Ui *ui, Box room);
#endif
