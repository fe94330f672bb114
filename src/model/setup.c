#include "model/setup.h"

#include <glib/gi18n.h>

StZone *
st_side_zone(const StSide *side, StId id)
{
  return id ? st_node_find(side, &st_zone_element, id) : NULL;
}

gboolean
st_zone_contains(const StZone *zone, StPoint at)
{
  StPath ring = zone->shape.points;

  return ring.n >= 3 && (st_ring_contains(ring, at) || st_path_distance(ring, TRUE, at) < 0.01);
}

const char *
st_zone_name(const StZone *zone)
{
  const char *name = st_node_name(zone);

  return name ? name : _("Set-up Zone");
}

static gconstpointer
slot_named(gconstpointer node, const char *attribute)
{
  const StField *field = st_element_field(((const StNode *)node)->element, attribute);

  return field ? st_node_slot(node, field) : NULL;
}

StId
st_deploys(gconstpointer node)
{
  const StPiece *piece = node;

  if (!st_node_is_piece(node)) {
    const StId *zone = slot_named(node, "deploys");

    return zone ? *zone : NULL;
  }
  if (ST_IS(node, st_unit_element) && ((const StUnit *)node)->aboard)
    return NULL;
  return !piece->deploys && ST_IS(piece->node.parent, st_hip_element)
             ? ((const StPiece *)piece->node.parent)->deploys
             : piece->deploys;
}

gboolean
st_is_placed(gconstpointer node)
{
  if (st_node_is_piece(node))
    return st_point_is_set(st_piece_place(node));

  const StPoint *at = slot_named(node, "at");
  const StPath *points = slot_named(node, "points");

  return (at && st_point_is_set(*at)) || (points && points->n > 0);
}

int
st_support(gconstpointer node)
{
  if (st_node_is_piece(node))
    return ST_IS(node, st_unit_element) ? ((const StUnit *)node)->support : ST_UNSET;

  const int *support = slot_named(node, "support");

  return support ? *support : ST_UNSET;
}

gboolean
st_takes_part(gconstpointer node)
{
  int support = st_support(node);

  return support == ST_UNSET || support == ST_SUPPORT_CHOSEN;
}

gboolean
st_awaits_player(gconstpointer node)
{
  return st_support(node) == ST_SUPPORT_OFFERED ||
         (st_deploys(node) && st_takes_part(node) && !st_is_placed(node));
}

gboolean
st_side_has_choices(const StSide *side)
{
  ST_EACH_BELOW(node, side)
    if (st_deploys(node) || st_support(node) != ST_UNSET)
      return TRUE;
  return FALSE;
}

gboolean
st_side_must_set_up(const StSide *side)
{
  ST_EACH_BELOW(node, side)
    if (st_awaits_player(node))
      return TRUE;
  return FALSE;
}

StSide *
st_scenario_next_to_set_up(const StScenario *scenario)
{
  StSide *side = st_scenario_first_to_set_up(scenario);

  if (!side)
    side = st_node_child(scenario, &st_side_element);
  for (guint left = st_node_count(scenario, &st_side_element); left > 0; left--) {
    if (st_side_must_set_up(side))
      return side;
    side = st_side_next(side);
  }
  return NULL;
}

gboolean
st_field_is_of_place(const StField *field)
{
  return g_strv_contains(ST_WORDS("at", "points", "facing", "storey"), field->name);
}

void
st_unit_clear_arrival(StUnit *unit)
{
  unit->arrives = unit->arrival_roll = unit->edge = ST_UNSET;
  unit->entry_zone = NULL;
  st_path_clear(&unit->enters);
}
