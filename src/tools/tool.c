#include "tools/tool.h"

#include "base/arrays.h"
#include "draw/annotation-marks.h"
#include "draw/map-marks.h"
#include "draw/marker-marks.h"
#include "model/grid.h"
#include "session/arrange.h"
#include "session/force-drops.h"
#include "session/setting-up.h"
#include "tools/measuring.h"

enum {
  TURN_DEGREES = 15
};

const StTool *
st_tool_find(const char *spec, StId *detail)
{
  static const StTool *const tools[] = {
      &st_select_tool,     &st_terrain_tool,   &st_zone_tool,       &st_hole_tool,
      &st_calibrate_tool,  &st_label_tool,     &st_objective_tool,  &st_unit_tool,
      &st_hip_tool,        &st_fake_tool,      &st_entry_tool,      &st_ruler_tool,
      &st_sight_tool,      &st_artillery_tool, &st_marker_tool,     &st_arrow_tool,
      &st_phase_line_tool, &st_boundary_tool,  &st_entry_mark_tool, &st_exit_mark_tool,
      &st_free_text_tool,  &st_raise_tool,     &st_lower_tool,      &st_smooth_tool,
      &st_fit_tool};
  g_auto(GStrv) parts = g_strsplit(spec, ":", 2);

  for (guint i = 0; parts[0] && i < G_N_ELEMENTS(tools); i++) {
    gboolean needs_detail =
        tools[i] == &st_terrain_tool || tools[i] == &st_unit_tool || tools[i] == &st_marker_tool;

    if (g_str_equal(tools[i]->name, parts[0]) && needs_detail == (parts[1] != NULL)) {
      *detail = g_intern_string(parts[1]);
      return tools[i];
    }
  }
  return NULL;
}

static void
on_changed(StToolState *state)
{
  StRect damage = st_session_get_damage(state->session);

  if (damage.x0 <= damage.x1)
    st_picker_invalidate(state->picker);
}

/* An undo in mid-drag may have taken away what was held. */
static void
let_go(StToolState *state)
{
  g_clear_pointer(&state->grab, st_grab_free);
  g_clear_pointer(&state->stroke, st_brush_stroke_free);
}

void
st_tool_state_init(StToolState *state, StSession *session, const StToolHost *host, gpointer view)
{
  *state = (StToolState){
      g_object_ref(session),
      host,
      view,
      st_picker_new(st_session_get_document(session)),
      &st_select_tool,
      .brush = st_usual_brush(st_scenario_map(st_session_get_document(session)->scenario)),
      .snaps_to_corners = TRUE,
      .points = g_array_new(FALSE, FALSE, sizeof(StPoint))};
  g_signal_connect_swapped(session, "changed", G_CALLBACK(on_changed), state);
  g_signal_connect_swapped(session, "selection-changed", G_CALLBACK(let_go), state);
}

void
st_tool_state_clear(StToolState *state)
{
  g_signal_handlers_disconnect_by_data(state->session, state);
  let_go(state);
  g_array_unref(state->points);
  st_picker_free(state->picker);
  g_object_unref(state->session);
}

void
st_tool_state_reset(StToolState *state)
{
  g_array_set_size(state->points, 0);
  state->gesture = ST_GESTURE_NONE;
  let_go(state);
}

StDocument *
st_tool_document(const StToolState *state)
{
  return st_session_get_document(state->session);
}

StMap *
st_tool_map(const StToolState *state)
{
  return st_scenario_map(st_tool_document(state)->scenario);
}

StPiece *
st_tool_piece_at(const StToolState *state, StPoint at)
{
  const StCounter *counter = st_counter_layout_pick(state->host->get_counters(state), at);

  return counter && st_picker_allows(state->picker, counter->piece) ? (StPiece *)counter->piece
                                                                    : NULL;
}

StPoint
st_tool_snap(const StToolState *state, StPoint at, gboolean moving)
{
  const GPtrArray *selection = st_session_get_selection(state->session);
  gboolean counter = moving && selection->len > 0 && st_node_is_piece(selection->pdata[0]);
  StPoint corner =
      state->snaps_to_corners && !counter
          ? st_pick_corner(state->picker, at, (ST_PICK_PIXELS + 2) * state->host->get_pixel(state),
                           moving ? selection : NULL)
          : ST_NOWHERE;

  if (st_point_is_set(corner))
    return corner;
  return state->snaps_to_grid ? st_grid_snap(st_tool_map(state), at) : at;
}

static void
copy(StToolState *state, gboolean cut)
{
  g_autofree char *text = st_arrange_dup_copied(state->session);

  if (text)
    state->host->set_clipboard(state, text);
  if (text && cut)
    st_session_delete_selection(state->session);
}

static void
select_all(const StToolState *state)
{
  g_autoptr(GPtrArray) all = st_pick_dup_inside(state->picker, st_rect_grow((StRect){0}, INFINITY));

  st_session_select_all(state->session, all->pdata, all->len);
}

gboolean
st_tool_key(StToolState *state, StToolKey key, gboolean shift)
{
  if (key != ST_KEY_ESCAPE && st_document_view(st_tool_document(state)))
    return FALSE;
  if (key == ST_KEY_ESCAPE)
    state->host->switch_tool(state, "select");
  else if (key == ST_KEY_DELETE || key == ST_KEY_BACKSPACE)
    st_session_delete_selection(state->session);
  else if (key == ST_KEY_TURN_LEFT || key == ST_KEY_TURN_RIGHT)
    st_arrange_transform(state->session, (StPoint){0, 0},
                         key == ST_KEY_TURN_LEFT ? -TURN_DEGREES : TURN_DEGREES, 1, NULL);
  else if (key == ST_KEY_PAGE_UP || key == ST_KEY_PAGE_DOWN)
    st_arrange_restack(state->session, key == ST_KEY_PAGE_UP);
  else if (key == ST_KEY_DUPLICATE)
    st_arrange_duplicate(state->session);
  else if (key == ST_KEY_SELECT_ALL)
    select_all(state);
  else if (key == ST_KEY_COPY || key == ST_KEY_CUT)
    copy(state, key == ST_KEY_CUT);
  else if (key == ST_KEY_PASTE)
    state->host->paste(state);
  else
    return FALSE;
  return TRUE;
}

void
st_tool_drop(const StToolState *in_hand, StPoint at, const char *spec)
{
  StToolState state = *in_hand;

  if (st_document_view(st_tool_document(&state))) {
    StPiece *piece = st_setup_find(state.session, spec);

    if (piece && st_setup_may_place(state.session, piece))
      st_setup_put(state.session, piece, at, st_tool_piece_at(&state, at));
    return;
  }
  if (st_forces_drop_at(state.session, spec, at, st_tool_piece_at(&state, at)))
    return;

  const StTool *tool = st_tool_find(spec, &state.detail);

  if (tool == &st_unit_tool || tool == &st_hip_tool || tool == &st_fake_tool)
    tool->press(&state, at, 1, FALSE);
}

static void
trace_node(const StToolState *state, const StPen *pen, const GArray *names, const StNode *node)
{
  const StCounterLayout *counters = state->host->get_counters(state);

  if (st_node_is_piece(node)) {
    StPoint centre =
        st_counter_layout_centre(counters, st_position_find(counters->position, st_node_id(node)));

    if (st_point_is_set(centre))
      st_pen_box(pen, st_rect_grow(st_counter_layout_box(counters, centre), 4 * pen->point),
                 6 * pen->point);
  } else if (ST_IS(node, st_marker_element)) {
    if (st_marker_is_placed((const StMarker *)node))
      st_pen_box(
          pen, st_marker_box((const StMarker *)node, st_tool_map(state)->metres_per_cm, pen->point),
          3 * pen->point);
  } else if (ST_IS(node, st_label_element)) {
    st_pen_box(pen,
               st_rect_grow(st_label_box((const StLabel *)node, pen->point, names), 3 * pen->point),
               3 * pen->point);
  } else if (ST_IS(node, st_objective_element)) {
    st_pen_circle(pen, ((const StObjective *)node)->at, ((const StObjective *)node)->radius);
  } else if (st_edit_points(node)) {
    st_pen_path(pen, *st_edit_points(node), st_edit_is_ring(node));
  } else if (st_node_is_annotation(node)) {
    st_pen_box(
        pen,
        st_rect_grow(st_annotation_box((const StAnnotation *)node, pen->point), 3 * pen->point),
        3 * pen->point);
  }
}

void
st_tool_paint_selection(StToolState *state, const StPen *pen)
{
  const GPtrArray *selection = st_session_get_selection(state->session);
  g_autoptr(GArray) names = NULL;

  st_measure_paint_rings(state, pen);
  for (ST_POINTERS(const StNode, node, selection)) {
    if (!names && ST_IS(node, st_label_element))
      names = st_place_names_new(pen, st_node_enclosing(node, &st_map_element),
                                 state->host->get_counters(state), st_pen_visible(pen));
    trace_node(state, pen, names, node);
  }
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 2, 0);
}
