#include "playtest/outcome.h"

#include "rules/reactions.h"
#include "rules/sequence.h"

#include <string.h>

struct StSideClock {
  int waited, idled;
  double units; /* on the table, summed over every action */
};

StOutcome *
st_outcome_new(guint n_sides)
{
  StOutcome *outcome = g_new0(StOutcome, 1);

  outcome->n_sides = n_sides;
  outcome->values = g_new(double, st_measure_count(n_sides));
  outcome->clocks = g_new(struct StSideClock, n_sides);
  outcome->falls = g_array_new(FALSE, FALSE, sizeof(StLossPlace));
  st_outcome_reset(outcome);
  return outcome;
}

void
st_outcome_free(StOutcome *outcome)
{
  g_free(outcome->values);
  g_free(outcome->clocks);
  g_array_unref(outcome->falls);
  g_free(outcome);
}

void
st_outcome_reset(StOutcome *outcome)
{
  memset(outcome->values, 0, st_measure_count(outcome->n_sides) * sizeof(double));
  memset(outcome->clocks, 0, outcome->n_sides * sizeof *outcome->clocks);
  g_array_set_size(outcome->falls, 0);
  outcome->winner = outcome->last_to_act = -1;
  outcome->margin = 0;
}

static double *
value(const StOutcome *outcome, StMeasure measure, int side)
{
  return &outcome->values[st_measure_slot(measure, side, outcome->n_sides)];
}

static int
index_of(const StBattle *battle, const StSide *side)
{
  return (int)(st_battle_side_record(battle, side) -
               &g_array_index(battle->side_records, StSideRecord, 0));
}

static void
raise_to(double *most, int reached)
{
  *most = MAX(*most, reached);
}

static void
count_order(StOutcome *outcome, int side)
{
  ++*value(outcome, ST_MEASURE_GAME_ORDERS, ST_WHOLE_GAME);
  ++*value(outcome, ST_MEASURE_ORDERS, side);
  *value(outcome, ST_MEASURE_HANDOVERS, ST_WHOLE_GAME) +=
      outcome->last_to_act >= 0 && outcome->last_to_act != side;
  outcome->last_to_act = side;
  for (int other = 0; other < (int)outcome->n_sides; other++) {
    struct StSideClock *clock = &outcome->clocks[other];

    clock->waited = other == side ? 0 : clock->waited + 1;
    clock->idled = other == side ? 0 : clock->idled + 1;
    raise_to(value(outcome, ST_MEASURE_LONGEST_WAIT, other), clock->waited);
    raise_to(value(outcome, ST_MEASURE_LONGEST_IDLE, other), clock->idled);
  }
}

/* Time passes in actions, which every sequence of play has, whatever it calls a turn. */
static void
count_action(StOutcome *outcome, const StBattle *battle, const StStep *step)
{
  int side = index_of(battle, st_position_side_of(battle->position, step));

  if (st_is_reaction(battle, step)) {
    ++*value(outcome, ST_MEASURE_REACTIONS, side);
    outcome->clocks[side].idled = 0;
  } else {
    count_order(outcome, side);
  }
  ST_EACH(const StStep, attack, step, st_attack_element) {
    const StCounter *target = st_battle_find(battle, attack->target);

    *value(outcome, ST_MEASURE_SHELLED_BY_OWN, side) +=
        target->kind == ST_COUNTER_UNIT && index_of(battle, target->side) == side;
  }

  const StSide *owner = NULL;

  ST_EACH_COUNTER(unit, battle->position) {
    if (unit->kind != ST_COUNTER_UNIT || !st_counter_in_play(unit))
      continue;
    if (unit->side != owner)
      side = index_of(battle, owner = unit->side);
    outcome->clocks[side].units++;
    if (unit->status != ST_FRESH)
      ++*value(outcome, unit->status == ST_PINNED ? ST_MEASURE_PINNED : ST_MEASURE_ROUTED, side);
  }
}

static StMeasure
cause_of(const StStep *step)
{
  switch (st_step_kind(step)->category) {
  case ST_CATEGORY_ARTILLERY:
    return ST_MEASURE_LOST_TO_ARTILLERY;
  case ST_CATEGORY_MELEE:
    return ST_MEASURE_LOST_TO_MELEE;
  case ST_CATEGORY_SNIPERS:
    return ST_MEASURE_LOST_TO_SNIPERS;
  default:
    return ST_MEASURE_LOST_TO_FIRE;
  }
}

static void
count_conditions(StOutcome *outcome, const StBattle *battle, const StStep *step)
{
  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_battle_find(battle, condition->unit);
    int side = index_of(battle, unit->side);

    if (condition->status == (int)unit->status)
      continue;
    if (condition->status == ST_ELIMINATED) {
      ++*value(outcome, ST_MEASURE_LOSSES, side);
      ++*value(outcome, cause_of(step), side);
      g_array_append_vals(outcome->falls, &(StLossPlace){unit->at, (guint)side}, 1);
    }
    *value(outcome, ST_MEASURE_ROUTS, side) += condition->status == ST_ROUTED;
    *value(outcome, ST_MEASURE_RECOVERIES, side) += condition->status == ST_FRESH;
  }
}

static void
count_end(StOutcome *outcome, const StBattle *battle, const StStep *end)
{
  int side = 0, best = 0, second = 0;

  *value(outcome, ST_MEASURE_TURNS, ST_WHOLE_GAME) = battle->turn;
  *value(outcome, ST_MEASURE_DRAWS, ST_WHOLE_GAME) = !end->side;
  ST_EACH(const StScore, score, end, st_score_element) {
    double units = MAX(outcome->clocks[side].units, 1);

    if (score->side == end->side)
      outcome->winner = side;
    *value(outcome, ST_MEASURE_WINS, side) = score->side == end->side;
    *value(outcome, ST_MEASURE_POINTS, side) = score->points;
    *value(outcome, ST_MEASURE_OBJECTIVES, side) = score->objectives.n;
    *value(outcome, ST_MEASURE_PINNED, side) /= units;
    *value(outcome, ST_MEASURE_ROUTED, side) /= units;
    second = MAX(second, MIN(best, score->points));
    best = MAX(best, score->points);
    side++;
  }

  const StScore *won = st_node_find(end, &st_score_element, end->side);

  outcome->margin = won && won->points < best ? won->points - best : best - second;
  outcome->outright = FALSE;
  ST_EACH(const StGoal, goal, st_scenario_side(battle->scenario, end->side), st_goal_element)
    outcome->outright |= goal->wins && won && st_ints_contain(won->goals, st_goal_number(goal));
}

void
st_outcome_watch(const StBattle *battle, const StStep *step, gpointer data)
{
  if (st_step_is_order(step))
    count_action(data, battle, step);
  count_conditions(data, battle, step);
  if (st_step_has(step, ST_TRAIT_ENDS_GAME))
    count_end(data, battle, step);
}
