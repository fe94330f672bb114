#include "review/unit-history.h"

#include "base/sorting.h"

/* Whether what is done to `named` is done to `counter`. */
static gboolean
covers(const StPosition *position, StId named, StId counter)
{
  if (!named || named == counter)
    return named != NULL;

  const StCounter *own = st_position_find(position, counter);

  return own && st_counter_id(st_position_top(position, own)) == named;
}

static gboolean
touches(const StPosition *position, StId named, StId counter)
{
  return named && (covers(position, named, counter) || covers(position, counter, named));
}

static gboolean
is_carried(const StStep *step, const StPosition *before, StId counter)
{
  const StCounter *unit = st_position_find(before, counter);
  const StCounter *carrier = unit ? st_position_carrier(before, unit) : NULL;

  if (carrier &&
      st_step_has(step, ST_TRAIT_MOVES | ST_TRAIT_ARRIVES | ST_TRAIT_LEAVES | ST_TRAIT_DISMOUNTS))
    return covers(before, step->actor, st_counter_id(carrier)) &&
           (!step->passenger || step->passenger == counter);
  if (!st_step_has(step, ST_TRAIT_MOVES))
    return FALSE;

  const StCounter *mover = st_position_mover(before, step);

  return covers(before, mover ? st_counter_id(mover) : step->actor, counter);
}

static gboolean
is_revealed(const StReveal *reveal, const StPosition *before, StId counter)
{
  if (reveal->counter == counter || st_node_find(reveal, &st_unit_element, counter))
    return TRUE;
  return reveal->unit ? reveal->unit == counter : covers(before, reveal->counter, counter);
}

gboolean
st_step_involves(const StStep *step, const StPosition *before, StId counter)
{
  if (touches(before, step->actor, counter) || touches(before, step->target, counter) ||
      touches(before, st_step_partner(step), counter) || st_ids_contain(step->tied, counter) ||
      touches(before, step->vehicle, counter) || is_carried(step, before, counter))
    return TRUE;
  ST_EACH(const StStep, attack, step, st_attack_element)
    if (touches(before, attack->target, counter))
      return TRUE;
  ST_EACH(const StCondition, condition, step, st_condition_element)
    if (touches(before, condition->unit, counter))
      return TRUE;
  ST_EACH(const StTrack, track, step, st_track_element)
    if (touches(before, track->unit, counter))
      return TRUE;
  ST_EACH(const StPlacing, placing, step, st_place_element)
    if (placing->from == counter || st_node_find(placing, &st_unit_element, counter))
      return TRUE;
  ST_EACH(const StRemove, removal, step, st_remove_element)
    if (touches(before, removal->unit, counter) || removal->into == counter)
      return TRUE;
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    if (is_revealed(reveal, before, counter))
      return TRUE;
  return FALSE;
}

static gboolean
is_attacked(const StStep *step, const StPosition *before, StId counter)
{

  ST_EACH(const StStep, attack, step, st_attack_element)
    if (touches(before, attack->target, counter))
      return TRUE;
  return st_step_is_hostile(step, before) && touches(before, step->target, counter);
}

/* In a side's view a unit may be known only after the step. */
static guint
count_enemies_eliminated(const StStep *step, const StPosition *after, StId counter)
{
  const StCounter *own = st_position_find(after, counter);
  guint count = 0;

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_position_find(after, condition->unit);

    count += own && unit && unit->side != own->side && condition->status == ST_ELIMINATED;
  }
  return count;
}

/* Applies the step too. */
static void
add_up(StHistoryEntry *entry, const StStep *step, StPosition *position, StId counter)
{
  const StCounter *origin =
      is_carried(step, position, counter) ? st_step_origin(position, step) : NULL;
  gboolean attacks = step->actor == counter && st_step_is_hostile(step, position);
  gboolean attacked = is_attacked(step, position, counter);

  if (origin && st_point_is_set(origin->at))
    entry->metres += st_path_length_from(origin->at, step->path);
  entry->attacks += attacks;
  entry->attacked += attacked;
  st_position_apply(position, step);
  if (attacks || (attacked && st_step_has(step, ST_TRAIT_MUTUAL)))
    entry->eliminations += count_enemies_eliminated(step, position, counter);
}

GArray *
st_unit_history_new(const StReplay *replay, StId counter)
{
  GArray *history = g_array_new(FALSE, FALSE, sizeof(StHistoryEntry));
  g_autoptr(StPosition) position = st_position_new(replay->document->scenario);
  StHistoryEntry entry = {0};

  for (entry.step = 1; entry.step <= replay->n_steps; entry.step++) {
    const StStep *step = st_replay_step(replay, entry.step);

    if (st_step_involves(step, position, counter)) {
      add_up(&entry, step, position, counter);
      g_array_append_val(history, entry);
    } else {
      st_position_apply(position, step);
    }
  }
  return history;
}

StHistoryEntry
st_unit_history_at(const GArray *history, guint step)
{
  guint n = st_sorted_count_up_to(history, step);

  return n > 0 ? g_array_index(history, StHistoryEntry, n - 1) : (StHistoryEntry){0};
}
