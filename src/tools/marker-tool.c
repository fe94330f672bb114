/* Lays markers: a click puts a round one down, and a drag a line of wire or a box of anything
 * else. */
#include "tools/tool.h"

#include "draw/marker-marks.h"

#include <glib/gi18n.h>

enum {
  LEAST_DRAG_PIXELS = 14
};

static StPoint
snapped(const StToolState *state, StPoint at)
{
  return st_point_round(
      st_point_clamp(st_tool_snap(state, at, FALSE), st_map_bounds(st_tool_map(state))));
}

/* What the gesture would leave if it ended at `at`. */
static StMarker *
dup_marker(const StToolState *state, StPoint at)
{
  StMarker *marker = st_node_new(&st_marker_element);
  StPoint from = state->start, to = snapped(state, at);
  double least = LEAST_DRAG_PIXELS * state->host->get_pixel(state);

  marker->type = state->detail;
  if (state->gesture != ST_GESTURE_STROKE || st_distance(from, to) < least) {
    marker->piece.at = state->gesture == ST_GESTURE_STROKE ? from : to;
    return marker;
  }
  marker->points = st_path_new((StPoint[]){from, {to.x, from.y}, to, {from.x, to.y}}, 4);
  if (st_marker_is_line(marker) || MIN(fabs(to.x - from.x), fabs(to.y - from.y)) < least / 2) {
    marker->points.points[1] = to;
    marker->points.n = 2;
  }
  return marker;
}

/* A run of them take after the last. Smoke and wrecks are nobody's. */
static gpointer
find_owner(const StToolState *state, StMarker *marker)
{
  const StTerrain *type = st_ruleset_marker_type(st_tool_document(state)->rules, marker->type);
  const StNode *last = st_session_get_selected(state->session);
  StSide *side = st_session_get_side(state->session);

  if (ST_IS(last, st_marker_element) && ((const StMarker *)last)->type == marker->type) {
    marker->hidden = ((const StMarker *)last)->hidden;
    return last->parent;
  }
  return side && !(type && type->comes_from != ST_UNSET)
             ? (gpointer)side
             : (gpointer)st_tool_document(state)->scenario;
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  state->start = state->last = snapped(state, at);
  state->gesture = clicks == 1 ? ST_GESTURE_STROKE : ST_GESTURE_NONE;
  return TRUE;
}

static void
drag(StToolState *state, StPoint at)
{
  state->last = at;
}

static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  if (state->gesture != ST_GESTURE_STROKE)
    return;

  StMarker *marker = dup_marker(state, at);
  gpointer owner = find_owner(state, marker);

  st_edit_add(st_session_begin(state->session, _("Place Marker"), NULL), owner, marker);
  st_session_end(state->session);
  st_session_select(state->session, marker);
  st_tool_state_reset(state);
}

static void
paint(StToolState *state, const StPen *pen)
{
  StPoint at = state->gesture == ST_GESTURE_STROKE ? state->last : state->host->get_pointer(state);

  st_tool_paint_selection(state, pen);
  if (!st_point_is_set(at))
    return;

  g_autoptr(StNode) marker = &dup_marker(state, at)->piece.node;

  cairo_push_group(pen->cr);
  st_paint_marker(pen, (const StMarker *)marker, NULL, st_tool_map(state)->metres_per_cm);
  cairo_pop_group_to_source(pen->cr);
  cairo_paint_with_alpha(pen->cr, 0.6);
}

static const char *
hint(const StToolState *state)
{
  return _("Click to place one, or drag out its length or its area.");
}

const StTool st_marker_tool = {"marker",    press, drag, release,
                               st_tool_key, paint, hint, "crosshair"};
