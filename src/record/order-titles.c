#include "record/order-titles.h"

#include <glib/gi18n.h>

static char *
dup_sequence_title(const StBattle *battle, const StStep *order)
{
  const StSide *side = st_scenario_side(battle->scenario, order->side);
  gconstpointer formation = side ? st_node_find(side, &st_formation_element, order->helper) : NULL;
  const char *name = side ? st_node_name(formation ? formation : side) : NULL;

  switch (st_step_kind(order)) {
  case ST_STEP_TURN:
    return side ? g_strdup_printf(_("Turn %d for %s"), order->number, name)
                : g_strdup_printf(_("Turn %d"), order->number);
  case ST_STEP_INITIATIVE:
    return g_strdup(_("Roll for the initiative"));
  case ST_STEP_COMMAND:
    return g_strdup_printf(_("Command roll for %s"), name);
  case ST_STEP_LEADER_ROLL:
    return g_strdup_printf(_("Leader roll for %s"), name);
  case ST_STEP_PASS:
    return g_strdup_printf(_("Pass for %s"), name);
  case ST_STEP_PHASE:
    return g_strdup_printf(_("Phase %d"), order->number);
  case ST_STEP_TIE_BREAK:
    return g_strdup(_("Tie-break"));
  default:
    return g_strdup(_("End of the game"));
  }
}

char *
st_order_dup_title(const StBattle *battle, const StStep *order)
{
  const char *actor = st_battle_name(battle, st_battle_find(battle, order->actor));
  const char *target = st_battle_name(battle, st_battle_find(battle, order->target));

  switch (st_step_kind(order)) {
  case ST_STEP_ASSIGN:
    return g_strdup_printf(_("%s gets the %d"), actor, order->number);
  case ST_STEP_ACTIVATE:
    return g_strdup_printf(_("%s is activated"), actor);
  case ST_STEP_ENTER:
    return g_strdup_printf(_("%s enters"), actor);
  case ST_STEP_MOVE:
    return g_strdup_printf(_("%s moves"), actor);
  case ST_STEP_SPOT:
    return g_strdup_printf(_("%s tries to spot %s"), actor, target);
  case ST_STEP_FIRE:
    return g_strdup_printf(_("%s fires at %s"), actor, target);
  case ST_STEP_ARTILLERY:
    return g_strdup_printf(order->mission == ST_MISSION_RANGING ? _("%s fires a ranging round")
                                                                : _("%s fires for effect"),
                           actor);
  case ST_STEP_MELEE:
    return g_strdup_printf(_("%s attacks %s in melee"), actor, target);
  case ST_STEP_RALLY:
    return g_strdup_printf(_("%s rallies"), actor);
  case ST_STEP_SNIPER:
    return g_strdup_printf(_("A sniper shoots at %s"), target);
  default:
    return dup_sequence_title(battle, order);
  }
}
