/* Measures a line of one leg or many. */
#include "measure/readings.h"
#include "tools/measuring.h"

#include <glib/gi18n.h>

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StMeasureInput *input = st_measure_input(state);
  StPoint point = st_measure_snap(state, at, shift);
  GArray *tape = input->tape;

  if (input->tape_finished)
    g_array_set_size(tape, 0);

  gboolean again =
      tape->len > 0 &&
      (clicks > 1 || st_point_equal(point, g_array_index(tape, StPoint, tape->len - 1)));

  input->tape_finished = again && tape->len > 1;
  if (!again)
    g_array_append_val(tape, point);
  return st_measure_changed(state);
}

static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  StMeasureInput *input = st_measure_input(state);
  StPoint point = st_measure_snap(state, at, FALSE);

  if (!dragged || input->tape->len == 0)
    return;
  g_array_append_val(input->tape, point);
  input->tape_finished = TRUE;
  st_measure_changed(state);
}

static gboolean
on_key(StToolState *state, StToolKey key, gboolean shift)
{
  StMeasureInput *input = st_measure_input(state);
  guint n = input->tape->len;

  if (n > 1 && key == ST_KEY_ENTER) {
    input->tape_finished = TRUE;
  } else if (n > 0 && st_measure_key_clears(key)) {
    g_array_set_size(input->tape, key == ST_KEY_BACKSPACE ? n - 1 : 0);
    input->tape_finished = FALSE;
  } else {
    return key == ST_KEY_ESCAPE && st_tool_key(state, key, shift);
  }
  return st_measure_changed(state);
}

static void
paint(StToolState *state, const StPen *pen)
{
  const StMeasureInput *input = st_measure_input(state);
  g_autoptr(GArray) tape = g_array_copy(input->tape);
  StPoint pointer = st_measure_pointer(state);

  st_tool_paint_selection(state, pen);
  if (tape->len == 0)
    return;
  if (!input->tape_finished && st_point_is_set(pointer))
    g_array_append_val(tape, pointer);

  StPath path = {(gpointer)tape->data, tape->len};
  g_auto(StLabelSpace) space = st_measure_label_space(state, pen);
  g_autofree char *reading =
      st_dup_length_reading(st_path_length_from(path.points[0], path), st_tool_map(state));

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

const StTool st_ruler_tool = {"ruler", press, NULL, release, on_key, paint, hint, "crosshair"};
