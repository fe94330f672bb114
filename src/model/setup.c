#include "model/setup.h"

#include "model/markers.h"
#include "model/unit-type.h"

#include <glib/gi18n.h>

enum {
  CHECKS_ALONG_A_SIDE = 8
};

const StValueType st_support_type = {"support", ST_STORE_CHOICE,
                                     .words = ST_WORDS("offered", "chosen", "declined")};

gboolean
st_node_is_placeable(gconstpointer node)
{
  return st_node_is_piece(node) || ST_IS(node, st_marker_element);
}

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

gboolean
st_zone_holds(const StZone *zone, gconstpointer node)
{
  StPath path = ST_IS(node, st_marker_element) ? ((const StMarker *)node)->points : (StPath){0};
  StPoint at = st_piece_place(node);

  for (guint i = 0; i < path.n; i++)
    for (int part = 0; part < CHECKS_ALONG_A_SIDE; part++)
      if (!st_zone_contains(zone,
                            st_point_between(path.points[i], path.points[MIN(i + 1, path.n - 1)],
                                             (double)part / CHECKS_ALONG_A_SIDE)))
        return FALSE;
  return !st_point_is_set(at) || st_zone_contains(zone, st_point_round(at));
}

const char *
st_zone_name(const StZone *zone)
{
  const char *name = st_node_name(zone);

  return name ? name : _("Set-up Zone");
}

StId
st_deploys(gconstpointer node)
{
  const StPiece *piece = node;

  if (!st_node_is_placeable(node) ||
      (ST_IS(node, st_unit_element) && ((const StUnit *)node)->aboard))
    return NULL;
  return !piece->deploys && ST_IS(piece->node.parent, st_hip_element)
             ? ((const StPiece *)piece->node.parent)->deploys
             : piece->deploys;
}

StPiece *
st_piece_top(const StPiece *piece)
{
  return ST_IS(piece->node.parent, st_hip_element) ? (StPiece *)piece->node.parent
                                                   : (StPiece *)piece;
}

gboolean
st_is_placed(gconstpointer node)
{
  if (ST_IS(node, st_marker_element))
    return st_marker_is_placed(node);
  return st_node_is_piece(node) && st_point_is_set(st_piece_place(node));
}

int
st_support(gconstpointer node)
{
  if (ST_IS(node, st_marker_element))
    return ((const StMarker *)node)->support;
  return ST_IS(node, st_unit_element) ? ((const StUnit *)node)->support : ST_UNSET;
}

void
st_set_support(gpointer node, int support)
{
  *(ST_IS(node, st_marker_element) ? &((StMarker *)node)->support : &((StUnit *)node)->support) =
      support;
}

static gboolean
is_taken(gconstpointer node)
{
  return st_support(node) == ST_UNSET || st_support(node) == ST_SUPPORT_CHOSEN;
}

gboolean
st_takes_part(gconstpointer node)
{
  return is_taken(node) && (!ST_IS(node, st_unit_element) || is_taken(st_unit_carrier(node)));
}

gboolean
st_awaits_player(gconstpointer node)
{
  return st_support(node) == ST_SUPPORT_OFFERED ||
         (st_deploys(node) && st_takes_part(node) && !st_is_placed(node));
}

guint
st_zone_count_unplaced(const StZone *zone)
{
  guint n = 0;

  ST_EACH_CHILD(child, zone->shape.node.parent)
    n += zone->id && st_deploys(child) == zone->id && st_takes_part(child) && !st_is_placed(child);
  return n;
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
st_scenario_leader_of_setup(const StScenario *scenario)
{
  StSide *side = st_scenario_first_to_set_up(scenario);

  return side ? side : st_node_child(scenario, &st_side_element);
}

StSide *
st_scenario_next_to_set_up(const StScenario *scenario)
{
  StSide *side = st_scenario_leader_of_setup(scenario);

  for (guint left = st_node_count(scenario, &st_side_element); left > 0; left--) {
    if (st_side_must_set_up(side))
      return side;
    side = st_side_next(side);
  }
  return NULL;
}

gboolean
st_game_has_steps(const StGame *game)
{
  ST_EACH_CHILD(child, game)
    if (st_node_is_step(child))
      return TRUE;
  return FALSE;
}

gboolean
st_game_awaits_setup(const StDocument *document)
{
  return document->game && !st_game_has_steps(document->game) &&
         st_scenario_next_to_set_up(document->scenario);
}

gboolean
st_field_is_of_place(const StField *field)
{
  return g_strv_contains(ST_WORDS("at", "points", "facing", "storey"), field->name);
}

void
st_clear_place(StPiece *piece)
{
  if (ST_IS(piece, st_marker_element) && ((StMarker *)piece)->points.n > 0 &&
      isnan(((StMarker *)piece)->length))
    return;
  for (const StField *field = piece->node.element->fields; field->name; field++)
    if (st_field_is_of_place(field))
      st_node_reset(piece, field);
}

void
st_side_clear_setup(StSide *side)
{
  ST_EACH_BELOW(node, side)
    if (st_deploys(node))
      st_clear_place((StPiece *)node);
  /* What is under a hip stays chosen, since it cannot be there otherwise. */
  ST_EACH_CHILD(child, side)
    if (st_support(child) != ST_UNSET && !st_is_placed(child))
      st_set_support(child, ST_SUPPORT_OFFERED);
}

static void
add_ids(GHashTable *ids, gconstpointer top)
{
  ST_EACH_BELOW(node, top)
    g_hash_table_add(ids, (gpointer)st_node_id(node));
}

StId
st_scenario_free_id(gconstpointer scenario, const StSide *side, const StElement *element,
                    StId wanted)
{
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  g_autofree char *prefix =
      side ? g_utf8_substring(side->id, 0, MIN(g_utf8_strlen(side->id, -1), 16)) : NULL;

  ST_EACH_CHILD(child, scenario) {
    g_hash_table_add(used, (gpointer)st_node_id(child));
    if (ST_IS(child, st_side_element))
      add_ids(used, child);
  }
  if (side)
    add_ids(used, side);
  for (guint number = 1; !wanted || g_hash_table_contains(used, wanted); number++) {
    g_autofree char *id = g_strdup_printf("%s%s%s-%u", prefix ? prefix : "", prefix ? "-" : "",
                                          element->name, number);

    wanted = g_intern_string(id);
  }
  return wanted;
}

void
st_unit_clear_arrival(StUnit *unit)
{
  unit->arrives = unit->arrival_roll = unit->edge = ST_UNSET;
  unit->entry_zone = NULL;
  st_path_clear(&unit->enters);
}

StPiece *
st_side_find_hip(const StSide *side, int number)
{
  ST_EACH(StPiece, hip, side, st_hip_element)
    if (hip->number == number)
      return hip;
  return NULL;
}
