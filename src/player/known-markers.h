/* What the markers that a side knows of mean for its plans. The map's analysis is shared among
 * sides and games, so it has none of them. */
#pragma once

#include "player/map-analysis.h"
#include "rules/battle.h"

typedef struct {
  StRoutes *routes; /* with wire, roadblocks and mines; NULL while there are none */
  guint8 *cover;    /* by waypoint, of foxholes and the like; NULL while there are none */

  /*< private >*/
  GArray *screens;   /* NULL while there are none */
  GArray *obstacles; /* of StObstacleMarker */
  guint64 seen;
} StKnownMarkers;

typedef enum {
  ST_MARKERS_SAME,
  ST_MARKERS_CHANGED,
  ST_MARKERS_REROUTED /* every StMobility of the old routes is gone */
} StMarkersChange;

/* It starts zeroed. `battle` is the side's own view. */
StMarkersChange st_known_markers_update(StKnownMarkers *known, const StMapAnalysis *analysis,
                                        const StBattle *battle);
void st_known_markers_clear(StKnownMarkers *known);

/* For st_known_markers_screen(). */
gboolean st_screens_hide(const GArray *screens, StPoint from, StPoint to);

/* As st_battle_screen(), with no slack. */
static inline gboolean
st_known_markers_screen(const StKnownMarkers *known, StPoint from, StPoint to)
{
  return known->screens && st_screens_hide(known->screens, from, to);
}

/* Whether the straight way runs into a marker that ends a move, as mines do. */
gboolean st_known_markers_endanger(const StKnownMarkers *known, const StBattle *battle,
                                   StPoint from, StPoint to);
