/* What the measuring tools share. */
#pragma once

#include "tools/measurements.h"
#include "tools/tool.h"

StMeasureInput *st_measure_input(const StToolState *state);
/* Says that the input has changed. It returns TRUE, as for handled input. */
gboolean st_measure_changed(const StToolState *state);

/* The true place of the counter there, unless Shift is held; or else the nearest on the table. */
StPoint st_measure_snap(const StToolState *state, StPoint at, gboolean shift);
/* Where a click would land, or unset. */
StPoint st_measure_pointer(const StToolState *state);
/* Escape, Delete or Backspace. */
gboolean st_measure_key_clears(StToolKey key);

/* The visible map, less its counters. */
StLabelSpace st_measure_label_space(const StToolState *state, const StPen *pen);
void st_measure_paint_note(const StPen *pen, StLabelSpace *space, StPoint at, const char *text,
                           StColour accent);
void st_measure_paint_dot(const StPen *pen, StPoint at, StColour colour);
/* Solid as far as it is clear, then dashed, with what blocks it outlined. */
void st_measure_paint_sight_line(const StPen *pen, StPoint eye, StPoint target,
                                 StObstacle obstacle);
/* Around the selected unit, whichever tool is in hand. */
void st_measure_paint_rings(const StToolState *state, const StPen *pen);
