#include "player/goal-tactics.h"

#include "base/arrays.h"
#include "model/goal-progress.h"
#include "player/assignments.h"
#include "player/options.h"
#include "rules/movement.h"

/* An outright win, on a scale where an ordinary game has some fifteen points in objectives. */
static const double win_worth = 22;

enum {
  HUNTERS = 3
};

/* A goal that is still open. */
typedef struct {
  const StGoal *goal;
  int missing;     /* units that have still to leave or fall */
  double per_unit; /* the worth of each */
  int turns_left;  /* after this one */
} Task;

static double
worth_of(const StSituation *situation, const StGoal *goal)
{
  return goal->wins ? win_worth : fmin(goal->value * situation->point_rate, win_worth);
}

static gboolean
find_task(const StSituation *situation, const StGoal *goal, Task *task)
{
  const StBattle *battle = situation->battle;
  StGoalProgress progress = st_goal_progress(battle->position, battle->rules, goal);
  /* It does not know the enemy's strength, so it goes by what it sees. */
  int needed = progress.needed != ST_UNSET
                   ? progress.needed
                   : ((int)situation->enemies.n + progress.done) * goal->percent / 100;
  int missing = MAX(needed - progress.done, 1);

  *task = (Task){goal, missing, worth_of(situation, goal) / missing,
                 goal->turn == ST_UNSET ? situation->turns_left
                                        : MIN(goal->turn - battle->turn, situation->turns_left)};
  return (progress.state == ST_GOAL_OPEN || progress.state == ST_GOAL_UNKNOWN) &&
         task->turns_left >= 0;
}

void
st_goals_raise_stakes(StSituation *situation)
{
  Task task;

  for (guint i = 0; i < situation->n_stakes; i++) {
    StObjectiveState *stake = &situation->stakes[i];

    stake->points = stake->final_points;
    stake->turns_left = situation->turns_left;
    for (guint k = 0; k < situation->goals->len; k++) {
      const StGoal *goal = situation->goals->pdata[k];

      if (goal->objective != stake->objective->id || !find_task(situation, goal, &task))
        continue;
      stake->points += task.per_unit;
      stake->turns_left = MIN(
          stake->turns_left,
          goal->from == ST_UNSET ? task.turns_left : MAX(goal->from - situation->battle->turn, 0));
    }
  }
}

/* Whether the goal may mean that unit. */
static gboolean
concerns(const StGoal *goal, const StCounter *unit)
{
  return unit->kind == ST_COUNTER_UNIT &&
         (st_goal_n_named(goal) == 0 || st_ids_contain(goal->units, st_counter_id(unit)) ||
          st_ids_contain(goal->types, st_counter_unit(unit)->type));
}

/* How many of the units that the counter carries would count. */
static int
count_concerned(const StPosition *position, const StGoal *goal, const StCounter *counter)
{
  int n = concerns(goal, counter);

  for (const StCounter *unit = NULL; (unit = st_position_next_under(position, counter, unit));)
    n += concerns(goal, unit);
  for (const StCounter *unit = NULL; (unit = st_position_next_aboard(position, counter, unit));)
    n += concerns(goal, unit);
  return n;
}

static gboolean
is_free(const StTroop *mover)
{
  return !mover->assignment.costs && mover->mobility && mover->state.status != ST_ROUTED;
}

/* The moves to the nearest edge that counts, which `*edge` receives. */
static double
moves_to_exit(const StSituation *situation, const StGoal *goal, const StTroop *mover, StEdge *edge)
{
  double least = INFINITY;

  for (StEdge other = ST_EDGE_NORTH; other <= ST_EDGE_WEST; other++) {
    double moves =
        goal->edge == ST_UNSET || goal->edge == (int)other
            ? st_mobility_costs_to(mover->mobility, st_routes_edge(situation->analysis->routes,
                                                                   other))[mover->waypoint]
            : INFINITY;

    if (moves < least) {
      least = moves;
      *edge = other;
    }
  }
  return least + (mover->state.status == ST_PINNED ? 1.5 : 0);
}

static StTroop *
nearest_runner(const StSituation *situation, const Task *task, StEdge *edge, double *moves)
{
  StTroop *runner = NULL;

  *moves = situation->pace.best * (task->turns_left + 1) + 0.1;
  for (guint i = 0; i < situation->movers.n; i++) {
    StTroop *mover = situation->movers.items[i];
    StEdge own_edge = ST_EDGE_NORTH;
    double way =
        is_free(mover) && count_concerned(situation->battle->position, task->goal, mover->counter)
            ? moves_to_exit(situation, task->goal, mover, &own_edge)
            : INFINITY;

    if (way < *moves) {
      runner = mover;
      *edge = own_edge;
      *moves = way;
    }
  }
  return runner;
}

/* For a win it sends more than it needs, since some will fall on the way. */
static void
send_runners(const StSituation *situation, const Task *task)
{
  const StBattle *battle = situation->battle;
  StEdge edge = ST_EDGE_NORTH;
  double moves;
  StTroop *runner;

  for (int wanted = task->goal->wins ? 2 * task->missing + 1 : task->missing;
       wanted > 0 && (runner = nearest_runner(situation, task, &edge, &moves));) {
    double spare_turns = fmax(task->turns_left - moves / situation->pace.usual, 0);
    double pull = worth_of(situation, task->goal) / sqrt(task->missing);

    runner->assignment = (StAssignment){
        .costs = st_mobility_costs_to(runner->mobility,
                                      st_routes_edge(situation->analysis->routes, edge)),
        .at = st_map_edge_point(st_scenario_map(battle->scenario), edge, runner->place.at),
        .radius = ST_TOUCH,
        .per_move = pull * st_assignment_haste(situation, spare_turns),
        .leaves_for = task->goal};
    wanted -= count_concerned(battle->position, task->goal, runner->counter);
  }
}

static double
highest_stake(const StSituation *situation)
{
  double most = 0;

  for (guint i = 0; i < situation->n_stakes; i++)
    most = fmax(most, situation->stakes[i].points);
  return most;
}

/* Each named enemy that is worth more than any objective gets the nearest few that can hurt it. */
static void
send_hunters(const StSituation *situation, const Task *task, const StTroop *prey)
{
  for (int sent = 0; sent < HUNTERS; sent++) {
    StTroop *hunter = NULL;

    for (guint i = 0; i < situation->movers.n; i++) {
      StTroop *mover = situation->movers.items[i];

      if (is_free(mover) && mover->counter->kind != ST_COUNTER_FAKE && !mover->type->spotter &&
          (!prey->type->armoured || mover->type->armour_firepower > 0) &&
          (!hunter || st_distance(mover->place.at, prey->place.at) <
                          st_distance(hunter->place.at, prey->place.at)))
        hunter = mover;
    }
    if (!hunter)
      return;
    hunter->assignment = (StAssignment){
        .costs = st_mobility_costs_to(
            hunter->mobility, st_routes_district(situation->analysis->routes, prey->place.at)),
        .at = prey->place.at,
        .per_move = task->per_unit * st_assignment_haste(situation, task->turns_left / 2.0)};
  }
}

void
st_goals_assign(StSituation *situation)
{
  Task task;

  for (guint k = 0; k < situation->goals->len; k++) {
    const StGoal *goal = situation->goals->pdata[k];

    if (st_goal_side(goal) != situation->side || !find_task(situation, goal, &task))
      continue;
    if (goal->kind == ST_GOAL_EXIT)
      send_runners(situation, &task);
    if (goal->kind != ST_GOAL_DESTROY || st_goal_n_named(goal) == 0 ||
        task.per_unit <= highest_stake(situation))
      continue;
    for (guint i = 0; i < situation->enemies.n; i++)
      if (concerns(goal, situation->enemies.items[i]->counter))
        send_hunters(situation, &task, situation->enemies.items[i]);
  }
}

/* A unit that may leave matters more the nearer it is to its edge. */
static double
closeness_to_exit(const StSituation *situation, const StGoal *goal, const StTroop *troop)
{
  const StMap *map = st_scenario_map(situation->battle->scenario);
  double gap = INFINITY;

  for (StEdge edge = ST_EDGE_NORTH; edge <= ST_EDGE_WEST; edge++)
    if (goal->edge == ST_UNSET || goal->edge == (int)edge)
      gap = fmin(gap, st_distance(troop->place.at, st_map_edge_point(map, edge, troop->place.at)));
  return 1 / (1 + gap / fmax(troop->stride, 1));
}

static void
weigh(const StSituation *situation, const Task *task, StTroops troops)
{
  const StGoal *goal = task->goal;

  for (guint i = 0; i < troops.n; i++) {
    StTroop *troop = troops.items[i];

    if ((troop->counter->side == st_goal_side(goal)) != (goal->kind == ST_GOAL_EXIT))
      continue;
    troop->worth += task->per_unit *
                    count_concerned(situation->battle->position, goal, troop->counter) *
                    (goal->kind == ST_GOAL_EXIT  ? 0.6 * closeness_to_exit(situation, goal, troop)
                     : st_goal_n_named(goal) > 0 ? 0.8
                                                 : 0.4);
  }
}

void
st_goals_weigh_units(StSituation *situation)
{
  Task task;

  for (guint k = 0; k < situation->goals->len; k++) {
    const StGoal *goal = situation->goals->pdata[k];

    if (goal->kind == ST_GOAL_HOLD || !find_task(situation, goal, &task))
      continue;
    weigh(situation, &task, situation->enemies);
    weigh(situation, &task, situation->movers);
  }
}

double
st_goals_promise(const StSituation *situation)
{
  const StBattle *battle = situation->battle;
  double promise = 0;
  Task task;

  for (ST_POINTERS(const StGoal, goal, situation->goals)) {
    if (st_goal_side(goal) != situation->side)
      continue;

    StGoalProgress progress = st_goal_progress(battle->position, battle->rules, goal);
    double coming = 0;

    promise += progress.state == ST_GOAL_MET ? worth_of(situation, goal) : 0;
    if (goal->kind == ST_GOAL_HOLD || !find_task(situation, goal, &task))
      continue;
    for (guint i = 0; i < situation->movers.n; i++) {
      const StTroop *mover = situation->movers.items[i];

      if (mover->assignment.leaves_for == goal)
        coming += st_assignment_promise(situation, mover, mover->assignment.costs, task.turns_left);
    }
    promise += 0.8 * worth_of(situation, goal) * (progress.done + fmin(coming, task.missing)) /
               (progress.done + task.missing);
  }
  return promise;
}

/* From the last waypoint it may still have a step to go to the edge. */
static void
add_exit(StOptions *options, const StTroop *mover)
{
  const StBattle *battle = options->situation->battle;
  const StAssignment *assignment = &mover->assignment;
  StOption option = {.does = ST_TRAIT_LEAVES,
                     .gain = 2 * worth_of(options->situation, assignment->leaves_for),
                     .actor = mover->counter,
                     .at = st_point_round(assignment->at),
                     .straight = TRUE};
  double metres;

  if (st_distance(mover->place.at, assignment->at) <=
          st_battle_metres(battle, battle->rules->ground->entry_depth) &&
      st_goal_is_by_edge(assignment->leaves_for, mover->place.at)) {
    st_options_add(options, option);
  } else if (st_distance(mover->place.at, assignment->at) <= mover->stride &&
             st_options_moves_left(options, mover->counter) > 0 &&
             st_move_share(battle, mover->counter, (StPath){&option.at, 1}, 0) <=
                 st_options_move_limit(options, mover, &metres)) {
    option.does = ST_TRAIT_MOVES;
    option.gain /= 2;
    st_options_add(options, option);
  }
}

void
st_options_add_exits(StOptions *options)
{
  const StSituation *situation = options->situation;

  for (guint i = 0; situation->goals->len > 0 && i < situation->movers.n; i++) {
    const StTroop *mover = situation->movers.items[i];

    if (mover->assignment.leaves_for && st_options_may_order(options, mover->counter))
      add_exit(options, mover);
  }
}
