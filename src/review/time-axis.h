/* Which steps a timeline shows, and at which pixel. Each step has a slot of the same width. */
#pragma once

#include "review/game-index.h"

typedef struct {
  guint n_steps;
  double width; /* in pixels */

  /*< private >*/
  double first, span; /* in slots; a span of 0 is the whole game, however it grows */
} StTimeAxis;

double st_time_axis_slot(const StTimeAxis *axis);
/* Of the middle of the step's slot. It may lie outside the axis. */
double st_time_axis_x(const StTimeAxis *axis, guint step);
/* The nearest step of the game. */
guint st_time_axis_step_at(const StTimeAxis *axis, double x);
/* What a click at `x` in the lane of `mark` means: the turn that it is in, a mark close by, or else
 * the nearest step. */
guint st_time_axis_pick(const StTimeAxis *axis, const StGameIndex *index, StMarkKind mark,
                        double x);

/* The step at `x` stays there. */
void st_time_axis_zoom(StTimeAxis *axis, double factor, double x);
void st_time_axis_pan(StTimeAxis *axis, double pixels);
/* Pans if the step is out of sight. */
void st_time_axis_reveal(StTimeAxis *axis, guint step);
