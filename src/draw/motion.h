/* The replay's current step part of the way through: a counter on its path, a shot in the air, a
 * shell that falls and bursts. `progress` runs from 0 to 1. */
#pragma once

#include "draw/counter-layout.h"
#include "draw/pen.h"
#include "model/replay.h"

gboolean st_step_has_motion(const StStep *step);

/* The position to show meanwhile: nobody is harmed yet, and the mover is on his way. The
 * caller frees it. This and the next need a current step that has motion. */
StPosition *st_motion_position_new(const StReplay *replay, double progress);
/* It goes over the counters of that position. */
void st_paint_motion(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                     double progress);
