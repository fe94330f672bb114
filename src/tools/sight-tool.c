/* Shades what can be seen from a point, and shows what blocks one line from it. */
#include "measure/readings.h"
#include "tools/measuring.h"
#include "tools/shading.h"

#include <glib/gi18n.h>

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StMeasureInput *input = st_measure_input(state);
  StPoint point = st_measure_snap(state, at, shift);

  if (!st_point_is_set(input->eye) || st_point_is_set(input->target)) {
    input->eye = point;
    input->target = ST_NOWHERE;
  } else if (!st_point_equal(point, input->eye)) {
    input->target = point;
  }
  return st_measure_changed(state);
}

static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  StMeasureInput *input = st_measure_input(state);

  if (dragged && st_point_is_set(input->eye)) {
    input->target = st_measure_snap(state, at, FALSE);
    st_measure_changed(state);
  }
}

static gboolean
on_key(StToolState *state, StToolKey key, gboolean shift)
{
  StMeasureInput *input = st_measure_input(state);

  if (!st_point_is_set(input->eye) || !st_measure_key_clears(key))
    return key == ST_KEY_ESCAPE && st_tool_key(state, key, shift);
  if (key != ST_KEY_BACKSPACE || !st_point_is_set(input->target))
    input->eye = ST_NOWHERE;
  input->target = ST_NOWHERE;
  return st_measure_changed(state);
}

static void
paint_line(const StToolState *state, const StPen *pen, const StVisibility *view, StPoint target)
{
  StObstacle obstacle = st_measurements_find_obstacle(st_measurements_of(state->session), target);
  g_auto(StLabelSpace) space = st_measure_label_space(state, pen);
  g_autofree char *length =
      st_dup_length_reading(st_distance(view->eye, target), st_tool_map(state));
  g_autofree char *verdict = obstacle.feature
                                 ? g_strdup_printf(_("Blocked: %s"), st_obstacle_name(obstacle))
                                 : g_strdup(_("In sight"));
  g_autofree char *note = g_strconcat(verdict, "\n", length, NULL);
  StColour colour = obstacle.feature ? ST_FIRE : ST_TOOL_ACCENT;

  st_measure_paint_sight_line(pen, view->eye, target, obstacle);
  st_measure_paint_dot(pen, target, colour);
  st_measure_paint_note(pen, &space, target, note, colour);
}

static void
paint(StToolState *state, const StPen *pen)
{
  const StVisibility *view = st_measurements_get_visibility(st_measurements_of(state->session));
  StPoint target = st_measure_input(state)->target;

  if (view)
    st_paint_seen(pen, view, state->host->get_counters(state));
  st_tool_paint_selection(state, pen);
  if (!view)
    return;
  if (!st_point_is_set(target))
    target = st_measure_pointer(state);
  if (st_point_is_set(target) && !st_point_equal(target, view->eye))
    paint_line(state, pen, view, target);
  else
    st_measure_paint_dot(pen, view->eye, ST_TOOL_ACCENT);
}

static const char *
hint(const StToolState *state)
{
  return _("Click where to look from, then what to look at.");
}

const StTool st_sight_tool = {"sight", press, NULL, release, on_key, paint, hint, "crosshair"};
