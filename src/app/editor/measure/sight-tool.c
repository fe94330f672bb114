/* Shades what can be seen from a point, and shows what blocks one line from it. */
#include "app/editor/measure/measure-tools.h"
#include "app/editor/measure/shading.h"
#include "measure/readings.h"

#include <glib/gi18n.h>

static gboolean
press(gpointer data, StPoint at, int clicks, GdkModifierType modifiers)
{
  StQuestions *asked = st_measure_questions(data);
  StPoint point = st_measure_snap(data, at, modifiers);

  if (!st_point_is_set(asked->eye) || st_point_is_set(asked->target)) {
    asked->eye = point;
    asked->target = ST_NOWHERE;
  } else if (!st_point_equal(point, asked->eye)) {
    asked->target = point;
  }
  return st_measure_ask(data);
}

static void
release(gpointer data, StPoint at, gboolean dragged)
{
  StQuestions *asked = st_measure_questions(data);

  if (dragged && st_point_is_set(asked->eye)) {
    asked->target = st_measure_snap(data, at, 0);
    st_measure_ask(data);
  }
}

static gboolean
on_key(gpointer data, guint key, GdkModifierType modifiers)
{
  StQuestions *asked = st_measure_questions(data);

  if (!st_point_is_set(asked->eye) || !st_measure_key_clears(key))
    return key == GDK_KEY_Escape && st_tool_key(data, key, modifiers);
  if (key != GDK_KEY_BackSpace || !st_point_is_set(asked->target))
    asked->eye = ST_NOWHERE;
  asked->target = ST_NOWHERE;
  return st_measure_ask(data);
}

static void
paint_line(const StToolState *state, const StPen *pen, const StVisibility *view, StPoint target)
{
  StObstacle obstacle = st_sight_obstacle(view->ground, view->eye, target);
  g_auto(StLabelSpace) space = st_measure_label_space(state, pen);
  g_autofree char *length = st_dup_length_reading(
      st_distance(view->eye, target), st_scenario_map(st_tool_document(state)->scenario));
  g_autofree char *verdict =
      obstacle.feature
          ? g_strdup_printf(_("Blocked: %s"), st_rules_entry_name(obstacle.feature->terrain))
          : g_strdup(_("In sight"));
  g_autofree char *note = g_strconcat(verdict, "\n", length, NULL);
  StColour colour = obstacle.feature ? ST_FIRE : ST_TOOL_ACCENT;

  st_measure_paint_sight_line(pen, view->eye, target, obstacle);
  st_measure_paint_dot(pen, target, colour);
  st_measure_paint_note(pen, &space, target, note, colour);
}

static void
paint(gpointer data, const StPen *pen)
{
  const StToolState *state = data;
  const StVisibility *view = st_survey_get_visibility(st_survey_of(state->session));
  StPoint target = st_measure_questions(state)->target;

  if (view)
    st_paint_seen(pen, &view->seen, st_canvas_get_counters(state->canvas));
  st_tool_paint_selection(data, pen);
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

const StTool st_sight_tool = {
    "sight",
    {.press = press, .release = release, .key = on_key, .paint = paint, .drop = st_tool_drop},
    hint,
    "crosshair"};
