#include "model/goal-progress.h"

#include "base/limits.h"
#include "model/setup.h"
#include "model/unit-type.h"

const char *const st_goal_state_ids[] = {"open", "met", "failed", "unknown"};

G_STATIC_ASSERT(ST_MAX_GOALS <= 64);

/* Its bit in an StSettledGoals. A goal past the limit has none, and has an error of its own. */
static guint64
bit_of(const StPosition *position, const StGoal *goal)
{
  guint64 bit = 1;

  for (const StGoal *other = st_goal_first(position->scenario); other && other != goal;
       other = st_goal_next(other))
    bit <<= 1;
  return bit;
}

static gboolean
stands_in(const StCounter *counter, const StObjective *objective, double slack)
{
  return st_counter_in_play(counter) && counter->status != ST_ROUTED &&
         st_distance(counter->at, st_point_round(objective->at)) <
             objective->radius + slack + 0.005;
}

const StSide *
st_position_holder(const StPosition *position, const StObjective *objective, double slack)
{
  const StSide *holder = NULL;

  ST_EACH_COUNTER(unit, position) {
    if (unit->kind != ST_COUNTER_UNIT || !stands_in(unit, objective, slack))
      continue;
    if (holder && holder != unit->side)
      return NULL;
    holder = unit->side;
  }
  return holder;
}

/* A flag may hide a unit that holds the objective, or one that contests it. */
static StGoalProgress
count_holding(const StPosition *position, const StGoal *goal, double slack)
{
  const StObjective *objective = st_goal_objective(goal);
  StGoalProgress progress = {.needed = 1};
  int units[2] = {0}, flags[2] = {0}; /* the enemy's, and the side's own */

  if (!objective)
    return progress;
  ST_EACH_COUNTER(counter, position) {
    if (!stands_in(counter, objective, slack))
      continue;
    units[counter->side == st_goal_side(goal)] += counter->kind == ST_COUNTER_UNIT;
    flags[counter->side == st_goal_side(goal)] += counter->kind == ST_COUNTER_FLAG;
  }
  progress.holder = st_position_holder(position, objective, slack);
  progress.done = units[TRUE] > 0 && units[FALSE] + flags[FALSE] == 0;
  progress.perhaps = !progress.done && units[TRUE] + flags[TRUE] > 0 && units[FALSE] == 0;
  return progress;
}

gboolean
st_goal_is_by_edge(const StGoal *goal, StPoint at)
{
  const StMap *map = st_scenario_map(st_node_enclosing(goal, &st_scenario_element));

  for (StEdge other = ST_EDGE_NORTH; goal->edge != ST_UNSET && other <= ST_EDGE_WEST; other++)
    if (!(st_distance(at, st_map_edge_point(map, goal->edge, at)) <=
          st_distance(at, st_map_edge_point(map, other, at))))
      return FALSE;
  return TRUE;
}

static gboolean
names(const StGoal *goal, const StCounter *unit)
{
  return unit->kind == ST_COUNTER_UNIT &&
         (st_goal_n_named(goal) == 0 || st_ids_contain(goal->units, st_counter_id(unit)));
}

/* Whether it could be one of those that a side's copy knows by type alone: it came into sight
 * after the set-up, or is still a flag. */
static gboolean
may_be_named(const StGoal *goal, const StCounter *counter)
{
  if (counter->kind == ST_COUNTER_FLAG)
    return goal->types.n > 0 || goal->units.n == 0;
  return counter->kind == ST_COUNTER_UNIT &&
         st_ids_contain(goal->types, st_counter_unit(counter)->type) &&
         counter->piece->node.parent != &counter->side->node;
}

static StGoalProgress
count_units(const StPosition *position, const StGoal *goal)
{
  gboolean exits = goal->kind == ST_GOAL_EXIT;
  StGoalProgress progress = {.needed = st_goal_count(goal)};
  int spoilt = 0;

  ST_EACH_COUNTER(counter, position) {
    if ((counter->side == st_goal_side(goal)) != exits ||
        (counter->status != ST_EXITED && counter->status != ST_ELIMINATED))
      continue;
    if (exits ? counter->status != ST_EXITED || !st_goal_is_by_edge(goal, counter->at)
              : counter->status != ST_ELIMINATED)
      spoilt += names(goal, counter);
    else if (names(goal, counter))
      progress.done++;
    else if (may_be_named(goal, counter))
      progress.perhaps += counter->kind == ST_COUNTER_FLAG ? progress.needed : 1;
  }
  if (st_goal_n_named(goal) > 0) {
    progress.perhaps = MIN(progress.perhaps, (int)goal->types.n);
    if (st_goal_n_named(goal) - spoilt < progress.needed)
      progress.state = ST_GOAL_FAILED;
  }
  return progress;
}

static gboolean
is_committed(const StCounter *counter)
{
  const StUnit *unit = st_counter_unit(counter);

  return st_point_is_set(counter->at) || counter->carrier || counter->status >= ST_ELIMINATED ||
         unit->arrives != ST_UNSET || st_deploys(unit);
}

/* The enemy's strength is all that is on the table, has been, or is to come. */
static StGoalProgress
count_losses(const StPosition *position, const StRuleset *rules, const StGoal *goal)
{
  const StGame *game = st_node_enclosing(position->scenario, &st_game_element);
  StId viewer = game ? game->view : position->scenario->view;
  StGoalProgress progress = {0};
  gboolean known = TRUE;
  int strength = 0;

  ST_EACH(const StSide, side, position->scenario, st_side_element)
    known &= !viewer || side == st_goal_side(goal) || side->id == viewer;
  ST_EACH_COUNTER(counter, position) {
    if (counter->side == st_goal_side(goal) || counter->kind != ST_COUNTER_UNIT || counter->gone)
      continue;

    const StUnit *unit = st_counter_unit(counter);
    const StType *type = st_unit_type(rules, unit);

    if ((type && type->off_table) || !st_takes_part(unit) || !is_committed(counter))
      continue;
    strength++;
    progress.done += counter->status == ST_ELIMINATED;
  }
  progress.needed = known ? MAX((strength * goal->percent + 99) / 100, 1) : ST_UNSET;
  return progress;
}

/* By the position alone, whatever the turn. Only a goal to break the enemy needs the rules. */
static StGoalProgress
measure(const StPosition *position, const StRuleset *rules, const StGoal *goal, double slack)
{
  if (goal->kind == ST_GOAL_HOLD)
    return count_holding(position, goal, slack);

  StGoalProgress progress = goal->kind == ST_GOAL_BREAK ? count_losses(position, rules, goal)
                                                        : count_units(position, goal);

  if (progress.needed != ST_UNSET && progress.done >= progress.needed)
    progress.state = ST_GOAL_MET;
  else if (progress.needed != ST_UNSET && progress.done + progress.perhaps >= progress.needed)
    progress.state = ST_GOAL_UNKNOWN;
  return progress;
}

/* The turns from the present one up to `through` end as things stand, and perhaps the game does. */
static void
settle(const StPosition *position, const StGoal *goal, guint64 bit, int through, gboolean game_ends,
       double slack, StSettledGoals *settled)
{
  gboolean due = goal->turn != ST_UNSET ? goal->turn <= through : game_ends;

  if (goal->kind == ST_GOAL_BREAK || (settled->closed & bit) ||
      !(due || (goal->from != ST_UNSET && goal->from <= through)))
    return;

  StGoalProgress progress = measure(position, NULL, goal, slack);

  if (progress.done + progress.perhaps < progress.needed)
    settled->failed |= bit;
  else if (progress.done < progress.needed)
    settled->doubted |= bit;
  if (due || (settled->failed & bit))
    settled->closed |= bit;
}

static StGoalProgress
progress_by(const StPosition *position, const StRuleset *rules, const StGoal *goal, guint64 bit,
            const StSettledGoals *settled)
{
  StGoalProgress progress = measure(position, rules, goal, 0);

  if (settled->closed & bit)
    progress.state = settled->failed & bit    ? ST_GOAL_FAILED
                     : settled->doubted & bit ? ST_GOAL_UNKNOWN
                                              : ST_GOAL_MET;
  else if (settled->over && progress.state == ST_GOAL_OPEN)
    progress.state = progress.needed == ST_UNSET ? ST_GOAL_UNKNOWN : ST_GOAL_FAILED;
  return progress;
}

StGoalProgress
st_goal_progress(const StPosition *position, const StRuleset *rules, const StGoal *goal)
{
  return progress_by(position, rules, goal, position->goals.closed ? bit_of(position, goal) : 0,
                     &position->goals);
}

StGoalState
st_goal_state_after(const StPosition *position, const StRuleset *rules, const StGoal *goal,
                    gboolean game_ends, double slack)
{
  StSettledGoals settled = position->goals;
  guint64 bit = bit_of(position, goal);

  settle(position, goal, bit, position->turn, game_ends, slack, &settled);
  settled.over |= game_ends;
  return progress_by(position, rules, goal, bit, &settled).state;
}

/* An end that lists the goals that were met has the last word. */
static gboolean
settle_by_scores(StPosition *position, const StStep *end)
{
  gboolean lists = FALSE;
  guint64 bit = 1;

  ST_EACH(const StScore, score, end, st_score_element)
    lists |= score->goals.n > 0;
  if (!lists)
    return FALSE;
  position->goals = (StSettledGoals){.closed = G_MAXUINT64, .over = TRUE};
  ST_EACH_GOAL(goal, position->scenario) {
    const StScore *score = st_node_find(end, &st_score_element, st_goal_side(goal)->id);

    if (!score || !st_ints_contain(score->goals, st_goal_number(goal)))
      position->goals.failed |= bit;
    bit <<= 1;
  }
  return TRUE;
}

void
st_position_settle_goals(StPosition *position, const StStep *step)
{
  gboolean ends = st_step_has(step, ST_TRAIT_ENDS_GAME);
  guint64 bit = 1;

  if (ends ? settle_by_scores(position, step)
           : !st_step_has(step, ST_TRAIT_BEGINS_TURN) || step->turn <= MAX(position->turn, 1))
    return;
  ST_EACH_GOAL(goal, position->scenario) {
    settle(position, goal, bit, ends ? position->turn : step->turn - 1, ends, 0, &position->goals);
    bit <<= 1;
  }
  position->goals.over = ends;
}
