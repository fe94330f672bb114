/* Fits the tracing picture to the table. Each pair of clicks takes a point of the picture to its
 * place, and leaves the earlier ones where they are: the first moves the picture, the second turns
 * and scales it, and the third stretches it. */
#include "draw/underlay.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

enum {
  MOST_PAIRS = 3
};

/* The frame with its origin at the first point and its axes to the others. Those that are not yet
 * given follow from the rest, so that two such frames differ in no more than they must. */
static cairo_matrix_t
frame_of(const StPoint *points, guint n)
{
  StPoint origin = points[0];
  StPoint across =
      n > 1 ? (StPoint){points[1].x - origin.x, points[1].y - origin.y} : (StPoint){1, 0};
  StPoint down = n > 2 ? (StPoint){points[2].x - origin.x, points[2].y - origin.y}
                       : (StPoint){-across.y, across.x};

  return (cairo_matrix_t){across.x, across.y, down.x, down.y, origin.x, origin.y};
}

/* The state's points are the places that are settled, and then the point of the picture in hand. */
static gboolean
fit(StToolState *state, StUnderlay *underlay, StPoint place)
{
  StPoint *points = (StPoint *)(gpointer)state->points->data;
  guint n = state->points->len;
  cairo_matrix_t matrix = st_underlay_get_matrix(underlay), from = frame_of(points, n);

  points[n - 1] = place;

  cairo_matrix_t to = frame_of(points, n);
  g_autoptr(StNode) values = st_node_copy_values(underlay);

  if (cairo_matrix_invert(&from) != CAIRO_STATUS_SUCCESS)
    return FALSE;
  cairo_matrix_multiply(&matrix, &matrix, &from);
  cairo_matrix_multiply(&matrix, &matrix, &to);
  if (!st_underlay_set_matrix((StUnderlay *)values, &matrix))
    return FALSE;
  st_history_change(st_session_begin(state->session, _("Fit Picture"), NULL), underlay,
                    g_steal_pointer(&values));
  st_session_end(state->session);
  return TRUE;
}

/* `corner` counts the pairs that are done. */
static gboolean
has_point_in_hand(const StToolState *state)
{
  return state->points->len > state->corner;
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StUnderlay *underlay = st_node_child(st_tool_map(state), &st_underlay_element);

  state->corner = MIN(state->corner, state->points->len);
  if (!underlay)
    return FALSE;
  if (!has_point_in_hand(state)) {
    g_array_append_val(state->points, at);
  } else if (!fit(state, underlay, st_tool_snap(state, at, FALSE))) {
    g_array_set_size(state->points, state->corner);
    st_session_notify(
        state->session,
        _("That would flatten or mirror the picture. Choose a point farther from the others."));
  } else if (++state->corner == MOST_PAIRS) {
    state->host->switch_tool(state, "select");
  }
  return TRUE;
}

static gboolean
key(StToolState *state, StToolKey key, gboolean shift)
{
  if (key != ST_KEY_BACKSPACE && key != ST_KEY_DELETE)
    return st_tool_key(state, key, shift);
  g_array_set_size(state->points, MIN(state->corner, state->points->len));
  return TRUE;
}

static void
paint(StToolState *state, const StPen *pen)
{
  const StPoint *points = (const StPoint *)(gconstpointer)state->points->data;
  StPoint pointer = state->host->get_pointer(state);

  for (guint i = 0; i < state->points->len; i++) {
    st_pen_cross(pen, points[i], 5 * pen->point);
    if (i < state->corner)
      st_pen_circle(pen, points[i], 8 * pen->point);
  }
  if (has_point_in_hand(state) && st_point_is_set(pointer))
    st_pen_line(pen, points[state->points->len - 1], pointer);
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 1.5, 0);
}

static const char *
hint(const StToolState *state)
{
  if (has_point_in_hand(state))
    return _("Click where it belongs on the table.");
  if (state->points->len == 0)
    return _("Click a point of the picture, such as a crossroads.");
  return state->points->len == 1 ? _("Click a second point of the picture, far from the first.")
                                 : _("Escape finishes. If the picture is skewed, click a third "
                                     "point, away to one side.");
}

const StTool st_fit_tool = {"fit", press, NULL, NULL, key, paint, hint, "crosshair"};
