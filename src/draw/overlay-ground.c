#include "draw/overlay-private.h"

#include "draw/marker-marks.h"
#include "draw/step-marks.h"

enum {
  MOST_EARLIER_ROUNDS = 5,
  LOOK_BACK = 2000
};

static void
paint_faded_face(const StOverlay *overlay, const StPosition *position, const StCounter *counter,
                 double alpha)
{
  cairo_t *cr = overlay->pen->cr;
  StFace face = st_face_of_counter(position, counter, overlay->rules);
  StRect box = st_counter_layout_box(overlay->layout, counter->at);

  /* A veil of paper fades it, and unlike a transparency group stays vector in a PDF. */
  cairo_save(cr);
  st_pen_box(overlay->pen, box, overlay->layout->size * 0.12);
  st_pen_clip(overlay->pen);
  st_paint_face(overlay->pen, &face, counter->at, overlay->layout->size);
  st_pen_flood(overlay->pen, ST_PAPER, 1 - alpha);
  cairo_restore(cr);
  st_label_space_take(overlay->space, box);
}

static void
paint_trail(const StOverlay *overlay)
{
  const StPen *pen = overlay->pen;
  const StPosition *before = overlay->replay->before;
  const StCounter *mover = st_step_origin(before, overlay->step);
  StPath path = overlay->step->path;

  if (!mover || !st_point_is_set(mover->at))
    return;

  StPoint end = path.points[path.n - 1], last = path.n > 1 ? path.points[path.n - 2] : mover->at;
  StPoint tip = st_point_short_of(last, end, overlay->layout->size * 0.62);
  guint longest = 0;

  cairo_move_to(pen->cr, mover->at.x, mover->at.y);
  st_pen_lines_to(pen, (StPath){path.points, path.n - 1});
  cairo_line_to(pen->cr, st_point_short_of(last, tip, 7 * pen->point).x,
                st_point_short_of(last, tip, 7 * pen->point).y);
  st_pen_stroke_cased(pen, overlay->colour, 2.6, 5);
  paint_faded_face(overlay, before, mover, 0.4);
  if (!st_point_equal(last, tip))
    st_paint_arrowhead(pen, last, tip, 12, overlay->colour);
  for (guint i = 1; i < path.n; i++)
    if (st_distance(path.points[i - 1], path.points[i]) >
        st_distance(longest > 0 ? path.points[longest - 1] : mover->at, path.points[longest]))
      longest = i;
  st_overlay_paint_distance(overlay, longest > 0 ? path.points[longest - 1] : mover->at,
                            path.points[longest], st_path_length_from(mover->at, path),
                            overlay->colour);
}

static void
paint_line_between(const StOverlay *overlay, StId from_id, StId to_id, StColour colour, double dash)
{
  const StCounter *from = st_position_find(overlay->replay->after, from_id),
                  *to = st_position_find(overlay->replay->after, to_id);

  if (!from || !to)
    return;

  /* A mover who was not stopped has gone on from where he was shot at. */
  StPoint met = st_step_meeting_place(overlay->step);
  gboolean passed = st_point_is_set(met) && !st_point_equal(met, to->at);
  StPoint start = st_overlay_place_of(overlay, from_id);
  StPoint end = passed ? met : st_overlay_place_of(overlay, to_id);

  if (passed) {
    st_overlay_paint_arrow(overlay, met, st_overlay_place_of(overlay, to_id),
                           overlay->layout->size * 0.65, ST_INK, 0.1);
    st_paint_burst(overlay->pen, met, 6, 1);
  }
  st_overlay_paint_arrow(overlay, start, end,
                         passed ? 6 * overlay->pen->point : overlay->layout->size * 0.65, colour,
                         dash);
  st_overlay_paint_distance(overlay, start, end, st_distance(from->at, passed ? met : to->at),
                            colour);
}

static void
paint_impact(const StOverlay *overlay, const StStep *shot, double strength)
{
  const StPen *pen = overlay->pen;
  StPoint size = st_impact_size(shot, overlay->replay->document);
  gboolean effect = shot->mission == ST_MISSION_EFFECT;

  /* Its marker shows where it lies. */
  if (shot->mission == ST_MISSION_SMOKE)
    return;
  st_pen_impact_area(pen, st_shell_place(shot), size, shot->facing);
  st_pen_fill_keeping(pen, ST_SHELL, (effect ? 0.36 : 0.18) * strength);
  st_pen_stroke(pen, ST_SHELL, strength, (effect ? 2.4 : 1.4) * pen->point);
  st_paint_burst(pen, st_shell_place(shot), effect ? 13 : 9, strength);
}

static void
paint_earlier_rounds(const StOverlay *overlay)
{
  guint now = overlay->replay->step, found = 0;

  for (guint number = now - 1;
       number > 0 && now - number < LOOK_BACK && found < MOST_EARLIER_ROUNDS; number--) {
    const StStep *shot = st_replay_step(overlay->replay, number);

    if (st_step_kind(shot) != st_step_kind(overlay->step) || shot->actor != overlay->step->actor ||
        shot->side != overlay->step->side)
      continue;
    if (shot->mission == ST_MISSION_RANGING && st_point_equal(shot->at, overlay->step->at))
      paint_impact(overlay, shot, 0.55 / ++found);
  }
}

static void
paint_scatter(const StOverlay *overlay)
{
  const StPen *pen = overlay->pen;
  const StStep *shot = overlay->step;
  StId aimer = ST_STEP_USES(shot, spotter) ? shot->spotter : shot->actor;
  StPoint spotter = st_overlay_place_of(overlay, aimer);

  paint_earlier_rounds(overlay);
  paint_impact(overlay, shot, 1);
  if (shot->greatest_error > 0) {
    st_pen_circle(pen, shot->at, shot->greatest_error);
    st_pen_stroke_cased(pen, ST_INK, 1.1, 6);
  }
  if (st_point_is_set(spotter) && st_point_is_set(shot->at)) {
    st_pen_line(pen, spotter, shot->at);
    st_pen_stroke_cased(pen, overlay->colour, 1.5, 0.1);
    st_overlay_paint_distance(
        overlay, spotter, shot->at,
        st_distance(st_position_find(overlay->replay->after, aimer)->at, shot->at),
        overlay->colour);
  }
}

static void
paint_ring(const StOverlay *overlay, StPoint at, StColour colour, double dash)
{
  if (st_point_is_set(at)) {
    st_pen_circle(overlay->pen, at, overlay->layout->size * 0.88);
    st_pen_stroke_cased(overlay->pen, colour, 2, dash);
  }
}

/* Short rays around a counter: all round for a reveal, the four points for a sniper's sights. */
static void
paint_rays(const StOverlay *overlay, StPoint at, int rays, StColour colour)
{
  double size = overlay->layout->size;

  for (int i = 0; i < rays && st_point_is_set(at); i++)
    st_pen_line(overlay->pen, st_point_at_bearing(at, 360 * i / rays, size * 0.82),
                st_point_at_bearing(at, 360 * i / rays, size * 1.1));
  st_pen_stroke_cased(overlay->pen, colour, 1.7, 0);
}

/* Towards the nearest edge. */
static void
paint_exit(const StOverlay *overlay)
{
  const StPosition *before = overlay->replay->before;
  const StCounter *leaver = st_position_mover(before, overlay->step);
  const StMap *map = st_scenario_map(before->scenario);

  if (!leaver || !st_counter_in_play(leaver))
    return;

  StPoint at = leaver->at;
  const double gaps[] = {at.y, map->width - at.x, map->height - at.y, at.x};
  double size = overlay->layout->size;
  int edge = 0;

  for (int i = 1; i < 4; i++)
    edge = gaps[i] < gaps[edge] ? i : edge;

  StPoint tip = st_point_at_bearing(at, 90 * edge, fmin(gaps[edge], 3 * size));

  paint_faded_face(overlay, before, leaver, 0.55);
  st_overlay_paint_arrow(overlay, st_point_at_bearing(tip, 90 * edge + 180, 2.4 * size), tip, 0,
                         overlay->colour, 5);
}

static StRect
marker_box(const StOverlay *overlay, const StMarker *marker)
{
  return st_marker_box(marker, st_scenario_map(overlay->replay->after->scenario)->metres_per_cm,
                       overlay->pen->point);
}

static void
paint_placing(const StOverlay *overlay, const StPlacing *placing)
{
  ST_EACH(const StMarker, marker, placing, st_marker_element) {
    const StPlacedMarker *was = st_position_marker(overlay->replay->before, marker->piece.id);

    if (was)
      st_overlay_paint_arrow(overlay, st_marker_centre(was->marker), st_marker_centre(marker), 0,
                             overlay->colour, 5);
    if (st_step_drawing(overlay->step) == ST_DRAW_SHELL)
      continue;
    st_pen_box(overlay->pen, st_rect_grow(marker_box(overlay, marker), 4 * overlay->pen->point),
               8 * overlay->pen->point);
    st_pen_stroke_cased(overlay->pen, overlay->colour, 2, 4);
  }
  ST_EACH(const StPiece, unit, placing, st_unit_element) {
    paint_ring(overlay, st_overlay_place_of(overlay, unit->id), overlay->colour, 4);
    st_overlay_paint_arrow(overlay, st_overlay_place_of(overlay, placing->from),
                           st_overlay_place_of(overlay, unit->id), overlay->layout->size,
                           overlay->colour, 5);
  }
}

static void
paint_removal(const StOverlay *overlay, const StRemove *removal)
{
  const StPosition *before = overlay->replay->before;
  const StPlacedMarker *placed = st_position_marker(before, removal->marker);
  const StCounter *unit = st_position_find(before, removal->unit);

  if (placed) {
    st_pen_box(overlay->pen, marker_box(overlay, placed->marker), 8 * overlay->pen->point);
    st_pen_cross(overlay->pen, st_marker_centre(placed->marker), 6 * overlay->pen->point);
    st_pen_stroke_cased(overlay->pen, ST_FADED_INK, 1.6, 3);
  }
  if (unit && st_counter_shows(unit)) {
    paint_faded_face(overlay, before, unit, 0.4);
    st_overlay_paint_arrow(overlay, unit->at, st_overlay_place_of(overlay, removal->into),
                           overlay->layout->size * 0.65, overlay->colour, 5);
  }
}

static void
paint_surrounds(const StOverlay *overlay)
{
  const StStep *step = overlay->step;

  switch (st_step_drawing(step)) {
  case ST_DRAW_HELP:
    paint_ring(overlay, st_overlay_place_of(overlay, step->actor), ST_RALLY, 0);
    break;
  case ST_DRAW_SIGHTS:
    paint_ring(overlay, st_overlay_place_of(overlay, step->target), ST_FIRE, 0);
    paint_rays(overlay, st_overlay_place_of(overlay, step->target), 4, ST_FIRE);
    break;
  case ST_DRAW_EXIT:
    paint_exit(overlay);
    break;
  case ST_DRAW_RING:
    paint_ring(overlay, st_overlay_place_of(overlay, step->actor), overlay->colour, 4);
    break;
  default:
    break;
  }
  ST_EACH(const StPlacing, placing, step, st_place_element)
    paint_placing(overlay, placing);
  ST_EACH(const StRemove, removal, step, st_remove_element)
    paint_removal(overlay, removal);
  for (guint i = 0; i < step->tied.n; i++)
    paint_ring(overlay, st_overlay_place_of(overlay, step->tied.items[i]), ST_INK, 4);
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    paint_rays(overlay, st_overlay_place_of(overlay, reveal->counter), 12, ST_REVEAL);
}

void
st_paint_overlay_ground(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                        StLabelSpace *space)
{
  StOverlay overlay = st_overlay_of(pen, replay, layout, space);
  const StStep *step = overlay.step;

  if (!step)
    return;
  if (st_step_drawing(step) == ST_DRAW_TRAIL)
    paint_trail(&overlay);
  else if (st_step_drawing(step) == ST_DRAW_SHOT)
    paint_line_between(&overlay, step->actor, step->target,
                       st_step_is_hostile(step, replay->after) ? ST_FIRE : ST_RALLY, 0);
  else if (st_step_drawing(step) == ST_DRAW_LOOK)
    paint_line_between(&overlay, step->actor, step->target, ST_REVEAL, 0.1);
  else if (st_step_drawing(step) == ST_DRAW_HELP)
    st_overlay_paint_arrow(&overlay, st_overlay_place_of(&overlay, step->leader),
                           st_overlay_place_of(&overlay, step->actor), layout->size, ST_RALLY, 0.1);
  else if (st_step_drawing(step) == ST_DRAW_SHELL)
    paint_scatter(&overlay);
  paint_surrounds(&overlay);
  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_position_find(replay->after, condition->unit);

    if (unit && unit->status == ST_ELIMINATED && st_point_is_set(unit->at))
      paint_faded_face(&overlay, replay->after, unit, 0.7);
  }
}
