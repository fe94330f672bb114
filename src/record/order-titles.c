#include "record/order-titles.h"

#include "rules/action.h"

char *
st_order_dup_title(const StBattle *battle, const StStep *order)
{
  const StStepKind *kind = st_step_kind(order);
  const StSide *side = st_scenario_side(battle->scenario, order->side);
  gconstpointer formation =
      side ? st_node_find(side, &st_formation_element, order->formation) : NULL;
  const char *who = side && !ST_STEP_USES(order, actor)
                        ? st_node_name(formation ? formation : side)
                        : st_battle_name(battle, st_battle_find(battle, order->actor));
  const char *target = st_battle_name(battle, st_battle_find(battle, order->target));

  if (order->procedure)
    return g_strdup_printf(C_("action", "%s: %s"), who,
                           st_step_procedure_name(battle->rules, order));
  return kind->dup_title ? kind->dup_title(order, who, target)
                         : g_strdup_printf(_(kind->title), who, target);
}

char *
st_outcome_dup_label(const StBattle *battle, const StStep *outcome)
{
  const StSide *side = st_scenario_side(battle->scenario, outcome->side);
  const StCounter *counter = st_battle_find(battle, outcome->actor);
  gconstpointer platoon = st_node_find(side, &st_formation_element, outcome->formation);

  if (!side)
    return g_strdup(_("End of Turn"));
  if (!counter && !platoon)
    return g_strdup(st_node_name(side));
  return g_strdup_printf(_("%s: %s"), st_node_name(side),
                         platoon ? st_node_name(platoon) : st_battle_name(battle, counter));
}
