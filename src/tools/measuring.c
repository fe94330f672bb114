#include "tools/measuring.h"

#include "draw/callout.h"

StMeasureInput *
st_measure_input(const StToolState *state)
{
  return st_measurements_get_input(st_measurements_of(state->session));
}

gboolean
st_measure_changed(const StToolState *state)
{
  st_measurements_changed(st_measurements_of(state->session));
  return TRUE;
}

StPoint
st_measure_snap(const StToolState *state, StPoint at, gboolean shift)
{
  const StPiece *piece = shift ? NULL : st_tool_piece_at(state, at);

  return st_point_round(
      st_point_clamp(piece ? st_piece_place(piece) : at, st_map_bounds(st_tool_map(state))));
}

StPoint
st_measure_pointer(const StToolState *state)
{
  StPoint at = state->host->get_pointer(state);

  return st_point_is_set(at) ? st_measure_snap(state, at, FALSE) : at;
}

gboolean
st_measure_key_clears(StToolKey key)
{
  return key == ST_KEY_ESCAPE || key == ST_KEY_DELETE || key == ST_KEY_BACKSPACE;
}

StLabelSpace
st_measure_label_space(const StToolState *state, const StPen *pen)
{
  StLabelSpace space = st_label_space_new(st_pen_visible(pen));

  st_counter_layout_reserve(state->host->get_counters(state), &space);
  return space;
}

void
st_measure_paint_note(const StPen *pen, StLabelSpace *space, StPoint at, const char *text,
                      StColour accent)
{
  st_paint_callout(pen, space, st_rect_around(at, 6 * pen->point), (StInts){0}, text, accent);
}

void
st_measure_paint_dot(const StPen *pen, StPoint at, StColour colour)
{
  st_pen_circle(pen, at, 4 * pen->point);
  st_pen_fill_and_stroke(pen, colour, ST_WHITE, 1.5 * pen->point);
}

void
st_measure_paint_sight_line(const StPen *pen, StPoint eye, StPoint target, StObstacle obstacle)
{
  if (obstacle.feature) {
    const StShape *shape = obstacle.feature->shape;

    if (shape)
      st_pen_path(pen, shape->points, ST_IS(shape, st_area_element));
    st_pen_stroke_cased(pen, ST_FIRE, 1.5, 0);
    st_pen_line(pen, obstacle.at, target);
    st_pen_stroke_cased(pen, ST_FIRE, 1.5, 5);
  }
  st_pen_line(pen, eye, obstacle.feature ? obstacle.at : target);
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 2, 0);
  if (obstacle.feature)
    st_measure_paint_dot(pen, obstacle.at, ST_FIRE);
  st_measure_paint_dot(pen, eye, ST_TOOL_ACCENT);
}
