#include "playtest/deeds.h"

#include "base/arrays.h"

static void
note(GArray *deeds, StDeedKind kind, const StSide *side, StId subject, int harm)
{
  g_array_append_vals(deeds, &(StDeed){kind, (int)st_side_index(side), subject, .harm = harm}, 1);
}

static gboolean
is_within(const StObjective *objective, StPoint at)
{
  return st_distance(objective->at, at) <= objective->radius;
}

static void
note_objectives(GArray *deeds, const StBattle *battle)
{
  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element) {
    const StSide *holder = st_position_holder(battle->position, objective, 0);

    if (holder)
      note(deeds, ST_DEED_HOLDS, holder, objective->id, 0);
    ST_EACH_COUNTER(unit, battle->position)
      if (is_within(objective, unit->at) && st_battle_is_steady(unit))
        note(deeds, ST_DEED_COUNTS, unit->side, st_counter_id(unit), 0);
  }
}

static void
note_winning_goals(GArray *deeds, const StBattle *battle, const StStep *end)
{
  const StSide *winner = st_scenario_side(battle->scenario, end->side);
  const StScore *score = st_node_find(end, &st_score_element, end->side);

  ST_EACH(const StGoal, goal, score ? winner : NULL, st_goal_element)
    if (goal->wins && st_ints_contain(score->goals, st_goal_number(goal)))
      g_array_append_vals(
          deeds,
          &(StDeed){ST_DEED_WINS_BY, (int)st_side_index(winner), .number = st_goal_number(goal)},
          1);
}

static int
count_harm(const StBattle *battle, const StStep *step, const StSide *side)
{
  int harm = 0;

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = condition->status == ST_ROUTED || condition->status == ST_ELIMINATED
                                ? st_battle_find(battle, condition->unit)
                                : NULL;

    harm += unit && unit->side != side && condition->status != (int)unit->status;
  }
  return harm;
}

/* To give oneself away is no achievement. */
static gboolean
achieves(const StStep *step)
{
  if (st_step_has(step, ST_TRAIT_MOUNTS | ST_TRAIT_DISMOUNTS | ST_TRAIT_LEAVES) || step->procedure)
    return TRUE;
  if (st_step_has(step, ST_TRAIT_MOVES | ST_TRAIT_ARRIVES))
    return FALSE;
  return st_node_child(step, &st_condition_element) || st_node_child(step, &st_place_element) ||
         st_node_child(step, &st_track_element) || st_node_child(step, &st_remove_element) ||
         (st_step_has(step, ST_TRAIT_LOOKS) && st_node_child(step, &st_reveal_element));
}

static void
note_unit(GArray *deeds, const StBattle *battle, StId id, const StStep *step)
{
  const StCounter *counter = st_battle_find(battle, id);

  if (!counter)
    return;
  if (counter->kind == ST_COUNTER_UNIT)
    note(deeds, ST_DEED_COUNTS, counter->side, id,
         step ? count_harm(battle, step, counter->side) : 0);
  for (const StCounter *unit = NULL;
       counter->kind == ST_COUNTER_HIP &&
       (unit = st_position_next_under(battle->position, counter, unit));)
    note(deeds, ST_DEED_COUNTS, unit->side, st_counter_id(unit), 0);
}

static void
note_units(GArray *deeds, const StBattle *battle, const StStep *step)
{
  /* To rally oneself helps no friend. */
  if (!st_step_has(step, ST_TRAIT_RECOVERS))
    note_unit(deeds, battle, step->actor, step);
  if (st_step_has(step, ST_TRAIT_MUTUAL))
    note_unit(deeds, battle, step->target, step);
  note_unit(deeds, battle, st_step_partner(step), NULL);
  note_unit(deeds, battle, step->vehicle, NULL);
  for (guint i = 0; i < step->with.n; i++)
    note_unit(deeds, battle, step->with.items[i], NULL);
}

static void
note_move(GArray *deeds, const StBattle *battle, const StStep *step, const StCounter *mover)
{
  note(deeds, ST_DEED_MOVES, mover->side, NULL, 0);
  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element)
    if (is_within(objective, step->path.points[step->path.n - 1]) &&
        !is_within(objective, mover->at) &&
        st_position_holder(battle->position, objective, 0) != mover->side)
      note(deeds, ST_DEED_RUSHES, mover->side, objective->id, 0);
}

static void
note_tactic(GArray *deeds, const StBattle *battle, const StStep *step)
{
  const StCounter *actor = st_battle_find(battle, step->actor);

  if (!actor || actor->kind == ST_COUNTER_FAKE || actor->status == ST_ROUTED)
    return;
  if (st_step_has(step, ST_TRAIT_MOVES) && step->path.n > 0)
    note_move(deeds, battle, step, actor);
  else if (step->procedure)
    note(deeds, ST_DEED_ACTS, actor->side, step->procedure, 0);
  else if (st_step_has(step, ST_TRAIT_MUTUAL))
    note(deeds, ST_DEED_CHARGES, actor->side, NULL, 0);
  else if (st_step_has(step, ST_TRAIT_SCATTERS) && step->mission != ST_MISSION_RANGING)
    note(deeds, step->mission == ST_MISSION_SMOKE ? ST_DEED_SMOKES : ST_DEED_SHELLS, actor->side,
         NULL, 0);
  else if (st_step_has(step, ST_TRAIT_MOUNTS))
    note(deeds, ST_DEED_RIDES, actor->side, NULL, 0);
  else if (st_step_has(step, ST_TRAIT_DIRECT_FIRE))
    note(deeds, ST_DEED_FIRES, actor->side, NULL, 0);
}

void
st_deeds_watch(GArray *deeds, const StBattle *battle, const StStep *step)
{
  if (st_step_has(step, ST_TRAIT_BEGINS_TURN | ST_TRAIT_ENDS_GAME))
    note_objectives(deeds, battle);
  if (st_step_has(step, ST_TRAIT_ENDS_GAME))
    note_winning_goals(deeds, battle, step);
  if (!st_step_is_order(step))
    return;
  if (achieves(step))
    note_units(deeds, battle, step);
  if (battle->turn <= (battle->scenario->turns + 1) / 2)
    note_tactic(deeds, battle, step);
}

static guint
hash_deed(gconstpointer key)
{
  const StDeed *deed = key;

  return g_direct_hash(deed->subject) + deed->kind +
         ST_N_DEEDS * (guint)(deed->side + deed->number);
}

static gboolean
deeds_are_alike(gconstpointer first, gconstpointer second)
{
  const StDeed *a = first, *b = second;

  return a->kind == b->kind && a->side == b->side && a->subject == b->subject &&
         a->number == b->number;
}

StLedger *
st_ledger_new(void)
{
  StLedger *ledger = g_new0(StLedger, 1);

  ledger->entries = g_ptr_array_new_with_free_func(g_free);
  ledger->lookup = g_hash_table_new(hash_deed, deeds_are_alike);
  return ledger;
}

void
st_ledger_free(StLedger *ledger)
{
  g_hash_table_unref(ledger->lookup);
  g_ptr_array_unref(ledger->entries);
  g_free(ledger);
}

void
st_ledger_add(StLedger *ledger, const GArray *deeds, int winner)
{
  ledger->games++;
  for (ST_ITEMS(const StDeed, deed, deeds)) {
    StLedgerEntry *entry = g_hash_table_lookup(ledger->lookup, deed);

    if (!entry) {
      entry = g_new0(StLedgerEntry, 1);
      entry->deed = *deed;
      g_ptr_array_add(ledger->entries, entry);
      g_hash_table_add(ledger->lookup, entry);
    }
    entry->harm += deed->harm;
    if (entry->last_game != ledger->games) {
      entry->last_game = ledger->games;
      entry->games++;
      entry->wins += deed->side == winner;
    }
  }
}

StLedgerEntry
st_ledger_find(const StLedger *ledger, StDeedKind kind, int side, StId subject)
{
  const StLedgerEntry *entry =
      g_hash_table_lookup(ledger->lookup, &(StDeed){kind, side, .subject = subject});

  return entry ? *entry : (StLedgerEntry){0};
}
