// view/stage/sky.h: all that is too far away to come any nearer.
#ifndef BZ_VIEW_STAGE_SKY_H
#define BZ_VIEW_STAGE_SKY_H
#include "view/stage/painter.h"

// The usual evening, and the red one that is seen from a guided missile.
extern const Weather weather_dusk, weather_alarm;

// The graded sky with its sun, moon, stars and clouds, and three ranges of mountains.
void paint_sky(Painter *painter);
#endif
