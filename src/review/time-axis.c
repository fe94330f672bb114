#include "review/time-axis.h"

enum {
  LEAST_SPAN = 16,
  REACH_PIXELS = 7
};

static gboolean
is_whole(const StTimeAxis *axis)
{
  return axis->span <= 0 || axis->span >= axis->n_steps + 1.0;
}

static double
span_of(const StTimeAxis *axis)
{
  return is_whole(axis) ? axis->n_steps + 1.0 : axis->span;
}

static double
first_of(const StTimeAxis *axis)
{
  return fmax(0, fmin(axis->first, axis->n_steps + 1.0 - span_of(axis)));
}

double
st_time_axis_slot(const StTimeAxis *axis)
{
  return fmax(axis->width, 1) / span_of(axis);
}

double
st_time_axis_x(const StTimeAxis *axis, guint step)
{
  return (step + 0.5 - first_of(axis)) * st_time_axis_slot(axis);
}

guint
st_time_axis_step_at(const StTimeAxis *axis, double x)
{
  return (guint)fmin(fmax(first_of(axis) + x / st_time_axis_slot(axis), 0), axis->n_steps);
}

guint
st_time_axis_pick(const StTimeAxis *axis, const StGameIndex *index, StMarkKind mark, double x)
{
  guint step = st_time_axis_step_at(axis, x), best = step;
  const guint near[] = {st_game_index_find(index, mark, step + 1, FALSE),
                        st_game_index_find(index, mark, step, TRUE)};
  double least = REACH_PIXELS;

  if (mark == ST_MARK_TURN)
    return near[0] == ST_NO_STEP ? 0 : near[0];
  for (guint i = 0; i < G_N_ELEMENTS(near); i++) {
    if (near[i] != ST_NO_STEP && fabs(st_time_axis_x(axis, near[i]) - x) < least) {
      least = fabs(st_time_axis_x(axis, near[i]) - x);
      best = near[i];
    }
  }
  return best;
}

void
st_time_axis_zoom(StTimeAxis *axis, double factor, double x)
{
  double fixed = first_of(axis) + x / st_time_axis_slot(axis);

  axis->span = fmax(span_of(axis) / factor, LEAST_SPAN);
  if (is_whole(axis))
    axis->span = 0;
  axis->first = fixed - x / st_time_axis_slot(axis);
}

void
st_time_axis_pan(StTimeAxis *axis, double pixels)
{
  axis->first = first_of(axis) + pixels / st_time_axis_slot(axis);
}

void
st_time_axis_reveal(StTimeAxis *axis, guint step)
{
  double x = st_time_axis_x(axis, step);

  if (x < 0 || x > axis->width)
    st_time_axis_pan(axis, x - axis->width / 2);
}
