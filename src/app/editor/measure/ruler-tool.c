/* Measures a line of one leg or many. */
#include "app/editor/measure/measure-tools.h"
#include "measure/readings.h"

#include <glib/gi18n.h>

static gboolean
press(gpointer data, StPoint at, int clicks, GdkModifierType modifiers)
{
  StQuestions *asked = st_measure_questions(data);
  StPoint point = st_measure_snap(data, at, modifiers);
  GArray *tape = asked->tape;

  if (asked->tape_finished)
    g_array_set_size(tape, 0);

  gboolean again =
      tape->len > 0 &&
      (clicks > 1 || st_point_equal(point, g_array_index(tape, StPoint, tape->len - 1)));

  asked->tape_finished = again && tape->len > 1;
  if (!again)
    g_array_append_val(tape, point);
  return st_measure_ask(data);
}

static void
release(gpointer data, StPoint at, gboolean dragged)
{
  StQuestions *asked = st_measure_questions(data);
  StPoint point = st_measure_snap(data, at, 0);

  if (!dragged || asked->tape->len == 0)
    return;
  g_array_append_val(asked->tape, point);
  asked->tape_finished = TRUE;
  st_measure_ask(data);
}

static gboolean
on_key(gpointer data, guint key, GdkModifierType modifiers)
{
  StQuestions *asked = st_measure_questions(data);
  guint n = asked->tape->len;

  if (n > 1 && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
    asked->tape_finished = TRUE;
  } else if (n > 0 && st_measure_key_clears(key)) {
    g_array_set_size(asked->tape, key == GDK_KEY_BackSpace ? n - 1 : 0);
    asked->tape_finished = FALSE;
  } else {
    return key == GDK_KEY_Escape && st_tool_key(data, key, modifiers);
  }
  return st_measure_ask(data);
}

static void
paint(gpointer data, const StPen *pen)
{
  const StToolState *state = data;
  const StQuestions *asked = st_measure_questions(state);
  g_autoptr(GArray) tape = g_array_copy(asked->tape);
  StPoint pointer = st_measure_pointer(state);

  st_tool_paint_selection(data, pen);
  if (tape->len == 0)
    return;
  if (!asked->tape_finished && st_point_is_set(pointer))
    g_array_append_val(tape, pointer);

  StPath path = {(gpointer)tape->data, tape->len};
  g_auto(StLabelSpace) space = st_measure_label_space(state, pen);
  g_autofree char *reading =
      st_dup_length_reading(st_path_length_from(path.points[0], path),
                            st_scenario_map(st_tool_document(state)->scenario));

  st_pen_path(pen, path, FALSE);
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 2, 0);
  for (guint i = 0; i < path.n; i++)
    st_measure_paint_dot(pen, path.points[i], ST_TOOL_ACCENT);
  st_measure_paint_note(pen, &space, path.points[path.n - 1], reading, ST_TOOL_ACCENT);
}

static const char *
hint(const StToolState *state)
{
  return _("Drag, or click each point and press Enter.");
}

const StTool st_ruler_tool = {
    "ruler",
    {.press = press, .release = release, .key = on_key, .paint = paint, .drop = st_tool_drop},
    hint,
    "crosshair"};
