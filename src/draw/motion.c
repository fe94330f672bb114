#include "draw/motion.h"

#include "draw/step-marks.h"

#define LANDING 0.55 /* the share of its time that a shell is in the air */

enum {
  FALL_POINTS = 170
};

gboolean
st_step_has_motion(const StStep *step)
{
  StDrawing drawing = step ? st_step_drawing(step) : ST_DRAW_NOTHING;

  return drawing == ST_DRAW_TRAIL || drawing == ST_DRAW_SHOT || drawing == ST_DRAW_SHELL;
}

/* That far along the path, by length. */
static StPoint
point_along(StPoint start, StPath path, double progress)
{
  double left = progress * st_path_length_from(start, path);

  for (guint i = 0; i < path.n; start = path.points[i++]) {
    double leg = st_distance(start, path.points[i]);

    if (left < leg)
      return st_point_between(start, path.points[i], left / leg);
    left -= leg;
  }
  return start;
}

static double
eased(double progress)
{
  return progress * progress * (3 - 2 * progress);
}

StPosition *
st_motion_position_new(const StReplay *replay, double progress)
{
  const StStep *step = st_replay_step(replay, replay->step);
  const StCounter *origin =
      st_step_drawing(step) == ST_DRAW_TRAIL ? st_step_origin(replay->before, step) : NULL;

  if (!origin || !st_point_is_set(origin->at))
    return st_position_copy(replay->before);

  /* A unit that leaves its flag shows as it sets off, and a flag only when it has arrived. */
  gboolean leaves_flag = origin->hip >= 0 || !st_position_find(replay->before, step->actor);
  StPosition *position = st_position_copy(leaves_flag ? replay->after : replay->before);
  StCounter *mover = st_position_find(position, leaves_flag ? step->actor : st_counter_id(origin));

  if (mover)
    mover->at = point_along(origin->at, step->path, eased(progress));
  return position;
}

static void
paint_tracer(const StPen *pen, StPoint from, StPoint to, double progress)
{
  if (!st_point_is_set(from) || !st_point_is_set(to))
    return;
  st_pen_line(pen, st_point_between(from, to, fmax(progress - 0.25, 0)),
              st_point_between(from, to, progress));
  st_pen_stroke_cased(pen, ST_FIRE, 2.6, 0);
  if (progress < 0.3)
    st_paint_burst(pen, from, 10, 1 - progress / 0.3);
}

static void
paint_falling_shell(const StPen *pen, StPoint impact, double progress)
{
  double height = FALL_POINTS * pen->point * (1 - progress * progress);
  StPoint shell = {impact.x - 0.35 * height, impact.y - height};

  st_pen_circle(pen, impact, (9 - 5 * progress) * pen->point);
  st_pen_fill(pen, ST_INK, 0.1 + 0.3 * progress);
  st_pen_line(pen, (StPoint){shell.x - 8 * pen->point, shell.y - 23 * pen->point}, shell);
  st_pen_stroke_cased(pen, ST_SHELL, 2, 0);
  st_pen_circle(pen, shell, 3.6 * pen->point);
  st_pen_fill_and_stroke(pen, ST_INK, ST_WHITE, pen->point);
}

static void
paint_blast(const StPen *pen, const StStep *shot, StPoint size, double progress)
{
  double grown = 0.05 + 0.95 * sqrt(progress);

  st_pen_impact_area(pen, st_shell_place(shot), (StPoint){size.x * grown, size.y * grown},
                     shot->facing);
  st_pen_fill_keeping(pen, ST_SHELL, 0.6 - 0.35 * progress);
  st_pen_stroke(pen, ST_SHELL, 1, 2 * pen->point);
  st_paint_burst(pen, st_shell_place(shot), 10 + 18 * sin(G_PI * progress), 1);
}

void
st_paint_motion(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                double progress)
{
  const StStep *step = st_replay_step(replay, replay->step);

  if (st_step_drawing(step) == ST_DRAW_SHOT) {
    const StCounter *firer = st_position_find(replay->after, step->actor);

    paint_tracer(pen, firer ? firer->at : ST_NOWHERE,
                 st_counter_layout_centre(layout, st_position_find(layout->position, step->target)),
                 progress);
  } else if (st_step_drawing(step) == ST_DRAW_SHELL) {
    st_pen_cross(pen, st_point_is_set(step->at) ? step->at : step->impact, 6 * pen->point);
    st_pen_stroke_cased(pen, ST_INK, 1.8, 0);
    if (progress < LANDING)
      paint_falling_shell(pen, st_shell_place(step), progress / LANDING);
    else
      paint_blast(pen, step, st_impact_size(step, replay->document),
                  (progress - LANDING) / (1 - LANDING));
  }
}
