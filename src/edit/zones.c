#include "edit/zones.h"

#include "base/arrays.h"
#include "edit/forces.h"
#include "model/markers.h"
#include "model/setup.h"
#include "model/unit-type.h"

#include "model/grid.h"
#include <glib/gi18n.h>

static StId
id_of(StHistory *history, StZone *zone)
{
  if (zone && !zone->id) {
    const StSide *side = st_node_enclosing(zone, &st_side_element);
    StZone *values = st_node_copy_values(zone);
    g_autofree char *square = st_grid_dup_square(
        st_scenario_map(st_node_enclosing(side, &st_scenario_element)), st_edit_anchor(zone));

    values->id = st_scenario_free_id(side->node.parent, side, &st_zone_element, NULL);
    if (!values->name)
      values->name = g_strdup_printf(_("Zone %s"), square);
    st_history_change(history, zone, values);
  }
  return zone ? zone->id : NULL;
}

/* The node itself, or a platoon's units. */
static GPtrArray *
dup_members(gpointer node)
{
  if (ST_IS(node, st_formation_element))
    return st_platoon_dup_units(node);

  GPtrArray *members = g_ptr_array_new();

  g_ptr_array_add(members, node);
  return members;
}

/* It keeps the size that it was drawn at: a line its length, and an area its ground. */
static void
pack_up(StMarker *marker)
{
  StPath points = marker->points;

  if (st_marker_is_line(marker) && isnan(marker->length))
    marker->length = fmax(round(st_path_length_from(points.points[0], points)), 1);
  else if (points.n > 0 && !st_marker_is_line(marker))
    marker->radius = fmax(round(sqrt(fabs(st_ring_area(points)) / G_PI)), 1);
  st_path_clear(&marker->points);
}

static void
unpack(StMarker *marker, StPoint at)
{
  StPoint ends[] = {{at.x, at.y - marker->length / 2}, {at.x, at.y + marker->length / 2}};

  if (!st_marker_is_placed(marker) && !isnan(marker->length))
    marker->points = st_path_new(ends, G_N_ELEMENTS(ends));
  else if (!st_marker_is_placed(marker))
    marker->piece.at = at;
  marker->length = NAN;
}

static void
set_deploys(StHistory *history, StPiece *piece, StId zone, StPoint usual)
{
  StPiece *values = st_node_copy_values(piece);

  values->deploys = zone;
  if (ST_IS(piece, st_marker_element) && zone)
    pack_up((StMarker *)values);
  if (ST_IS(piece, st_unit_element) && zone)
    st_unit_clear_arrival((StUnit *)values);
  if (!zone && st_support(piece) != ST_UNSET)
    st_set_support(values, ST_UNSET);
  if (zone)
    st_clear_place(values);
  else if (ST_IS(piece, st_marker_element))
    unpack((StMarker *)values, st_point_round(usual));
  else if (!st_is_placed(piece) && !ST_IS(piece->node.parent, st_hip_element))
    values->at = st_point_round(usual);
  st_history_change(history, piece, values);
}

static void
leave(StHistory *history, StPiece *piece, StId zone, StPoint usual)
{
  piece = st_piece_top(piece);
  if (!zone && !piece->deploys)
    return;
  set_deploys(history, piece, zone, usual);
  ST_EACH(StPiece, unit, piece, st_unit_element)
    if (unit->deploys)
      st_edit_set(history, unit, st_element_field(&st_unit_element, "deploys"), &(StId){NULL});
}

void
st_edit_leave_to_player(StHistory *history, gpointer node, StZone *zone, StPoint usual,
                        const StRuleset *rules)
{
  g_autoptr(GPtrArray) members = dup_members(node);

  for (ST_POINTERS(StPiece, piece, members)) {
    const StUnit *unit = ST_IS(piece, st_unit_element) ? (const StUnit *)piece : NULL;
    const StType *type = unit ? st_unit_type(rules, unit) : NULL;

    if (!(unit && unit->aboard) && !(type && type->off_table))
      leave(history, piece, id_of(history, zone), usual);
  }
}

/* It is off the table and would never come on, like the units of a platoon that was just added. */
static gboolean
is_idle(const StNode *node, const StRuleset *rules)
{
  const StUnit *unit = ST_IS(node, st_unit_element) ? (const StUnit *)node : NULL;
  const StType *type = unit ? st_unit_type(rules, unit) : NULL;

  return type && !type->off_table && !unit->aboard && !unit->piece.deploys &&
         unit->arrives == ST_UNSET;
}

guint
st_edit_leave_zone_to_player(StHistory *history, StZone *zone, const StRuleset *rules)
{
  guint n = 0;

  ST_EACH_CHILD(child, zone->shape.node.parent) {
    if (st_is_placed(child) ? st_zone_holds(zone, child) : is_idle(child, rules)) {
      st_edit_leave_to_player(history, child, zone, ST_NOWHERE, rules);
      n++;
    }
  }
  return n;
}

/* It may be given its turn later. */
static gboolean
is_awaited(const StUnit *unit)
{
  return ST_IS(unit, st_unit_element) && !st_is_placed(unit) && !st_deploys(unit) && !unit->aboard;
}

void
st_edit_set_entry(StHistory *history, gpointer node, StEntryPlace place)
{
  g_autoptr(GPtrArray) members = dup_members(node);

  for (ST_POINTERS(StUnit, unit, members)) {
    if (!is_awaited(unit))
      continue;

    StUnit *values = st_node_copy_values(unit);

    values->edge = place.edge;
    values->entry_zone = id_of(history, place.zone);
    st_value_assign(&st_path_type, &values->enters, &place.path);
    st_history_change(history, unit, values);
  }
}

void
st_edit_set_arrival_roll(StHistory *history, gpointer node, int roll)
{
  g_autoptr(GPtrArray) members = dup_members(node);

  for (ST_POINTERS(StUnit, unit, members))
    if (is_awaited(unit))
      st_edit_set(history, unit, st_element_field(&st_unit_element, "arrival-roll"), &roll);
}

void
st_edit_set_supply(StHistory *history, StSide *side, const char *attribute, int value)
{
  StSupply *supply = st_node_child(side, &st_supply_element);

  if (!supply)
    supply = st_edit_add(history, side, st_node_new(&st_supply_element));
  st_edit_set(history, supply, st_element_field(&st_supply_element, attribute), &value);
  if (supply->hips == ST_UNSET && supply->fakes == ST_UNSET && supply->budget == ST_UNSET)
    st_history_remove(history, supply);
}

void
st_edit_forget_zone(StHistory *history, const StZone *zone)
{
  const StMap *map = st_scenario_map(st_node_enclosing(zone, &st_scenario_element));
  const StNode *side = zone->shape.node.parent;
  StPoint middle = st_point_clamp(st_edit_anchor(zone), st_map_bounds(map));

  ST_EACH_BELOW(node, side) {
    if (zone->id && st_node_is_placeable(node) && ((StPiece *)node)->deploys == zone->id)
      set_deploys(history, (StPiece *)node, NULL, middle);
    if (zone->id && ST_IS(node, st_unit_element) && ((StUnit *)node)->entry_zone == zone->id)
      st_edit_set_entry(history, node, (StEntryPlace){.edge = ST_UNSET});
  }
}
