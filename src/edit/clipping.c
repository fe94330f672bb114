#include "edit/clipping.h"

#include "edit/changes.h"
#include "edit/passengers.h"
#include "model/annotations.h"
#include "model/markers.h"
#include "model/setup.h"

static gpointer
side_in(StScenario *clipping, const StSide *side)
{
  StSide *copy = st_scenario_side(clipping, side->id);

  if (!copy)
    st_node_append(clipping, copy = st_node_copy_values(side));
  return copy;
}

static gboolean
clip(StScenario *clipping, const StNode *node)
{
  const StSide *side = st_node_enclosing(node->parent, &st_side_element);
  gpointer parent = NULL;

  if (st_node_is_terrain(node) || ST_IS(node, st_label_element))
    parent = st_scenario_map(clipping);
  else if (ST_IS(node, st_marker_element) || st_node_is_annotation(node))
    parent = side ? side_in(clipping, side) : clipping;
  else if (ST_IS(node, st_objective_element))
    parent = clipping;
  else if (side && (st_node_is_piece(node) || ST_IS(node, st_zone_element)))
    parent = side_in(clipping, side);
  if (!parent)
    return FALSE;

  StNode *copy = st_node_copy_bare(node);

  if (st_node_is_piece(node))
    ((StPiece *)copy)->at = st_piece_place((const StPiece *)node);
  st_node_append(parent, copy);
  return TRUE;
}

/* A passenger comes with its carrier. */
static gboolean
is_chosen(GHashTable *chosen, const StNode *node)
{
  const StUnit *carrier =
      ST_IS(node, st_unit_element) ? st_unit_carrier((const StUnit *)node) : NULL;

  return g_hash_table_contains(chosen, node) ||
         (carrier && (g_hash_table_contains(chosen, carrier) ||
                      (ST_IS(carrier->piece.node.parent, st_hip_element) &&
                       g_hash_table_contains(chosen, carrier->piece.node.parent))));
}

StScenario *
st_clipping_new(const StScenario *source, gpointer *nodes, guint n)
{
  const StMap *map = st_scenario_map(source);
  StScenario *clipping = st_scenario_new(NULL, map->width, map->height, map->metres_per_cm);
  g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
  gboolean any = FALSE;

  for (guint i = 0; i < n; i++)
    g_hash_table_add(chosen, nodes[i]);
  /* In the file's order, which is the order that they lie in. */
  ST_EACH_BELOW(node, source)
    if (is_chosen(chosen, node) &&
        !(ST_IS(node->parent, st_hip_element) && g_hash_table_contains(chosen, node->parent)))
      any |= clip(clipping, node);
  if (!any)
    g_clear_pointer(&clipping, st_node_free);
  return clipping;
}

/* `units` gains the copy of each unit, by the original's id. */
static gpointer
paste(const StNode *original, StHistory *history, gpointer parent, GHashTable *units)
{
  const StSide *side = st_node_enclosing(parent, &st_side_element);
  StNode *copy = st_node_copy_values(original);
  StPiece *piece = st_node_is_piece(copy) ? (StPiece *)copy : NULL;

  if (st_node_id(copy))
    st_value_clear(&st_id_type, st_node_slot(copy, copy->element->fields));
  if (piece && !st_node_find(side, &st_player_element, piece->player))
    piece->player = NULL;
  if (ST_IS(copy, st_unit_element) &&
      !st_node_find(side, &st_formation_element, ((StUnit *)copy)->formation))
    ((StUnit *)copy)->formation = NULL;
  if (piece && ST_IS(copy, st_hip_element) && st_side_find_hip(side, piece->number))
    for (piece->number = 1; st_side_find_hip(side, piece->number);)
      piece->number++;
  if (ST_IS(copy, st_unit_element))
    g_hash_table_insert(units, (gpointer)st_node_id(original), copy);
  if (st_node_is_annotation(copy) &&
      !st_scenario_side(st_node_enclosing(parent, &st_scenario_element),
                        ((StAnnotation *)copy)->side))
    ((StAnnotation *)copy)->side = NULL;
  st_edit_add(history, parent, copy);
  ST_EACH_CHILD(child, original)
    if (!st_node_is_remark(child))
      paste(child, history, copy, units);
  return copy;
}

GPtrArray *
st_clipping_paste(const StScenario *clipping, StHistory *history, StScenario *into, StSide *usual)
{
  GPtrArray *pasted = g_ptr_array_new();
  g_autoptr(GHashTable) units = g_hash_table_new(NULL, NULL);

  ST_EACH_CHILD(feature, st_scenario_map(clipping))
    if (st_node_is_terrain(feature) || ST_IS(feature, st_label_element))
      g_ptr_array_add(pasted, paste(feature, history, st_scenario_map(into), units));
  ST_EACH(const StNode, objective, clipping, st_objective_element)
    g_ptr_array_add(pasted, paste(objective, history, into, units));
  ST_EACH_CHILD(mark, clipping)
    if (ST_IS(mark, st_marker_element) || st_node_is_annotation(mark))
      g_ptr_array_add(pasted, paste(mark, history, into, units));
  ST_EACH(const StSide, source, clipping, st_side_element) {
    StSide *side = st_scenario_side(into, source->id);

    if (!side && !usual) {
      side = st_node_copy_values(source);
      side->id = NULL;
      st_edit_add(history, into, side);
    }
    ST_EACH_CHILD(child, source)
      if ((st_node_is_piece(child) && !ST_IS(child, st_flag_element)) ||
          ST_IS(child, st_zone_element) || ST_IS(child, st_marker_element) ||
          st_node_is_annotation(child))
        g_ptr_array_add(pasted, paste(child, history, side ? side : usual, units));
  }
  st_edit_reseat_copies(history, units);
  return pasted;
}
