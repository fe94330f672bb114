#include "model/own-mechanisms.h"

static void
choose(StRules *whole, StId id, int fire, int melee)
{
  StMechanisms *uses = st_node_child(whole, &st_mechanisms_element);

  if (uses && g_str_equal(id, "fire"))
    uses->fire = fire;
  if (uses && g_str_equal(id, "melee"))
    uses->melee = melee;
}

void
st_rules_adopt_procedure(StRules *whole, StId id)
{
  choose(whole, id, ST_FIRE_PROCEDURE, ST_MELEE_PROCEDURE);
}

void
st_rules_give_up_procedure(StRules *whole, StId id, const StRuleset *base)
{
  const StMechanisms *was = base ? st_node_child(base->tree, &st_mechanisms_element) : NULL;

  choose(whole, id, was && was->fire != ST_FIRE_PROCEDURE ? was->fire : ST_FIRE_EFFECT_TABLE,
         was && was->melee != ST_MELEE_PROCEDURE ? was->melee : ST_MELEE_ROLL_OVER);
}
