#include "tools/handles.h"

#include "session/arrange.h"

/* In pixels. Handles are left off where they would leave nothing else to take hold of. */
enum {
  KNOB_GAP = 20,
  LEAST_SHAPE = 24,
  LEAST_SIDE = 36,
  MOST_CORNERS = 300
};

static void
add(GArray *handles, StHandleKind kind, StPoint at, guint index)
{
  g_array_append_vals(handles, &(StHandle){kind, at, index}, 1);
}

static void
add_corners(GArray *handles, const StNode *shape, double pixel)
{
  StPath path = *st_edit_points(shape);

  for (guint i = 0; i < path.n; i++) {
    StPoint next = path.points[(i + 1) % path.n];

    add(handles, ST_HANDLE_CORNER, path.points[i], i);
    if ((i + 1 < path.n || st_edit_is_ring(shape)) &&
        st_distance(path.points[i], next) > LEAST_SIDE * pixel)
      add(handles, ST_HANDLE_MIDDLE, st_point_between(path.points[i], next, 0.5), i);
  }
}

static GArray *
dup_handles(const StToolState *state)
{
  GArray *handles = g_array_new(FALSE, FALSE, sizeof(StHandle));
  const StNode *subject = st_session_get_selected(state->session);
  double pixel = state->host->get_pixel(state);
  StRect bounds = st_arrange_bounds(state->session);
  double size = MAX(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0);

  if (!(size > 0))
    return handles;
  if (st_edit_points(subject) && st_edit_points(subject)->n <= MOST_CORNERS &&
      size > LEAST_SHAPE * pixel)
    add_corners(handles, subject, pixel);

  /* A picture often fills the view, which leaves no room outside it. */
  gboolean inside = ST_IS(subject, st_underlay_element) &&
                    MIN(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) > 8 * KNOB_GAP * pixel;

  bounds = st_rect_grow(bounds, (inside ? -KNOB_GAP : KNOB_GAP) * pixel);
  add(handles, ST_HANDLE_TURN, (StPoint){st_rect_centre(bounds).x, bounds.y0}, 0);
  add(handles, ST_HANDLE_SCALE, (StPoint){bounds.x1, bounds.y1}, 0);
  return handles;
}

StHandle
st_handle_at(const StToolState *state, StPoint at)
{
  g_autoptr(GArray) handles = dup_handles(state);
  double reach = (ST_PICK_PIXELS + 2) * state->host->get_pixel(state);
  StHandle nearest = {.kind = ST_HANDLE_NONE};

  for (guint i = 0; i < handles->len; i++) {
    if (st_distance(g_array_index(handles, StHandle, i).at, at) < reach) {
      nearest = g_array_index(handles, StHandle, i);
      reach = st_distance(nearest.at, at);
    }
  }
  return nearest;
}

StHandle
st_handle_next(const StToolState *state, StPoint at, int direction)
{
  g_autoptr(GArray) handles = dup_handles(state);
  StHandle here = st_handle_at(state, at);
  int n = (int)handles->len;

  for (int i = 0; i < n; i++)
    if (g_array_index(handles, StHandle, i).kind == here.kind &&
        g_array_index(handles, StHandle, i).index == here.index)
      return g_array_index(handles, StHandle, (i + direction + n) % n);
  return n > 0 ? g_array_index(handles, StHandle, 0) : here;
}

static void
paint_handle(const StPen *pen, StHandleKind kind)
{
  const StPoint centre = {0, 0};

  st_pen_circle(pen, centre, kind == ST_HANDLE_CORNER ? 3.5 : kind == ST_HANDLE_MIDDLE ? 2.8 : 8.5);
  if (kind == ST_HANDLE_CORNER)
    st_pen_fill_and_stroke(pen, ST_WHITE, ST_TOOL_ACCENT, 1.5);
  else
    st_pen_fill_and_stroke(pen, ST_TOOL_ACCENT, ST_WHITE, 1);
  if (kind == ST_HANDLE_TURN) {
    cairo_arc(pen->cr, 0, 0, 4.3, -G_PI / 8, 3 * G_PI / 2);
    st_pen_path(pen, (StPath){(StPoint[]){{-1.2, -6.4}, {1.2, -4.3}, {-1.2, -2.2}}, 3}, FALSE);
  } else if (kind == ST_HANDLE_SCALE) {
    st_pen_line(pen, (StPoint){-3.5, -3.5}, (StPoint){3.5, 3.5});
    st_pen_path(pen, (StPath){(StPoint[]){{-4, 0}, {-4, -4}, {0, -4}}, 3}, FALSE);
    st_pen_path(pen, (StPath){(StPoint[]){{4, 0}, {4, 4}, {0, 4}}, 3}, FALSE);
  }
  st_pen_stroke(pen, ST_WHITE, 1, 1.4);
}

void
st_handles_paint(const StToolState *state, const StPen *pen)
{
  g_autoptr(GArray) handles = dup_handles(state);

  for (guint i = 0; i < handles->len; i++) {
    StPen points = st_pen_enter_points(pen, g_array_index(handles, StHandle, i).at);

    paint_handle(&points, g_array_index(handles, StHandle, i).kind);
    cairo_restore(pen->cr);
  }
}
