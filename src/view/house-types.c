#include "view/house-types.h"

#include "model/game.h"
#include "model/usual-types.h"

/* Takes the types that are shown in `node` out of a set of types. */
static void
strike_shown(GHashTable *types, const StRuleset *rules, const StNode *node)
{
  if (ST_IS(node, st_unit_element))
    g_hash_table_remove(types, st_ruleset_unit_type(rules, ((const StUnit *)node)->type));
  else if (ST_IS(node, st_weapon_element))
    g_hash_table_remove(types, st_ruleset_weapon_type(rules, ((const StWeapon *)node)->type));
  else if (ST_IS(node, st_map_element))
    return;
  for (guint i = 0; ST_IS(node, st_reveal_element) && i < ((const StReveal *)node)->types.n; i++)
    g_hash_table_remove(types,
                        st_ruleset_unit_type(rules, ((const StReveal *)node)->types.items[i]));
  ST_EACH_CHILD(child, node)
    strike_shown(types, rules, child);
}

StRuleset *
st_ruleset_dup_known(StRuleset *rules, const StNode *known, gboolean of_game)
{
  g_autoptr(GHashTable) unknown = g_hash_table_new(NULL, NULL);

  ST_EACH_CHILD(entry, rules->tree)
    if (st_node_is_house_type(entry))
      g_hash_table_add(unknown, entry);
  if (g_hash_table_size(unknown) > 0)
    strike_shown(unknown, rules, known);
  ST_EACH_CHILD(entry, rules->tree)
    if (of_game && st_entry_is_later(entry) && !st_entry_is_used_in(entry, known))
      g_hash_table_add(unknown, entry);
  if (g_hash_table_size(unknown) == 0)
    return st_ruleset_ref(rules);

  g_autoptr(StRules) tree = st_node_copy_values(rules->tree);

  ST_EACH_CHILD(entry, rules->tree)
    if (!g_hash_table_contains(unknown, entry))
      st_node_append(tree, st_node_copy(entry));
  return st_ruleset_new(tree, NULL);
}

gboolean
st_ruleset_knows_types_in(const StRuleset *rules, const StNode *seen)
{
  ST_EACH_BELOW(node, seen) {
    StIds types = ST_IS(node, st_reveal_element) ? ((const StReveal *)node)->types : (StIds){0};

    if (ST_IS(node, st_unit_element))
      types = (StIds){&((StUnit *)node)->type, 1};
    for (guint i = 0; i < types.n; i++)
      if (!st_ruleset_unit_type(rules, types.items[i]))
        return FALSE;
    if (ST_IS(node, st_weapon_element) && !st_ruleset_weapon_type(rules, ((StWeapon *)node)->type))
      return FALSE;
  }
  return TRUE;
}
