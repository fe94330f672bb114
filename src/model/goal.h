/* What a side must do to score or to win. model/goal-progress.h says how far it has got. */
#pragma once

#include "model/scenario.h"

typedef enum {
  ST_GOAL_HOLD,
  ST_GOAL_EXIT,
  ST_GOAL_DESTROY,
  ST_GOAL_BREAK
} StGoalKind;

typedef struct {
  StNode node;
  int kind; /* StGoalKind */
  StId objective;
  int edge; /* StEdge */
  StIds units;
  StIds types; /* in a side's copy, one for each named unit that the side does not see */
  int count, percent;
  int from, turn;
  int value, wins, secret;
} StGoal;

extern const StElement st_goal_element;

#define ST_EACH_GOAL(goal, scenario)                                                               \
  for (const StGoal *goal = st_goal_first(scenario); goal; goal = st_goal_next(goal))

/* Through all the sides, in the order of the file. */
StGoal *st_goal_first(const StScenario *scenario);
StGoal *st_goal_next(const StGoal *goal);

static inline const StSide *
st_goal_side(const StGoal *goal)
{
  return (const StSide *)goal->node.parent;
}

/* Its place among its side's goals, from 1. A score lists these. */
int st_goal_number(const StGoal *goal);
/* Whether its kind has a use for that attribute. */
gboolean st_goal_takes(const StGoal *goal, const char *attribute);
/* NULL unless it is to hold one that exists. */
const StObjective *st_goal_objective(const StGoal *goal);
/* How many units it names, by id or by type. */
int st_goal_n_named(const StGoal *goal);
/* How many units must leave or be destroyed. */
int st_goal_count(const StGoal *goal);

/* The unit with that id on any side, hidden or not, or NULL. */
StUnit *st_scenario_unit(const StScenario *scenario, StId id);
/* The point of that edge of the table that is nearest to `at`. */
StPoint st_map_edge_point(const StMap *map, StEdge edge, StPoint at);
