/* Finds what is on the map near a point, apart from counters. It passes over what is hidden or
 * locked. `pixel` is the ground that one covers. */
#pragma once

#include "draw/counters.h"
#include "model/document.h"

/* Stands for all counters in the sets of hidden and locked things; no terrain has such an id. */
#define ST_COUNTERS_LAYER (g_intern_static_string("all counters"))

typedef struct {
  const StDocument *document;
  GHashTable *hidden, *locked; /* sets of terrain ids */

  /*< private >*/
  GPtrArray *shapes;
  struct StSpatialIndex *index; /* made when it is first needed */
  guint searches;               /* since the terrain last changed */
} StPicker;

StPicker *st_picker_new(const StDocument *document);
void st_picker_free(StPicker *picker);
/* Call it whenever terrain changes. */
void st_picker_invalidate(StPicker *picker);

/* Whether its layer is neither hidden nor locked. */
gboolean st_picker_allows(const StPicker *picker, gconstpointer node);

/* The label, objective, edge of a zone or hole, or terrain that is drawn on top there, or NULL. */
StNode *st_pick_at(StPicker *picker, StPoint at, double pixel, const StCounterLayout *counters);
/* The top area there, or NULL. */
StShape *st_pick_area(StPicker *picker, StPoint at);
/* All that lies wholly inside the box, counters too. */
GPtrArray *st_pick_dup_inside(const StPicker *picker, StRect box);

/* These two see locked terrain too. */

/* The nearest corner within `reach` that is not of a node in `except`, or unset. */
StPoint st_pick_corner(StPicker *picker, StPoint at, double reach, const GPtrArray *except);
/* The bearing of the nearest road within `reach`, or NAN. */
double st_pick_road_bearing(StPicker *picker, StPoint at, double reach);
