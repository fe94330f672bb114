#include "checks/objective-reach.h"

#include "base/arrays.h"
#include "checks/flood-fill.h"
#include "model/setup.h"
#include "model/unit-type.h"

typedef struct {
  StRect start;    /* where it is set up, or may enter */
  double distance; /* the most that it could cover in the game */
  gboolean vehicle;
} Mover;

static double
least_cost(const StRuleset *rules)
{
  double least = 1;

  ST_EACH(const StTerrain, terrain, rules->tree, st_terrain_element) {
    if (terrain->cost != ST_IMPASSABLE)
      least = fmin(least, terrain->cost);
    if (terrain->vehicle_cost != ST_IMPASSABLE)
      least = fmin(least, terrain->vehicle_cost);
  }
  return least;
}

/* Over open ground or along a road, whichever is further. */
static double
distance_in(const StRuleset *rules, const StType *type, int turns, double scale)
{
  double move = st_length_metres(type->move, scale);

  if (move <= 0)
    return 0;
  /* Command dice limit moves by AP, not by the turn. */
  if (rules->mechanisms->sequence == ST_SEQUENCE_COMMAND_DICE)
    return INFINITY;
  return fmax(move, st_length_metres(type->road_move, scale)) * rules->limits->moves * turns;
}

static StRect
entry_strip(const StMap *map, const StRuleset *rules, int edge)
{
  double depth = st_length_metres(rules->ground->entry_depth, map->metres_per_cm);

  return (StRect){edge == ST_EDGE_EAST ? map->width - depth : 0,
                  edge == ST_EDGE_SOUTH ? map->height - depth : 0,
                  edge == ST_EDGE_WEST ? depth : map->width,
                  edge == ST_EDGE_NORTH ? depth : map->height};
}

static void
add_movers(GArray *movers, const StScenario *scenario, const StRuleset *rules, const StUnit *unit,
           double cost)
{
  const StMap *map = st_scenario_map(scenario);
  const StType *type = st_unit_type(rules, unit);
  StPoint at = st_piece_place(&unit->piece);
  const StSide *side = st_node_enclosing(unit, &st_side_element);
  const StZone *zone = st_side_zone(side, unit->entry_zone ? unit->entry_zone : st_deploys(unit));
  StPath way_in = zone && !st_point_is_set(at) ? zone->shape.points : unit->enters;
  gboolean placed = st_point_is_set(at) || st_deploys(unit);

  if (!type || (!placed && (type->off_table || unit->arrives == ST_UNSET)))
    return;

  int turns = placed ? scenario->turns : scenario->turns - unit->arrives + 1;
  Mover mover = {way_in.n > 0 ? st_rect_intersection(st_path_bounds(way_in), st_map_bounds(map))
                              : st_rect_spanning(at, at),
                 distance_in(rules, type, turns, map->metres_per_cm) / fmax(cost, 1e-6),
                 type->vehicle != 0};

  if (placed || (way_in.n > 0 && turns > 0))
    g_array_append_val(movers, mover);
  for (int edge = ST_EDGE_NORTH; !placed && way_in.n == 0 && turns > 0 && edge <= ST_EDGE_WEST;
       edge++) {
    mover.start = entry_strip(map, rules, edge);
    if (unit->edge == ST_UNSET || unit->edge == edge)
      g_array_append_val(movers, mover);
  }
}

static gboolean
is_near_enough(const GArray *movers, gboolean vehicle, const StObjective *objective)
{
  for (ST_ITEMS(const Mover, mover, movers))
    if (mover->vehicle == vehicle &&
        st_distance(objective->at, st_point_clamp(objective->at, mover->start)) <=
            mover->distance + objective->radius + 0.01)
      return TRUE;
  return FALSE;
}

static StFlood *
flood_from(const GArray *movers, const StMap *map, const StRuleset *rules, gboolean vehicle)
{
  StFlood *flood = st_flood_new(map, rules, vehicle);

  for (guint i = 0; i < movers->len; i++)
    if (g_array_index(movers, Mover, i).vehicle == vehicle)
      st_flood_add_start(flood, g_array_index(movers, Mover, i).start);
  return flood;
}

GArray *
st_objectives_dup_reach(const StScenario *scenario, const StRuleset *rules)
{
  GArray *all = g_array_new(FALSE, FALSE, sizeof(StObjectiveReach));
  g_autoptr(GArray) movers = g_array_new(FALSE, FALSE, sizeof(Mover));
  StFlood *floods[2] = {NULL, NULL}; /* on foot, and by vehicle */
  double cost = least_cost(rules);

  ST_EACH(const StSide, side, scenario, st_side_element)
    ST_EACH_BELOW(node, side)
      if (ST_IS(node, st_unit_element))
        add_movers(movers, scenario, rules, (const StUnit *)node, cost);
  ST_EACH(const StObjective, objective, scenario, st_objective_element) {
    StObjectiveReach reach = movers->len > 0 ? ST_REACH_TOO_FAR : ST_REACH_POSSIBLE;

    for (int vehicle = 0; vehicle < 2 && reach != ST_REACH_POSSIBLE; vehicle++) {
      if (!is_near_enough(movers, vehicle, objective))
        continue;
      if (!floods[vehicle])
        floods[vehicle] = flood_from(movers, st_scenario_map(scenario), rules, vehicle);
      reach = st_flood_reaches(floods[vehicle], objective->at, objective->radius)
                  ? ST_REACH_POSSIBLE
                  : ST_REACH_CUT_OFF;
    }
    g_array_append_val(all, reach);
  }
  g_clear_pointer(&floods[0], st_flood_free);
  g_clear_pointer(&floods[1], st_flood_free);
  return all;
}
