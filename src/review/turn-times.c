#include "review/turn-times.h"

#include <glib/gi18n.h>

/* A clock that was put back gives no time at all. */
static double
seconds_between(const StReplay *replay, guint first, guint last)
{
  const StStep *from = st_replay_step(replay, first),
               *to = st_replay_step(replay, MIN(last, replay->n_steps));
  double seconds = from && to && from != to ? st_step_seconds(to) - st_step_seconds(from) : NAN;

  return seconds >= 0 ? seconds : NAN;
}

double
st_side_turn_seconds(const StGameIndex *index, guint step)
{
  return seconds_between(index->replay, st_game_index_find(index, ST_MARK_TURN, step + 1, FALSE),
                         st_game_index_find(index, ST_MARK_TURN, step, TRUE));
}

double
st_whole_turn_seconds(const StGameIndex *index, guint step)
{
  StStepRange turn = st_replay_turn_range(index->replay, step);

  return seconds_between(index->replay, turn.first, turn.last + 1);
}

double
st_step_wait_seconds(const StGameIndex *index, guint step)
{
  return step > 0 ? seconds_between(index->replay, step - 1, step) : NAN;
}

char *
st_duration_dup_text(double seconds)
{
  long whole = lround(seconds);

  if (whole < 60)
    return g_strdup_printf(_("%ld s"), whole);
  if (whole < 3600)
    return g_strdup_printf(_("%ld min %ld s"), whole / 60, whole % 60);
  return g_strdup_printf(_("%ld h %ld min"), whole / 3600, whole / 60 % 60);
}
