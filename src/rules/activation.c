#include "rules/activation.h"

#include "base/sorting.h"

gboolean
st_is_squad(const StBattle *battle, const StCounter *counter)
{
  if (st_battle_is_awaited(counter))
    return st_counter_unit(counter)->arrives <= battle->turn &&
           !st_battle_type(battle, counter)->off_table;
  return (counter->kind == ST_COUNTER_UNIT || counter->kind == ST_COUNTER_FAKE) &&
         st_counter_in_play(counter);
}

int
st_activation(const StRuleset *rules, const StPiece *piece)
{
  const StUnit *unit = (const StUnit *)piece;

  if (!ST_IS(piece, st_unit_element))
    return rules->command_dice->fake_activation;
  return unit->activation != ST_UNSET ? unit->activation : unit->quality;
}

StInts
st_active_phases(const StRuleset *rules, const StPiece *piece)
{
  int activation = st_activation(rules, piece);
  const StSchedule *reached = NULL, *lowest = NULL;

  if (ST_IS(piece, st_unit_element) && ((const StUnit *)piece)->phases.n > 0)
    return ((const StUnit *)piece)->phases;
  ST_EACH(const StSchedule, schedule, rules->command_dice, st_schedule_element) {
    if (schedule->activation <= activation &&
        (!reached || schedule->activation > reached->activation))
      reached = schedule;
    if (!lowest || schedule->activation < lowest->activation)
      lowest = schedule;
  }
  if (!lowest)
    return (StInts){0};
  return reached ? reached->phases : lowest->phases;
}

int
st_activation_compare(const StBattle *battle, const StCounter *a, const StCounter *b)
{
  const StLedger *first = st_battle_ledger(battle, a), *second = st_battle_ledger(battle, b);
  int lead = st_activation(battle->rules, a->piece) - st_activation(battle->rules, b->piece);

  return lead != 0 ? lead : st_compare_doubles(&first->tie_key, &second->tie_key);
}

StIds
st_activation_dup_next(const StBattle *battle)
{
  int phase = battle->position->phase;
  const StCounter *best = NULL, *active = st_battle_find(battle, battle->active);
  StIds next = {0};

  ST_EACH_COUNTER(counter, battle->position) {
    if (!st_is_squad(battle, counter) ||
        st_battle_ledger(battle, counter)->turn.active_phase == phase ||
        !st_ints_contain(st_active_phases(battle->rules, counter->piece), phase))
      continue;
    /* A squad that let a later one go ahead has given up its turn. */
    if (active && st_activation_compare(battle, counter, active) > 0)
      continue;

    int order = best ? st_activation_compare(battle, counter, best) : 1;

    if (order > 0) {
      best = counter;
      next.n = 0;
    }
    if (order >= 0)
      st_ids_append(&next, st_counter_id(counter));
  }
  return next;
}

void
st_activation_begin_phase(StBattle *battle)
{
  battle->active = NULL;
  ST_EACH_COUNTER(counter, battle->position) {
    st_battle_ledger(battle, counter)->tie_key = 0;
    st_battle_ledger(battle, counter)->tie_weight = 1;
  }
}

/* Each further die is a further digit, so it orders only those that are still tied. */
void
st_activation_record_tie_break(StBattle *battle, const StStep *step)
{
  for (guint i = 0; i < MIN(step->tied.n, step->dice.n); i++) {
    const StCounter *counter = st_battle_find(battle, step->tied.items[i]);
    StLedger *ledger = counter ? st_battle_ledger(battle, counter) : NULL;

    if (ledger) {
      ledger->tie_weight /= 8;
      ledger->tie_key += step->dice.items[i] * ledger->tie_weight;
    }
  }
}
