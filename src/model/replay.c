#include "model/replay.h"

enum {
  LEAST_SPACING = 256
};

StReplay *
st_replay_new(const StDocument *document)
{
  StReplay *replay = g_new0(StReplay, 1);

  replay->document = document;
  replay->steps = g_ptr_array_new();
  replay->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)st_position_free);
  replay->after = st_position_new(document->scenario);
  replay->before = st_position_copy(replay->after);
  /* With many counters, checkpoints still cost no more than two counters a step. */
  replay->spacing = MAX(LEAST_SPACING, replay->after->n_counters / 2);
  if (document->game)
    ST_EACH_CHILD(child, document->game)
      if (st_node_is_step(child))
        g_ptr_array_add(replay->steps, child);
  replay->n_steps = replay->steps->len;
  g_ptr_array_add(replay->checkpoints, st_position_copy(replay->after));
  return replay;
}

void
st_replay_free(StReplay *replay)
{
  st_position_free(replay->before);
  st_position_free(replay->after);
  g_ptr_array_unref(replay->steps);
  g_ptr_array_unref(replay->checkpoints);
  g_free(replay);
}

void
st_replay_extend(StReplay *replay, const StStep *step)
{
  g_ptr_array_add(replay->steps, (gpointer)step);
  replay->n_steps++;
}

static void
advance(StReplay *replay)
{
  st_position_apply(replay->after, replay->steps->pdata[replay->step++]);
  if (replay->step == replay->checkpoints->len * replay->spacing)
    g_ptr_array_add(replay->checkpoints, st_position_copy(replay->after));
}

void
st_replay_seek(StReplay *replay, guint step)
{
  guint target = MIN(step, replay->n_steps);
  guint previous = target > 0 ? target - 1 : 0;
  guint checkpoint = MIN(previous / replay->spacing, replay->checkpoints->len - 1);

  if (replay->step == target)
    return;
  if (replay->step > previous || replay->step < checkpoint * replay->spacing) {
    st_position_assign(replay->after, replay->checkpoints->pdata[checkpoint]);
    replay->step = checkpoint * replay->spacing;
  }
  while (replay->step < previous)
    advance(replay);
  st_position_assign(replay->before, replay->after);
  if (target > 0)
    advance(replay);
}

const StStep *
st_replay_step(const StReplay *replay, guint number)
{
  return number > 0 && number <= replay->n_steps ? replay->steps->pdata[number - 1] : NULL;
}

const StNote *
st_replay_next_note(const StReplay *replay, guint number, const StNote *previous)
{
  const StStep *step = st_replay_step(replay, number);
  const StNode *node = step ? &step->node : &replay->document->scenario->node;

  if (previous)
    node = &previous->node;
  for (node = node->next; node && !st_node_is_step(node); node = node->next)
    if (ST_IS(node, st_note_element))
      return (const StNote *)node;
  return NULL;
}

guint
st_replay_find_turn(const StReplay *replay, gboolean forward)
{
  guint number = replay->step;

  while (forward ? number < replay->n_steps : number > 0) {
    number = forward ? number + 1 : number - 1;
    if (number > 0 && st_step_has(st_replay_step(replay, number), ST_TRAIT_BEGINS_TURN))
      break;
  }
  return number;
}

/* 0 unless it begins a turn. */
static int
turn_begun_by(const StReplay *replay, guint number)
{
  const StStep *step = st_replay_step(replay, number);

  return step->turn;
}

StStepRange
st_replay_turn_range(const StReplay *replay, guint number)
{
  StStepRange range = {0, MIN(number, replay->n_steps)};
  int turn = 0;

  for (guint i = range.last; i > 0; i--) {
    int begun = turn_begun_by(replay, i);

    if (begun && turn && begun != turn)
      break;
    if (begun) {
      turn = begun;
      range.first = i;
    }
  }
  for (; range.last < replay->n_steps; range.last++)
    if (turn_begun_by(replay, range.last + 1) && turn_begun_by(replay, range.last + 1) != turn)
      break;
  return range;
}

const StCounter *
st_step_origin(const StPosition *before, const StStep *move)
{
  const StCounter *mover = st_position_mover(before, move);
  const StReveal *reveal = st_node_child(move, &st_reveal_element);

  /* In a side's copy, a unit that leaves a flag is unknown until this step. */
  return !mover && reveal ? st_position_find(before, reveal->counter) : mover;
}
