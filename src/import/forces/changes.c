#include "import/forces/changes.h"

#include "edit/changes.h"
#include "model/setup.h"

GHashTable *
st_forces_dup_by_id(const StScenario *scenario)
{
  GHashTable *nodes = g_hash_table_new(NULL, NULL);

  if (!scenario)
    return nodes;
  ST_EACH(StSide, side, scenario, st_side_element) {
    g_hash_table_insert(nodes, (gpointer)side->id, side);
    ST_EACH_BELOW(node, side)
      if (st_node_id(node))
        g_hash_table_insert(nodes, (gpointer)st_node_id(node), node);
  }
  return nodes;
}

static gboolean
same_children(gconstpointer first, gconstpointer second, const StElement *element)
{
  const StNode *a = st_node_child(first, element), *b = st_node_child(second, element);

  while (a && b && st_node_compare_values(a, b) == 0) {
    a = st_node_next_alike(a);
    b = st_node_next_alike(b);
  }
  return !a && !b;
}

gboolean
st_forces_counter_differs(const StPiece *planned, const StPiece *original)
{
  const StNode *holder = planned->node.parent, *old_holder = original->node.parent;

  return st_node_compare_values(planned, original) != 0 ||
         !same_children(planned, original, &st_weapon_element) ||
         !same_children(planned, original, &st_stats_element) ||
         st_node_id(holder) != st_node_id(old_holder) ||
         (ST_IS(holder, st_hip_element) && st_node_compare_values(holder, old_holder) != 0);
}

static gboolean
is_listed(const StNode *node)
{
  return st_node_id(node) && (st_node_is_piece(node) || ST_IS(node, st_side_element) ||
                              ST_IS(node, st_formation_element) || ST_IS(node, st_player_element) ||
                              ST_IS(node, st_zone_element));
}

/* What has gone, or gone to another parent. A unit goes before its hip. */
static void
remove_departed(const StScenario *planned, StHistory *history, StScenario *into)
{
  g_autoptr(GHashTable) kept = st_forces_dup_by_id(planned);
  g_autoptr(GPtrArray) departed = g_ptr_array_new();

  ST_EACH(StSide, side, into, st_side_element) {
    ST_EACH_BELOW(node, side) {
      const StNode *twin = g_hash_table_lookup(kept, st_node_id(node));

      if (is_listed(node) && (!twin || st_node_id(twin->parent) != st_node_id(node->parent)))
        g_ptr_array_add(departed, node);
    }
  }
  for (guint i = departed->len; i-- > 0;)
    st_history_remove(history, departed->pdata[i]);
}

static void
match_children(StHistory *history, gconstpointer planned, gpointer own, const StElement *element)
{
  if (same_children(planned, own, element))
    return;
  for (StNode *old; (old = st_node_child(own, element));)
    st_history_remove(history, old);
  ST_EACH(const StNode, child, planned, *element)
    st_edit_add(history, own, st_node_copy_bare(child));
}

static void
match_below(StHistory *history, GHashTable *by_id, gconstpointer planned, gpointer own)
{
  ST_EACH_CHILD(child, planned) {
    StNode *twin = g_hash_table_lookup(by_id, st_node_id(child));

    if (!is_listed(child))
      continue;
    if (!twin) {
      st_edit_add(history, own, st_node_copy_bare(child));
      continue;
    }
    st_history_change(history, twin, st_node_copy_values(child));
    match_children(history, child, twin, &st_supply_element);
    match_children(history, child, twin, &st_stats_element);
    match_children(history, child, twin, &st_weapon_element);
    match_below(history, by_id, child, twin);
  }
}

void
st_forces_apply_changes(const StScenario *planned, StHistory *history, StScenario *into)
{
  remove_departed(planned, history, into);

  g_autoptr(GHashTable) by_id = st_forces_dup_by_id(into);

  match_below(history, by_id, planned, into);
}
