/* Paints a game's timeline: a band of turns over a lane for each kind of mark. */
#pragma once

#include "draw/pen.h"
#include "review/time-axis.h"

typedef struct {
  const StGameIndex *index;
  const StTimeAxis *axis;
  double left; /* where the axis begins; the lanes' names lie before it */
  double height;
  gboolean dark;
} StTimelineLook;

/* How wide the names of the lanes are. */
double st_timeline_names_width(void);
StMarkKind st_timeline_lane_at(const StTimelineLook *look, double y);

void st_paint_timeline(cairo_t *cr, const StTimelineLook *look);
