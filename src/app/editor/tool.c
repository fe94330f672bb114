#include "app/editor/tool.h"

#include "app/editor/arrange.h"
#include "app/editor/forces/force-drops.h"
#include "app/editor/measure/measure.h"
#include "app/editor/underlay.h"
#include "draw/map-marks.h"
#include "model/grid.h"

#include <string.h>

const StTool *
st_tool_find(const char *spec, StId *detail)
{
  static const StTool *const tools[] = {
      &st_select_tool, &st_terrain_tool,   &st_zone_tool, &st_hole_tool, &st_calibrate_tool,
      &st_label_tool,  &st_objective_tool, &st_unit_tool, &st_hip_tool,  &st_fake_tool};
  g_auto(GStrv) parts = g_strsplit(spec, ":", 2);

  for (const StTool *const *tool = st_measure_tools; parts[0] && *tool; tool++) {
    if (g_str_equal((*tool)->name, spec)) {
      *detail = NULL;
      return *tool;
    }
  }
  for (guint i = 0; parts[0] && i < G_N_ELEMENTS(tools); i++) {
    gboolean needs_detail = tools[i] == &st_terrain_tool || tools[i] == &st_unit_tool;

    if (g_str_equal(tools[i]->name, parts[0]) && needs_detail == (parts[1] != NULL)) {
      *detail = g_intern_string(parts[1]);
      return tools[i];
    }
  }
  return NULL;
}

void
st_tool_state_reset(StToolState *state)
{
  g_array_set_size(state->points, 0);
  state->gesture = ST_GESTURE_NONE;
  g_clear_pointer(&state->grab, st_grab_free);
  gtk_widget_queue_draw(GTK_WIDGET(state->canvas));
}

StDocument *
st_tool_document(const StToolState *state)
{
  return st_session_get_document(state->session);
}

StPiece *
st_tool_piece_at(const StToolState *state, StPoint at)
{
  const StCounter *counter = st_counter_layout_pick(st_canvas_get_counters(state->canvas), at);

  return counter && st_picker_allows(state->picker, counter->piece) ? (StPiece *)counter->piece
                                                                    : NULL;
}

StPoint
st_tool_snap(const StToolState *state, StPoint at, gboolean moving)
{
  const GPtrArray *selection = st_session_get_selection(state->session);
  gboolean counter = moving && selection->len > 0 && st_node_is_piece(selection->pdata[0]);
  StPoint corner = state->snaps_to_corners && !counter
                       ? st_pick_corner(state->picker, at,
                                        (ST_PICK_PIXELS + 2) * st_canvas_get_pixel(state->canvas),
                                        moving ? selection : NULL)
                       : ST_NOWHERE;

  if (st_point_is_set(corner))
    return corner;
  return state->snaps_to_grid ? st_grid_snap(st_scenario_map(st_tool_document(state)->scenario), at)
                              : at;
}

void
st_tool_switch(const StToolState *state, const char *spec)
{
  gtk_widget_activate_action(GTK_WIDGET(state->canvas), "editor.tool", "s", spec);
}

gboolean
st_tool_key(gpointer data, guint key, GdkModifierType modifiers)
{
  StToolState *state = data;

  if (key == GDK_KEY_Escape)
    st_tool_switch(state, "select");
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
    st_session_delete_selection(state->session);
  else
    return st_arrange_key(state, key, modifiers);
  return TRUE;
}

void
st_tool_drop(gpointer data, StPoint at, const char *spec)
{
  StToolState state = *(const StToolState *)data;

  if (st_forces_drop_at(state.session, spec, at, st_tool_piece_at(&state, at)))
    return;

  const StTool *tool = st_tool_find(spec, &state.detail);

  if (tool == &st_unit_tool || tool == &st_hip_tool || tool == &st_fake_tool)
    tool->handler.press(&state, at, 1, 0);
}

static void
trace_node(const StToolState *state, const StPen *pen, const GArray *names, const StNode *node)
{
  const StCounterLayout *counters = st_canvas_get_counters(state->canvas);

  if (st_node_is_piece(node)) {
    StPoint centre =
        st_counter_layout_centre(counters, st_position_find(counters->position, st_node_id(node)));

    if (st_point_is_set(centre))
      st_pen_box(pen, st_rect_grow(st_counter_layout_box(counters, centre), 4 * pen->point),
                 6 * pen->point);
  } else if (ST_IS(node, st_label_element)) {
    st_pen_box(pen,
               st_rect_grow(st_label_box((const StLabel *)node, pen->point, names), 3 * pen->point),
               3 * pen->point);
  } else if (ST_IS(node, st_objective_element)) {
    st_pen_circle(pen, ((const StObjective *)node)->at, ((const StObjective *)node)->radius);
  } else if (st_element_field(node->element, "points")) {
    st_pen_path(pen, ((const StShape *)node)->points, !ST_IS(node, st_line_element));
  }
}

void
st_tool_paint_selection(gpointer data, const StPen *pen)
{
  const StToolState *state = data;
  const GPtrArray *selection = st_session_get_selection(state->session);
  g_autoptr(GArray) names = NULL;

  st_measure_paint_rings(state, pen);
  for (guint i = 0; i < selection->len; i++) {
    const StNode *node = selection->pdata[i];

    if (!names && ST_IS(node, st_label_element))
      names = st_place_names_new(pen, st_node_enclosing(node, &st_map_element),
                                 st_canvas_get_counters(state->canvas), st_pen_visible(pen));
    trace_node(state, pen, names, node);
  }
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 2, 0);
}
