/* Explains the replay's current step on the map. */
#pragma once

#include "draw/counters.h"
#include "model/replay.h"

/* `layout` is of the replay's position after the step. */

/* Trails, lines, rings and areas, which go under the counters. */
void st_paint_overlay_ground(const StPen *pen, const StReplay *replay,
                             const StCounterLayout *layout, StLabelSpace *space);
/* Marks, dice and results, which go over them. */
void st_paint_overlay_cards(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                            StLabelSpace *space);

/* The ground that the step is about. Empty if it is about no place. */
StRect st_overlay_bounds(const StReplay *replay);
