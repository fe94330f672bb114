#include "playtest/free-setup.h"

#include "model/setup.h"
#include "player/deployer.h"

static StZone *
loose_zone_of(const StNode *counter)
{
  ST_EACH(StZone, zone, st_node_is_piece(counter) ? counter->parent : NULL, st_zone_element)
    if (!zone->id && st_is_placed(counter) && st_zone_holds(zone, counter))
      return zone;
  return NULL;
}

gboolean
st_side_is_free_to_set_up(const StSide *side)
{
  ST_EACH_CHILD(child, side)
    if (loose_zone_of(child))
      return TRUE;
  return st_side_has_choices(side);
}

gboolean
st_side_has_setup_to_free(const StSide *side)
{
  if (!st_side_has_choices(side))
    return st_side_is_free_to_set_up(side);
  ST_EACH_BELOW(node, side)
    if ((st_deploys(node) || st_support(node) != ST_UNSET) && !st_awaits_player(node))
      return TRUE;
  return FALSE;
}

/* Gives `named` the ids that the zones get. */
static void
bind_to_zones(StSide *side, StIds *named)
{
  ST_EACH(StZone, zone, side, st_zone_element) {
    if (zone->id)
      continue;

    StId id = st_scenario_free_id(side->node.parent, side, &st_zone_element, NULL);

    ST_EACH_CHILD(child, side)
      if (loose_zone_of(child) == zone && !st_deploys(child))
        ((StPiece *)child)->deploys = id;
    zone->id = id;
    st_ids_append(named, id);
  }
}

static void
unbind_from_zones(StScenario *scenario, StIds named)
{
  ST_EACH(StSide, side, scenario, st_side_element) {
    ST_EACH_BELOW(node, side)
      if (st_node_is_piece(node) && st_ids_contain(named, ((StPiece *)node)->deploys))
        ((StPiece *)node)->deploys = NULL;
    ST_EACH(StZone, zone, side, st_zone_element)
      if (st_ids_contain(named, zone->id))
        zone->id = NULL;
  }
}

static void
free_setup(StSide *side, StIds *named)
{
  if (!st_side_has_choices(side))
    bind_to_zones(side, named);
  st_side_clear_setup(side);
}

void
st_side_free_setup(StSide *side)
{
  StIds named = {0};

  free_setup(side, &named);
  g_free(named.items);
}

gboolean
st_scenario_set_up_afresh(StScenario *scenario, StRuleset *rules, StId side, guint64 seed,
                          GError **error)
{
  StIds named = {0};

  ST_EACH(StSide, each, scenario, st_side_element)
    if (!side || each->id == side)
      free_setup(each, &named);

  gboolean done =
      st_computer_set_up(&(StDocument){.scenario = scenario, .rules = rules}, side, seed, error);

  unbind_from_zones(scenario, named);
  g_free(named.items);
  return done;
}
