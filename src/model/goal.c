#include "model/goal.h"

static const StValueType kind_type = {"goal-kind", ST_STORE_CHOICE,
                                      .words = ST_WORDS("hold", "exit", "destroy", "break")};
static const StValueType percent_type = {"percent", ST_STORE_INT, 1, 100, NULL};

const StElement st_goal_element = {
    .name = "goal",
    .doc = "What the side must do to score or to win.",
    .size = sizeof(StGoal),
    .since = 2,
    .fields = ST_FIELDS(
        ST_FIELD(StGoal, kind, "kind", kind_type, ST_REQUIRED,
                 "Hold an objective, exit units by an edge, destroy enemy units, or break the "
                 "enemy by losses."),
        ST_FIELD(StGoal, objective, "objective", st_id_type, ST_OPTIONAL, "What to hold."),
        ST_FIELD(StGoal, edge, "edge", st_edge_type, ST_OPTIONAL,
                 "The edge to exit by. By default any."),
        ST_FIELD(StGoal, units, "units", st_ids_type, ST_OPTIONAL,
                 "The side's own units to exit, or the enemy's to destroy. By default any."),
        ST_FIELD(StGoal, types, "types", st_ids_type, ST_OPTIONAL,
                 "In a side's copy, the type of each such unit that the side does not see."),
        ST_FIELD(StGoal, count, "count", st_ordinal_type, ST_OPTIONAL,
                 "How many of them. By default all that are named, or else one."),
        ST_DEFAULT(StGoal, percent, "percent", percent_type, 50,
                   "The share of the enemy's units whose loss breaks him."),
        ST_FIELD(StGoal, from, "from", st_ordinal_type, ST_OPTIONAL,
                 "The objective must be held at the end of every turn from this one on."),
        ST_FIELD(StGoal, turn, "turn", st_ordinal_type, ST_OPTIONAL,
                 "At the end of this turn the objective must be held, or the units must have left "
                 "or been destroyed. By default the end of the game."),
        ST_DEFAULT(StGoal, value, "value", st_count_type, 1,
                   "The points that it scores, unless it wins."),
        ST_DEFAULT(StGoal, wins, "wins", st_switch_type, FALSE,
                   "Meeting it ends the game, and wins it."),
        ST_DEFAULT(StGoal, secret, "secret", st_switch_type, FALSE,
                   "Only the side and the umpire know of it.")),
};

static StGoal *
first_from(const StSide *side)
{
  StGoal *goal = NULL;

  while (side && !(goal = st_node_child(side, &st_goal_element)))
    side = st_node_next_alike(side);
  return goal;
}

StGoal *
st_goal_first(const StScenario *scenario)
{
  return first_from(st_node_child(scenario, &st_side_element));
}

StGoal *
st_goal_next(const StGoal *goal)
{
  StGoal *next = st_node_next_alike(goal);

  return next ? next : first_from(st_node_next_alike(st_goal_side(goal)));
}

int
st_goal_number(const StGoal *goal)
{
  int number = 0;

  for (const StNode *node = &goal->node; node; node = node->previous)
    number += node->element == &st_goal_element;
  return number;
}

gboolean
st_goal_takes(const StGoal *goal, const char *attribute)
{
  const char *const *const own[] = {
      [ST_GOAL_HOLD] = ST_WORDS("objective", "from", "turn"),
      [ST_GOAL_EXIT] = ST_WORDS("edge", "units", "types", "count", "turn"),
      [ST_GOAL_DESTROY] = ST_WORDS("units", "types", "count", "turn"),
      [ST_GOAL_BREAK] = ST_WORDS("percent"),
  };

  return g_strv_contains(ST_WORDS("kind", "value", "wins", "secret"), attribute) ||
         g_strv_contains(own[goal->kind], attribute);
}

const StObjective *
st_goal_objective(const StGoal *goal)
{
  return goal->kind == ST_GOAL_HOLD && goal->objective
             ? st_node_find(goal->node.parent->parent, &st_objective_element, goal->objective)
             : NULL;
}

int
st_goal_n_named(const StGoal *goal)
{
  return (int)(goal->units.n + goal->types.n);
}

int
st_goal_count(const StGoal *goal)
{
  return goal->count != ST_UNSET ? goal->count : MAX(st_goal_n_named(goal), 1);
}

StUnit *
st_scenario_unit(const StScenario *scenario, StId id)
{
  ST_EACH(const StSide, side, scenario, st_side_element)
    ST_EACH_BELOW(node, side)
      if (ST_IS(node, st_unit_element) && ((StPiece *)node)->id == id)
        return (StUnit *)node;
  return NULL;
}

StPoint
st_map_edge_point(const StMap *map, StEdge edge, StPoint at)
{
  const StPoint nearest[] = {[ST_EDGE_NORTH] = {at.x, 0},
                             [ST_EDGE_EAST] = {map->width, at.y},
                             [ST_EDGE_SOUTH] = {at.x, map->height},
                             [ST_EDGE_WEST] = {0, at.y}};

  return nearest[edge];
}
