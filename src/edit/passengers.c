#include "edit/passengers.h"

#include "edit/changes.h"
#include "model/setup.h"

static void
set_carrier(StHistory *history, StUnit *unit, StId carrier)
{
  st_edit_set(history, unit, st_element_field(&st_unit_element, "aboard"), &carrier);
}

gboolean
st_has_room_for(gconstpointer carrier, const StType *passenger, const StRuleset *rules)
{
  const StUnit *unit = ST_IS(carrier, st_unit_element) ? carrier : NULL;
  const StType *type = unit && !unit->aboard ? st_unit_type(rules, unit) : NULL;

  if (!type || !passenger || !st_type_is_carrier(type))
    return FALSE;

  StLoad load = st_unit_load(rules, unit);

  st_load_add(&load, passenger);
  return st_load_fits(load, type);
}

gboolean
st_can_embark(const StUnit *unit, gconstpointer carrier, const StRuleset *rules)
{
  if (carrier == unit || !st_has_room_for(carrier, st_unit_type(rules, unit), rules) ||
      unit->aboard == st_node_id(carrier) ||
      st_node_enclosing(unit, &st_side_element) != st_node_enclosing(carrier, &st_side_element))
    return FALSE;

  StLoad own = st_unit_load(rules, unit);

  return own.men + own.squads + own.guns + own.others == 0;
}

StUnit *
st_edit_embark(StHistory *history, StUnit *unit, const StUnit *carrier)
{
  if (ST_IS(unit->piece.node.parent, st_hip_element))
    unit = st_edit_transfer_unit(history, unit, NULL, ST_NOWHERE);

  StUnit *values = st_node_copy_values(unit);

  values->aboard = carrier->piece.id;
  values->piece.at = ST_NOWHERE;
  values->piece.storey = 1;
  values->piece.deploys = NULL;
  values->facing = ST_UNSET;
  st_unit_clear_arrival(values);
  st_history_change(history, unit, values);
  return unit;
}

void
st_edit_strand_passengers(StHistory *history, const StSide *side)
{
  ST_EACH_BELOW(node, side)
    if (ST_IS(node, st_unit_element) && ((StUnit *)node)->aboard &&
        !st_unit_carrier((StUnit *)node))
      set_carrier(history, (StUnit *)node, NULL);
}

void
st_edit_reseat_copies(StHistory *history, GHashTable *copies)
{
  g_autoptr(GList) units = g_hash_table_get_values(copies);

  for (const GList *link = units; link; link = link->next) {
    StUnit *unit = link->data;
    const StPiece *carrier = g_hash_table_lookup(copies, unit->aboard);

    if (unit->aboard)
      set_carrier(history, unit, carrier ? carrier->id : NULL);
  }
}
