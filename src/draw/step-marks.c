#include "draw/step-marks.h"

StPoint
st_point_short_of(StPoint from, StPoint to, double gap)
{
  double length = st_distance(from, to);

  return length > gap ? st_point_between(from, to, 1 - gap / length) : from;
}

void
st_paint_arrowhead(const StPen *pen, StPoint from, StPoint tip, double points, StColour colour)
{
  int back = (int)lround(st_bearing(tip, from));
  double length = points * pen->point;
  StPoint corners[] = {tip, st_point_at_bearing(tip, back - 24, length),
                       st_point_at_bearing(tip, back, 0.71 * length),
                       st_point_at_bearing(tip, back + 24, length)};

  st_pen_path(pen, (StPath){corners, 4}, TRUE);
  st_pen_fill_and_stroke(pen, colour, ST_WHITE, 0.7 * pen->point);
}

StPoint
st_impact_size(const StStep *shot, const StDocument *document)
{
  const StBarrageRules *barrage = document->rules->barrage;
  double scale = st_scenario_map(document->scenario)->metres_per_cm;

  if (!isnan(shot->area_length) && !isnan(shot->area_width))
    return (StPoint){shot->area_length, shot->area_width};
  return barrage ? (StPoint){st_length_metres(barrage->area_length, scale),
                             st_length_metres(barrage->area_width, scale)}
                 : (StPoint){0, 0};
}

void
st_pen_impact_area(const StPen *pen, StPoint centre, StPoint size, int facing)
{
  if (!(size.x > 0 && size.y > 0))
    return;
  cairo_save(pen->cr);
  cairo_translate(pen->cr, centre.x, centre.y);
  cairo_rotate(pen->cr, MAX(facing, 0) * G_PI / 180);
  cairo_scale(pen->cr, size.x / 2, size.y / 2);
  st_pen_circle(pen, (StPoint){0, 0}, 1);
  cairo_restore(pen->cr);
}

void
st_paint_burst(const StPen *pen, StPoint at, double points, double alpha)
{
  st_pen_star(pen, at, 9, points * pen->point, points / 2 * pen->point);
  st_pen_fill_keeping(pen, 0xF5B82E, alpha);
  st_pen_stroke(pen, ST_FIRE, alpha, pen->point);
}

StDrawing
st_step_drawing(const StStep *step)
{
  StDrawing drawing = st_step_kind(step)->drawing;

  if (drawing != ST_DRAW_ACTION)
    return drawing;
  if (st_point_is_set(st_shell_place(step)))
    return ST_DRAW_SHELL;
  return step->target && step->actor ? ST_DRAW_SHOT : ST_DRAW_RING;
}

StPoint
st_shell_place(const StStep *shot)
{
  StPoint fall = st_step_fall(shot);

  return st_point_is_set(fall) ? fall : shot->at;
}

void
st_paint_pin(const StPen *pen, StPoint at)
{
  StPen own = st_pen_enter_points(pen, at);

  cairo_move_to(own.cr, 0, 0);
  cairo_arc(own.cr, 0, -12, 6, G_PI * 5 / 6, G_PI / 6);
  cairo_close_path(own.cr);
  st_pen_fill_and_stroke(&own, ST_NOTE, ST_WHITE, 1.2);
  st_pen_disc(&own, (StPoint){0, -12}, 2.2, ST_WHITE, 1);
  cairo_restore(own.cr);
}
