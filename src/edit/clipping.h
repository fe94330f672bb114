/* Copies of things, to put into the same scenario or another. A clipping is a small scenario, so it
 * travels as ordinary XML. */
#pragma once

#include "edit/history.h"
#include "model/scenario.h"

/* Of the terrain, labels, objectives, zones and counters among the nodes. NULL if there are none.
 */
StScenario *st_clipping_new(const StScenario *source, gpointer *nodes, guint n);

/* Within a step of the history. Forces go to the side with the same id, or else to `usual`, or else
 * to a new one. They get free ids and HIP numbers. Returns the new nodes. */
GPtrArray *st_clipping_paste(const StScenario *clipping, StHistory *history, StScenario *into,
                             StSide *usual);
