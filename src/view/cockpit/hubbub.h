// view/cockpit/hubbub.h: in a crowd, others are destroyed, come and go faster than anyone can
// read. Only now and then is one of those told, so that what concerns the player stays in sight.
#ifndef BZ_VIEW_COCKPIT_HUBBUB_H
#define BZ_VIEW_COCKPIT_HUBBUB_H
#include "view/cockpit/feed.h"

// Whether an event is to be left out of the feed. `reader` is whoever the view is of.
bool hubbub_drowns(const Feed *feed, const Event *event, const World *world, PlayerId reader,
                   int64_t now_ms);
#endif
