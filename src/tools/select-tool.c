#include "session/arrange.h"
#include "tools/handles.h"

#include <glib/gi18n.h>

enum {
  SNAPPED_DEGREES = 15
};

/* Takes out `removed` corners at `index`, and puts `added` there if that is set. */
static void
splice_corners(StToolState *state, guint index, guint removed, StPoint added)
{
  StNode *shape = st_session_get_selected(state->session);
  const StPath *old = st_edit_points(shape);

  if (!old || index + removed > old->n)
    return;

  GArray *points = g_array_new(FALSE, FALSE, sizeof(StPoint));
  StNode *values = st_node_copy_values(shape);
  StPath *path = st_edit_points(values);

  g_array_append_vals(points, old->points, index);
  g_array_append_vals(points, &added, st_point_is_set(added));
  g_array_append_vals(points, old->points + index + removed, old->n - index - removed);
  st_path_clear(path);
  path->n = points->len;
  path->points = (gpointer)g_array_free(points, FALSE);
  st_history_change(st_session_begin(state->session, _("Reshape"), state), shape, values);
  st_session_end(state->session);
}

static void
take_hold(StToolState *state, StGesture gesture, StPoint handle)
{
  const GPtrArray *selection = st_session_get_selection(state->session);

  state->gesture = gesture;
  state->handle = handle;
  state->grab = st_grab_new(selection->pdata, selection->len);
}

static void
delete_corner(StToolState *state, guint index)
{
  const StNode *shape = st_session_get_selected(state->session);

  st_history_stop_merging(st_session_get_history(state->session));
  if (st_edit_points(shape) && st_edit_points(shape)->n > (st_edit_is_ring(shape) ? 3 : 2))
    splice_corners(state, index, 1, ST_NOWHERE);
}

static void
press_handle(StToolState *state, StHandle handle, int clicks)
{

  if (handle.kind == ST_HANDLE_TURN || handle.kind == ST_HANDLE_SCALE) {
    take_hold(state, handle.kind == ST_HANDLE_TURN ? ST_GESTURE_TURN : ST_GESTURE_SCALE, handle.at);
  } else if (handle.kind == ST_HANDLE_MIDDLE || clicks == 1) {
    state->gesture = handle.kind == ST_HANDLE_MIDDLE ? ST_GESTURE_NEW_CORNER : ST_GESTURE_CORNER;
    state->corner = handle.index + (handle.kind == ST_HANDLE_MIDDLE);
  } else {
    delete_corner(state, handle.index);
  }
}

/* The point of the thing that snapping puts on the grid: its place, or its corner nearest to hand.
 */
static StPoint
lead_point(gconstpointer node, StPoint hand)
{
  const StPath *path = st_edit_points(node);
  StPoint lead = path ? path->points[0] : st_edit_anchor(node);

  for (guint i = 1; path && i < path->n; i++)
    if (st_distance(path->points[i], hand) < st_distance(lead, hand))
      lead = path->points[i];
  return lead;
}

/* A counter in a stack is drawn beside its true place, and must leave from where it is drawn. */
static void
allow_for_stack(StToolState *state, gconstpointer node)
{
  const StCounterLayout *counters = state->host->get_counters(state);
  const StCounter *counter =
      st_node_is_piece(node) ? st_position_find(counters->position, st_node_id(node)) : NULL;

  if (counter && st_session_get_selected(state->session) == node) {
    StPoint drawn = st_counter_layout_centre(counters, counter);

    state->start.x -= round(drawn.x - counter->at.x);
    state->start.y -= round(drawn.y - counter->at.y);
  }
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  gpointer node = st_tool_piece_at(state, at);
  StHandle handle = node ? (StHandle){.kind = ST_HANDLE_NONE} : st_handle_at(state, at);

  st_tool_state_reset(state);
  st_history_stop_merging(st_session_get_history(state->session));
  state->start = state->last = at;
  if (handle.kind != ST_HANDLE_NONE) {
    press_handle(state, handle, clicks);
    return TRUE;
  }
  /* The picture lies under everything, so it moves only while it is the selection. */
  if (ST_IS(st_session_get_selected(state->session), st_underlay_element))
    node = st_session_get_selected(state->session);
  if (!node)
    node = st_pick_at(state->picker, at, state->host->get_pixel(state),
                      state->host->get_counters(state));
  if (shift && node)
    st_session_toggle(state->session, node);
  else if (!shift && !st_session_is_selected(state->session, node))
    st_session_select(state->session, node);
  if (node && !shift) {
    take_hold(state, ST_GESTURE_MOVE, lead_point(node, at));
    allow_for_stack(state, node);
  } else {
    state->gesture = ST_GESTURE_BAND;
  }
  return TRUE;
}

static void
drag_selection(StToolState *state, StPoint at)
{
  StTransform transform = {.pivot = st_rect_centre(st_grab_bounds(state->grab)), .scale = 1};
  const char *label = C_("an edit", "Move");

  if (state->gesture == ST_GESTURE_MOVE) {
    StPoint lead = st_tool_snap(
        state,
        (StPoint){state->handle.x + at.x - state->start.x, state->handle.y + at.y - state->start.y},
        TRUE);

    transform.shift = (StPoint){lead.x - state->handle.x, lead.y - state->handle.y};
  } else if (state->gesture == ST_GESTURE_TURN) {
    double step = state->snaps_to_grid ? SNAPPED_DEGREES : 1;

    transform.degrees = round(st_bearing(transform.pivot, at) / step) * step;
    label = _("Rotate");
  } else {
    transform.scale =
        fmax(st_distance(transform.pivot, at) / st_distance(transform.pivot, state->handle), 0.05);
    label = _("Scale");
  }
  st_grab_transform(state->grab, st_session_begin(state->session, label, state), transform);
  st_session_end(state->session);
}

static void
drag(StToolState *state, StPoint at)
{
  gboolean adding = state->gesture == ST_GESTURE_NEW_CORNER;

  state->last = at;
  if (state->grab) {
    drag_selection(state, at);
  } else if (adding || state->gesture == ST_GESTURE_CORNER) {
    splice_corners(state, state->corner, !adding, st_point_round(st_tool_snap(state, at, TRUE)));
    state->gesture = ST_GESTURE_CORNER;
  }
}

/* The side's own hip that the dragged unit lies on, or NULL. */
static StPiece *
hip_under_unit(const StToolState *state)
{
  const StPiece *unit = (const StPiece *)st_session_get_selected(state->session);
  double reach = state->host->get_counters(state)->size * 0.6;

  ST_EACH(StPiece, hip,
          state->gesture == ST_GESTURE_MOVE && ST_IS(unit, st_unit_element) ? unit->node.parent
                                                                            : NULL,
          st_hip_element)
    if (st_distance(hip->at, unit->at) < reach)
      return hip;
  return NULL;
}

static void
add_band_to_selection(StToolState *state, StRect band)
{
  g_autoptr(GPtrArray) nodes = st_pick_dup_inside(state->picker, band);
  const GPtrArray *before = st_session_get_selection(state->session);

  for (guint i = 0; i < before->len; i++)
    if (!g_ptr_array_find(nodes, before->pdata[i], NULL))
      g_ptr_array_add(nodes, before->pdata[i]);
  st_session_select_all(state->session, nodes->pdata, nodes->len);
}

static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  StPiece *hip = dragged ? hip_under_unit(state) : NULL;

  if (hip) {
    st_edit_transfer_unit(st_session_begin(state->session, C_("an edit", "Move"), state),
                          (StUnit *)st_session_get_selected(state->session), hip, ST_NOWHERE);
    st_session_end(state->session);
    st_session_select(state->session, hip);
  } else if (dragged && state->gesture == ST_GESTURE_BAND) {
    add_band_to_selection(state, st_rect_spanning(state->start, at));
  }
  st_history_stop_merging(st_session_get_history(state->session));
  st_tool_state_reset(state);
}

/* Jumping goes round a shape's handles, and Backspace on a corner deletes only that. */
static gboolean
take_handle_key(StToolState *state, StToolKey pressed)
{
  StPoint at = state->host->get_pointer(state);
  int direction = (pressed == ST_KEY_NEXT) - (pressed == ST_KEY_PREVIOUS);

  if (!st_edit_points(st_session_get_selected(state->session)) ||
      (direction == 0 && pressed != ST_KEY_BACKSPACE))
    return FALSE;

  StHandle handle = direction != 0 ? st_handle_next(state, at, direction) : st_handle_at(state, at);

  if (direction != 0 && handle.kind != ST_HANDLE_NONE)
    state->host->put_cursor(state, handle.at);
  else if (handle.kind == ST_HANDLE_CORNER)
    delete_corner(state, handle.index);
  else
    return FALSE;
  return TRUE;
}

static gboolean
key(StToolState *state, StToolKey pressed, gboolean shift)
{
  StRect bounds = st_arrange_bounds(state->session);
  StPoint way = {(pressed == ST_KEY_RIGHT) - (pressed == ST_KEY_LEFT),
                 (pressed == ST_KEY_DOWN) - (pressed == ST_KEY_UP)};
  /* A millimetre of table, or a centimetre. */
  double step = st_tool_map(state)->metres_per_cm * (shift ? 1 : 0.1);

  if (pressed == ST_KEY_ESCAPE)
    st_session_select(state->session, NULL);
  else if ((way.x != 0 || way.y != 0) && bounds.x0 <= bounds.x1)
    st_arrange_transform(state->session, (StPoint){way.x * step, way.y * step}, 0, 1, state);
  else
    return take_handle_key(state, pressed) || st_tool_key(state, pressed, shift);
  return TRUE;
}

static void
paint(StToolState *state, const StPen *pen)
{
  const StPiece *hip = hip_under_unit(state);

  st_tool_paint_selection(state, pen);
  st_handles_paint(state, pen);
  if (hip)
    st_pen_circle(pen, hip->at, state->host->get_counters(state)->size);
  else if (state->gesture == ST_GESTURE_BAND && !st_point_equal(state->start, state->last))
    st_pen_box(pen, st_rect_spanning(state->start, state->last), 0);
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 1.5, 4);
}

static const char *
hint(const StToolState *state)
{
  if (st_edit_points(st_session_get_selected(state->session)))
    return _("Drag a corner to move it or a dot to add one. Double-click a corner to delete it.");
  if (ST_IS(st_session_get_selected(state->session), st_underlay_element))
    return _("Drag to move the picture. Escape lets go of it.");
  return _("Click or drag a box to select; Shift adds. The wheel zooms and the right button pans.");
}

const StTool st_select_tool = {"select", press, drag, release, key, paint, hint, "default"};
