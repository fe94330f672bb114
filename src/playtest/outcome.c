#include "playtest/outcome.h"

#include "rules/reactions.h"
#include "rules/sequence.h"

#include <string.h>

struct StSideClock {
  int waited, idled;
  int now[ST_ELIMINATED]; /* its units on the table, by status */
  double units;           /* all of those, summed over every action */
};

StOutcome *
st_outcome_new(guint n_sides)
{
  StOutcome *outcome = g_new0(StOutcome, 1);

  outcome->n_sides = n_sides;
  outcome->values = g_new(double, st_measure_count(n_sides));
  outcome->clocks = g_new(struct StSideClock, n_sides);
  outcome->falls = g_array_new(FALSE, FALSE, sizeof(StLossPlace));
  outcome->deeds = g_array_new(FALSE, FALSE, sizeof(StDeed));
  st_outcome_reset(outcome);
  return outcome;
}

void
st_outcome_free(StOutcome *outcome)
{
  g_free(outcome->values);
  g_free(outcome->clocks);
  g_array_unref(outcome->falls);
  g_array_unref(outcome->deeds);
  g_free(outcome);
}

void
st_outcome_reset(StOutcome *outcome)
{
  memset(outcome->values, 0, st_measure_count(outcome->n_sides) * sizeof(double));
  memset(outcome->clocks, 0, outcome->n_sides * sizeof *outcome->clocks);
  g_array_set_size(outcome->falls, 0);
  g_array_set_size(outcome->deeds, 0);
  outcome->winner = outcome->last_to_act = -1;
  outcome->margin = 0;
  outcome->is_mustered = FALSE;
}

static double *
value(const StOutcome *outcome, StMeasure measure, int side)
{
  return &outcome->values[st_measure_slot(measure, side, outcome->n_sides)];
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

static void
muster(StOutcome *outcome, const StBattle *battle)
{
  for (guint side = 0; side < outcome->n_sides; side++)
    memset(outcome->clocks[side].now, 0, sizeof outcome->clocks[side].now);
  ST_EACH_COUNTER(unit, battle->position)
    if (unit->kind == ST_COUNTER_UNIT && st_counter_in_play(unit))
      outcome->clocks[st_battle_side_index(battle, unit->side)].now[unit->status]++;
  outcome->is_mustered = TRUE;
}

/* Whether the step may change how many units are on the table in each status. */
static gboolean
changes_muster(const StBattle *battle, const StStep *step)
{
  const StCounter *actor = st_battle_find(battle, step->actor);

  return st_step_has_effect(step) || st_step_has(step, ST_TRAITS_OF_PLACE & ~ST_TRAIT_MOVES) ||
         (actor && !st_counter_in_play(actor));
}

/* Time passes in actions, which every sequence of play has, whatever it calls a turn. */
static void
count_action(StOutcome *outcome, const StBattle *battle, const StStep *step)
{
  const StSide *owner = st_position_side_of(battle->position, step);

  if (!owner)
    return;

  int side = (int)st_battle_side_index(battle, owner);

  if (st_is_reaction(battle, step)) {
    ++*value(outcome, ST_MEASURE_REACTIONS, side);
    outcome->clocks[side].idled = 0;
  } else {
    count_order(outcome, side);
  }
  ST_EACH(const StStep, attack, step, st_attack_element) {
    const StCounter *target = st_battle_find(battle, attack->target);

    *value(outcome, ST_MEASURE_SHELLED_BY_OWN, side) +=
        target && target->kind == ST_COUNTER_UNIT && target->side == owner;
  }
  if (!outcome->is_mustered)
    muster(outcome, battle);
  for (side = 0; side < (int)outcome->n_sides; side++) {
    struct StSideClock *clock = &outcome->clocks[side];

    clock->units += clock->now[ST_FRESH] + clock->now[ST_PINNED] + clock->now[ST_ROUTED];
    *value(outcome, ST_MEASURE_PINNED, side) += clock->now[ST_PINNED];
    *value(outcome, ST_MEASURE_ROUTED, side) += clock->now[ST_ROUTED];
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

    if (!unit || condition->status == (int)unit->status)
      continue;

    int side = (int)st_battle_side_index(battle, unit->side);

    if (condition->status == ST_ELIMINATED) {
      ++*value(outcome, ST_MEASURE_LOSSES, side);
      ++*value(outcome, cause_of(step), side);
      if (st_point_is_set(unit->at))
        g_array_append_vals(outcome->falls, &(StLossPlace){unit->at, (guint)side}, 1);
    }
    *value(outcome, ST_MEASURE_ROUTS, side) += condition->status == ST_ROUTED;
    *value(outcome, ST_MEASURE_RECOVERIES, side) += condition->status == ST_FRESH;
  }
}

static guint
count_held(const StBattle *battle, const StSide *side)
{
  guint n = 0;

  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element)
    n += st_position_holder(battle->position, objective, 0) == side;
  return n;
}

/* People may leave the scores out. */
static void
count_end(StOutcome *outcome, const StBattle *battle, const StStep *end)
{
  int side = 0, best = 0, second = 0;

  *value(outcome, ST_MEASURE_TURNS, ST_WHOLE_GAME) = battle->turn;
  *value(outcome, ST_MEASURE_DRAWS, ST_WHOLE_GAME) = !end->side;
  ST_EACH(const StSide, each, battle->scenario, st_side_element) {
    const StScore *score = st_node_find(end, &st_score_element, each->id);
    int points = score ? score->points : MAX(st_position_score(battle->position, each), 0);
    double units = MAX(outcome->clocks[side].units, 1);

    if (each->id == end->side)
      outcome->winner = side;
    *value(outcome, ST_MEASURE_WINS, side) = each->id == end->side;
    *value(outcome, ST_MEASURE_POINTS, side) = points;
    *value(outcome, ST_MEASURE_OBJECTIVES, side) =
        score ? score->objectives.n : count_held(battle, each);
    *value(outcome, ST_MEASURE_PINNED, side) /= units;
    *value(outcome, ST_MEASURE_ROUTED, side) /= units;
    second = MAX(second, MIN(best, points));
    best = MAX(best, points);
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
  if (changes_muster(battle, step))
    ((StOutcome *)data)->is_mustered = FALSE;
  count_conditions(data, battle, step);
  st_deeds_watch(((StOutcome *)data)->deeds, battle, step);
  if (st_step_has(step, ST_TRAIT_ENDS_GAME))
    count_end(data, battle, step);
}
