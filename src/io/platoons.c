#include "io/platoons.h"

#include "io/reader.h"
#include "io/resources.h"

static gpointer
read_platoons(gpointer unused)
{
  g_autoptr(GBytes) text = st_resources_dup("forces", "platoons.xml");
  g_autoptr(GPtrArray) problems = st_problems_new();

  return st_read_bytes(text, &(StReadOptions){.trusted = TRUE}, problems);
}

const StScenario *
st_ready_platoons(void)
{
  static GOnce once = G_ONCE_INIT;

  return st_node_child(g_once(&once, read_platoons, NULL), &st_scenario_element);
}

const StGroup *
st_ready_platoon(StId id)
{
  ST_EACH_BELOW(node, st_ready_platoons())
    if (ST_IS(node, st_formation_element) && st_node_id(node) == id)
      return (const StGroup *)node;
  return NULL;
}

gboolean
st_ready_platoon_suits(const StGroup *platoon, const StRuleset *rules)
{
  ST_EACH(const StUnit, unit, platoon->node.parent, st_unit_element) {
    if (unit->formation != platoon->id)
      continue;
    if (!st_ruleset_unit_type(rules, unit->type))
      return FALSE;
    ST_EACH(const StWeapon, weapon, unit, st_weapon_element)
      if (!st_ruleset_weapon_type(rules, weapon->type))
        return FALSE;
  }
  return TRUE;
}
