/* Goals on the map, in their side's colour: a second ring round what is to be held, arrows along
 * an edge to exit by, and brackets round a unit to destroy. A secret goal's lines are dashed. */
#pragma once

#include "draw/counters.h"
#include "draw/lettering.h"

/* These lie under the counters. */
void st_paint_goals(const StPen *pen, const StCounterLayout *counters);
/* With how far each has got, where there is room. */
void st_paint_goal_names(const StPen *pen, const StCounterLayout *counters, const StRuleset *rules,
                         StLabelSpace *space);
