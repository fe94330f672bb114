#include "model/supply.h"

#include "model/setup.h"

enum {
  /* Where neither the rules nor the scenario count them. */
  PLENTY = 99
};

gboolean
st_node_is_concealment(gconstpointer node)
{
  return ST_IS(node, st_hip_element) || ST_IS(node, st_fake_element);
}

static StId
first_player(gconstpointer side)
{
  const StGroup *player = st_node_child(side, &st_player_element);

  return player ? player->id : NULL;
}

StId
st_hip_owner(const StPiece *piece)
{
  return piece->player ? piece->player : first_player(piece->node.parent);
}

int
st_side_supply(const StSide *side, const StRuleset *rules, const StElement *element)
{
  const StSupply *supply = st_node_child(side, &st_supply_element);
  gboolean hips = element == &st_hip_element;
  int most = hips ? rules->hidden->counters : rules->hidden->fakes;
  int own = !supply ? ST_UNSET : hips ? supply->hips : supply->fakes;

  if (most == ST_UNSET)
    most = PLENTY;
  return own == ST_UNSET ? most : MIN(own, most);
}

int
st_hip_supply_left(const StRuleset *rules, const StSide *side, StId player,
                   const StElement *element)
{
  int left = st_side_supply(side, rules, element);

  ST_EACH(const StPiece, piece, side, *element)
    left -= st_hip_owner(piece) == (player ? player : first_player(side));
  return left;
}

int
st_hip_free_number(const StSide *side)
{
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  int number = 1;

  ST_EACH(const StPiece, hip, side, st_hip_element)
    g_hash_table_add(used, GINT_TO_POINTER(hip->number));
  while (g_hash_table_contains(used, GINT_TO_POINTER(number)))
    number++;
  return number;
}

static gboolean
is_for_setting_up(const StSide *side, StId zone)
{
  gboolean entered = FALSE;

  ST_EACH_BELOW(node, side) {
    if (st_deploys(node) == zone)
      return TRUE;
    entered |= ST_IS(node, st_unit_element) && ((const StUnit *)node)->entry_zone == zone;
  }
  return !entered;
}

const StZone *
st_side_concealment_zone(const StSide *side, StId wanted, StPoint at)
{
  const StZone *found = NULL;

  ST_EACH(const StZone, zone, side, st_zone_element)
    if (zone->id && (!found || zone->id == wanted) &&
        (!st_point_is_set(at) || st_zone_contains(zone, at)) && is_for_setting_up(side, zone->id))
      found = zone;
  return found;
}

int
st_side_budget(const StSide *side)
{
  const StSupply *supply = st_node_child(side, &st_supply_element);

  return supply ? supply->budget : ST_UNSET;
}

static int
own_cost(const StNode *node)
{
  const StField *cost = st_element_field(node->element, "cost");

  return cost ? MAX(*(const int *)st_node_slot(node, cost), 0) : 0;
}

int
st_support_cost(gconstpointer node)
{
  const StSide *side = st_node_enclosing(node, &st_side_element);
  gint64 cost = own_cost(node);

  ST_EACH_BELOW(other, side)
    if (ST_IS(other, st_unit_element) && ((const StUnit *)other)->aboard == st_node_id(node))
      cost += own_cost(other);
  return (int)MIN(cost, G_MAXINT);
}

gint64
st_side_spent(const StSide *side)
{
  gint64 spent = 0;

  ST_EACH_BELOW(node, side)
    if (st_support(node) == ST_SUPPORT_CHOSEN)
      spent += st_support_cost(node);
  return spent;
}
