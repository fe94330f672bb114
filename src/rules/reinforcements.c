/* Reinforcements coming onto the table at their edge. */
#include "rules/action.h"

#include <glib/gi18n.h>

static gboolean
enter_is_sound(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c);

  if (!unit || !st_battle_is_awaited(unit))
    return ST_REFUSE(error, ST_RULE_MOVEMENT,
                     _("%s is not a reinforcement that is still to enter."), st_case_name(c, unit));
  return TRUE;
}

static gboolean
enter_is_possible(const StCase *c, GError **error)
{
  const StCounter *counter = st_case_actor(c);
  const StUnit *unit = st_counter_unit(counter);
  const StMap *map = st_scenario_map(c->battle->scenario);
  StPoint at = st_point_round(c->order->at);
  const double from_edge[] = {[ST_EDGE_NORTH] = at.y,
                              [ST_EDGE_EAST] = map->width - at.x,
                              [ST_EDGE_SOUTH] = map->height - at.y,
                              [ST_EDGE_WEST] = at.x};
  double reach = st_battle_metres(c->battle, c->battle->rules->ground->entry_depth);

  if (st_battle_type(c->battle, counter)->off_table)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s stays off the table."),
                     st_case_name(c, counter));
  if (unit->arrives > c->battle->turn)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s does not arrive before turn %d."),
                     st_case_name(c, counter), unit->arrives);
  for (int edge = 0; edge < (int)G_N_ELEMENTS(from_edge); edge++)
    if ((unit->edge == ST_UNSET || unit->edge == edge) &&
        st_rect_contains(st_map_bounds(map), at) && st_case_within(c, from_edge[edge], reach))
      return TRUE;
  return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s must enter within %.0f m of its own table edge."),
                   st_case_name(c, counter), reach);
}

const StAction st_enter_action = {ST_RULE_MOVEMENT, enter_is_sound, enter_is_possible, NULL};
