#include "draw/overlay-private.h"

#include "draw/step-marks.h"

StOverlay
st_overlay_of(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
              StLabelSpace *space)
{
  const StStep *step = st_replay_step(replay, replay->step);
  const StSide *side = step ? st_position_side_of(replay->after, step) : NULL;

  return (StOverlay){
      pen, replay, step, layout, space, replay->document->rules, st_side_line_colour(side)};
}

StPoint
st_overlay_place_of(const StOverlay *overlay, StId id)
{
  return st_counter_layout_centre(overlay->layout, st_position_find(overlay->replay->after, id));
}

void
st_overlay_paint_arrow(const StOverlay *overlay, StPoint from, StPoint to, double gap,
                       StColour colour, double dash)
{
  const StPen *pen = overlay->pen;
  StPoint tip = st_point_short_of(from, to, gap);

  if (!(st_distance(from, tip) > 4 * pen->point))
    return;
  st_pen_line(pen, from, st_point_short_of(from, tip, 7 * pen->point));
  st_pen_stroke_cased(pen, colour, 2.2, dash);
  st_paint_arrowhead(pen, from, tip, 12, colour);
}

void
st_overlay_paint_distance(const StOverlay *overlay, StPoint from, StPoint to, double metres,
                          StColour colour)
{
  double point = overlay->pen->point;
  int pieces = (int)fmin(st_distance(from, to) / (10 * point), 150);
  StPoint middle = st_point_between(from, to, 0.5);
  StDistanceText words = st_distance_text(
      metres, st_map_scale(st_scenario_map(overlay->replay->document->scenario)), FALSE);

  if (isnan(metres) || pieces < 5)
    return;
  for (int i = 1; i < pieces; i++) {
    StPoint at = st_point_between(from, to, (double)i / pieces);

    st_label_space_take(overlay->space, st_rect_around(at, 3 * point));
  }
  st_pen_label(overlay->pen, overlay->space, st_rect_around(middle, 4 * point), words.text,
               &(StFont){11.5, colour, .bold = TRUE, .halo = TRUE});
}

static StRect
including(StRect bounds, StPoint p, double radius)
{
  return st_point_is_set(p) ? st_rect_union(bounds, st_rect_around(p, radius)) : bounds;
}

StRect
st_overlay_bounds(const StReplay *replay)
{
  const StStep *step = st_replay_step(replay, replay->step);

  if (!step)
    return ST_EMPTY_RECT;
  if (st_step_drawing(step) == ST_DRAW_SHELL)
    return including(including(ST_EMPTY_RECT, step->at, 0), st_shell_place(step),
                     st_impact_size(step, replay->document).x / 2);

  const StCounter *counters[] = {st_position_find(replay->before, step->actor),
                                 st_position_find(replay->after, step->actor),
                                 st_position_find(replay->after, step->target)};
  StRect bounds = st_path_bounds(step->path);

  for (guint i = 0; i < G_N_ELEMENTS(counters); i++)
    if (counters[i])
      bounds = including(bounds, counters[i]->at, 0);
  ST_EACH_BELOW(part, step) {
    const StPlacedMarker *removed =
        ST_IS(part, st_remove_element)
            ? st_position_marker(replay->before, ((StRemove *)part)->marker)
            : NULL;

    if (removed || ST_IS(part, st_marker_element))
      bounds = including(bounds, st_marker_centre(removed ? removed->marker : (StMarker *)part), 0);
    else if (ST_IS(part, st_unit_element))
      bounds = including(bounds, ((StPiece *)part)->at, 0);
  }
  return bounds;
}
