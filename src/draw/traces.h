/* What a run of steps, such as a turn or a whole game, leaves on the map. For a turn's picture:
 *
 *   StStepRange turn = st_replay_turn_range(replay, any step of it);
 *   g_autoptr(StTraces) traces = st_traces_new(replay, turn, ST_TRACE_ALL);
 *   st_paint_over_map(cr, box, point, replay, plan, traces);      (draw/scene.h)
 */
#pragma once

#include "draw/heat-map.h"
#include "model/replay.h"

typedef enum {
  ST_TRACE_TRAILS = 1 << 0,
  ST_TRACE_SHOTS = 1 << 1, /* a line from each firer to his target */
  ST_TRACE_HEAT = 1 << 2,
  ST_TRACE_IMPACTS = 1 << 3,
  ST_TRACE_ALL = 15
} StTraceLayers;

/* More would bury the map, so only the latest that differ are kept. The heat map counts all. */
#define ST_MOST_TRACES 600

typedef struct {
  const StStep *step;
  StPoint from, to; /* of a move or a shot; the aim and the impact of a shell */
  StColour colour;
} StTrace;

typedef struct {
  const StDocument *document;
  StStepRange range;
  StTraceLayers layers;
  GArray *trails, *shots, *impacts; /* of StTrace, in the order played */
  GPtrArray *pins;                  /* of StNote */
  StHeatMap *heat;                  /* NULL unless it was asked for */
} StTraces;

/* It leaves the replay at the range's last step, and borrows only its document. */
StTraces *st_traces_new(StReplay *replay, StStepRange range, StTraceLayers layers);
void st_traces_free(StTraces *traces);

/* They go under the counters. */
void st_paint_traces(const StPen *pen, const StTraces *traces);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTraces, st_traces_free)
