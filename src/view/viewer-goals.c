/* Goals in a side's copy. */
#include "view/viewer-private.h"

#include "base/sorting.h"
#include "model/goal.h"

#include <stdlib.h>

static gboolean
may_read(const StViewer *viewer, const StGoal *goal)
{
  return !goal->secret || st_goal_side(goal) == viewer->side;
}

static void
sort_ids(StIds ids)
{
  if (ids.n > 1)
    qsort(ids.items, ids.n, sizeof(StId), st_compare_strings);
}

/* A unit that the side does not see gives away its type, and not even its place in the list. */
static StGoal *
dup_seen(StViewer *viewer, const StGoal *goal)
{
  StGoal *seen = st_node_copy_values(goal);

  st_value_clear(&st_ids_type, &seen->units);
  for (guint i = 0; i < goal->units.n; i++) {
    const StCounter *unit = st_position_find(viewer->after, goal->units.items[i]);

    if (!unit || unit->kind != ST_COUNTER_UNIT)
      continue;
    if (st_viewer_visible_unit(viewer, st_counter_id(unit)) == unit)
      st_ids_append(&seen->units, st_viewer_known_as(viewer, unit));
    else
      st_ids_append(&seen->types, st_counter_unit(unit)->type);
  }
  sort_ids(seen->units);
  sort_ids(seen->types);
  return seen;
}

void
st_viewer_see_goals(StViewer *viewer, StScenario *copy)
{
  ST_EACH(const StSide, side, viewer->after->scenario, st_side_element) {
    StSide *owner = st_scenario_side(copy, side->id);
    StNode *last = NULL;

    /* The side's own were copied as they stand. */
    for (StNode *stale; (stale = st_node_child(owner, &st_goal_element)); st_node_free(stale))
      last = stale->previous;
    ST_EACH(const StGoal, goal, side, st_goal_element) {
      StGoal *seen = may_read(viewer, goal) ? dup_seen(viewer, goal) : NULL;

      if (seen) {
        st_node_insert(owner, last, seen);
        last = &seen->node;
      }
    }
  }
}

StScore *
st_viewer_dup_score(const StViewer *viewer, const StScore *score)
{
  StScore *seen = st_node_copy_values(score);
  int number = 0, number_seen = 0;

  st_value_clear(&st_ordinals_type, &seen->goals);
  ST_EACH(const StGoal, goal, st_scenario_side(viewer->after->scenario, score->side),
          st_goal_element) {
    number++;
    number_seen += may_read(viewer, goal);
    if (may_read(viewer, goal) && st_ints_contain(score->goals, number))
      st_ints_append(&seen->goals, number_seen);
  }
  return seen;
}
