/* Scales the tracing picture from two points and the distance between them. */
#include "tools/tool.h"

#include <glib/gi18n.h>

gboolean
st_calibrate_tool_finish(StToolState *state, const char *distance)
{
  gpointer underlay = st_node_child(st_tool_map(state), &st_underlay_element);
  const StPoint *ends = (const StPoint *)(gconstpointer)state->points->data;
  StLength length;

  if (!st_length_parse_typed(distance, ST_UNIT_METRE, &length) || length.amount <= 0)
    return FALSE;
  if (underlay && state->points->len == 2) {
    g_autoptr(StGrab) grab = st_grab_new(&underlay, 1);
    double metres = st_length_metres(length, st_tool_map(state)->metres_per_cm);

    st_grab_transform(
        grab, st_session_begin(state->session, _("Scale Picture"), NULL),
        (StTransform){.pivot = ends[0], .scale = metres / st_distance(ends[0], ends[1])});
    st_session_end(state->session);
  }
  return TRUE;
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  if (state->points->len == 2)
    st_tool_state_reset(state);
  if (state->points->len == 0 || !st_point_equal(g_array_index(state->points, StPoint, 0), at))
    g_array_append_val(state->points, at);
  return TRUE;
}

static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  if (state->points->len == 2)
    state->host->ask_distance(state);
}

static void
paint(StToolState *state, const StPen *pen)
{
  StPath ends = {(StPoint *)(gpointer)state->points->data, state->points->len};

  st_pen_path(pen, ends, FALSE);
  for (guint i = 0; i < ends.n; i++)
    st_pen_cross(pen, ends.points[i], 5 * pen->point);
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 1.5, 0);
}

static const char *
hint(const StToolState *state)
{
  return _("Click two points of the picture whose distance you know. The first stays where it is.");
}

const StTool st_calibrate_tool = {"calibrate", press, NULL, release,
                                  st_tool_key, paint, hint, "crosshair"};
