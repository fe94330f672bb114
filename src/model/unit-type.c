#include "model/unit-type.h"

#include "model/setup.h"

const StType *
st_unit_type(const StRuleset *rules, const StUnit *unit)
{
  const StType *usual = st_ruleset_unit_type(rules, unit->type);
  const StType *stats = st_node_child(unit, &st_stats_element);

  if (!usual || !stats)
    return usual;

  StType *own = st_node_copy(usual);

  /* Both elements keep their values in an StType. */
  for (const StField *field = st_stats_element.fields; field->name; field++)
    if (st_node_states(stats, field))
      st_value_assign(field->type, st_node_slot(own, field), st_node_slot(stats, field));
  /* Of two with one name, the first counts. */
  if (stats->traits && usual->traits) {
    g_free(own->traits);
    own->traits = g_strjoin(" ", stats->traits, usual->traits, NULL);
  }
  return st_ruleset_keep_variant(rules, own);
}

const StField *
st_stats_field_as_read(const StRuleset *rules, const StField *field)
{
  return st_rules_field_as_read(rules->tree, st_element_field(&st_unit_type_element, field->name));
}

void
st_load_add(StLoad *load, const StType *passenger)
{
  if (passenger->vehicle || passenger->off_table)
    load->others++;
  else if (st_type_is_gun(passenger))
    load->guns++;
  else if (passenger->single)
    load->men++;
  else
    load->squads++;
}

gboolean
st_load_fits(StLoad load, const StType *carrier)
{
  return load.others == 0 && load.guns <= carrier->tows && load.squads <= carrier->carries &&
         (load.men == 0 || st_type_is_carrier(carrier));
}

StLoad
st_unit_load(const StRuleset *rules, const StUnit *carrier)
{
  const StSide *side = st_node_enclosing(carrier, &st_side_element);
  StLoad load = {0};

  ST_EACH_BELOW(node, side) {
    const StUnit *unit = ST_IS(node, st_unit_element) ? (const StUnit *)node : NULL;
    const StType *type =
        unit && unit->aboard == carrier->piece.id ? st_unit_type(rules, unit) : NULL;

    if (type)
      st_load_add(&load, type);
  }
  return load;
}

StUnit *
st_unit_carrier(const StUnit *unit)
{
  const StSide *side = unit->aboard ? st_node_enclosing(unit, &st_side_element) : NULL;

  if (!side)
    return NULL;
  ST_EACH_BELOW(node, side)
    if (ST_IS(node, st_unit_element) && ((const StPiece *)node)->id == unit->aboard)
      return (StUnit *)node;
  return NULL;
}

gint64
st_cost_of_units(gconstpointer node, StId formation)
{
  const StUnit *unit = ST_IS(node, st_unit_element) ? node : NULL;
  gint64 total = ST_UNSET;

  if (unit)
    return (!formation || unit->formation == formation) && st_takes_part(unit) ? unit->cost
                                                                               : ST_UNSET;
  ST_EACH_CHILD(child, node) {
    gint64 cost = st_cost_of_units(child, formation);

    if (cost != ST_UNSET)
      total = MAX(total, 0) + cost;
  }
  return total;
}
