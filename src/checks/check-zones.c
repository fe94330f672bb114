#include "checks/check-zones.h"

#include "checks/check.h"
#include "model/setup.h"
#include "model/supply.h"

#include <glib/gi18n.h>

#define FAIL(node, ...) st_node_report(node, problems, ST_ERROR, __VA_ARGS__)

static const StZone *
need_zone(const StNode *node, const char *attribute, StId id, StProblems *problems)
{
  const StSide *side = st_node_enclosing(node, &st_side_element);
  const StZone *zone = st_side_zone(side, id);
  StRect table = st_map_bounds(st_scenario_map(st_node_enclosing(side, &st_scenario_element)));

  if (zone && !st_rect_overlaps(st_path_bounds(zone->shape.points), table))
    FAIL(node, _("The zone of “%s” is off the table. Move it on."), ST_CALLED(node));
  if (id && !zone) {
    g_autofree char *hint = st_check_dup_id_hint(id, side, &st_zone_element,
                                                 _("Add it to the side, or remove the attribute."));

    FAIL(node, _("“%s” has %s=\"%s\", but the side “%s” has none with that id. %s"),
         ST_CALLED(node), attribute, id, ST_CALLED(side), hint);
  }
  return zone;
}

static void
check_deploys(const StNode *node, StProblems *problems)
{
  gboolean hidden = ST_IS(node->parent, st_hip_element);

  if (hidden && !((const StPiece *)node)->deploys)
    return;

  const StZone *zone = need_zone(node, "deploys", st_deploys(node), problems);

  if (hidden && !st_deploys(node->parent))
    FAIL(node,
         _("“%s” is left to its player, but the HIP counter over it is not. Give that “deploys” "
           "too."),
         ST_CALLED(node));
  else if (zone && !st_zone_holds(zone, node))
    FAIL(node, _("“%s” is outside its zone, “%s”. Move it in."), ST_CALLED(node),
         st_zone_name(zone));
}

static void
check_entry(const StUnit *unit, StProblems *problems)
{
  const StMap *map = st_scenario_map(st_node_enclosing(unit, &st_scenario_element));

  need_zone(&unit->piece.node, "enters-in", unit->entry_zone, problems);
  if ((unit->enters.n > 0) + (unit->entry_zone != NULL) + (unit->edge != ST_UNSET) > 1)
    FAIL(unit, _("“%s” has several ways to enter. Keep one of “edge”, “enters” and “enters-in”."),
         ST_CALLED(unit));
  if (unit->arrives != ST_UNSET && st_deploys(unit))
    FAIL(unit,
         _("“%s” is a reinforcement, so its player does not set it up. Remove “deploys” or "
           "“arrives”."),
         ST_CALLED(unit));
  for (guint i = 0; i < unit->enters.n; i++)
    if (!st_rect_contains(st_map_bounds(map), st_point_round(unit->enters.points[i]))) {
      FAIL(unit, _("“%s” enters off the map. Keep “enters” inside the %g × %g m table."),
           ST_CALLED(unit), map->width, map->height);
      break;
    }
}

static void
check_support(const StNode *node, StProblems *problems)
{
  if (st_is_placed(node) && !st_deploys(node))
    FAIL(node,
         _("“%s” is optional support, so its player places it. Give it “deploys” in place of a "
           "position."),
         ST_CALLED(node));
  else if (st_support(node) != ST_SUPPORT_CHOSEN &&
           (st_is_placed(node) || ST_IS(node->parent, st_hip_element)))
    FAIL(node,
         _("“%s” is support that has not been chosen, so it can be neither on the table nor under "
           "a HIP counter."),
         ST_CALLED(node));
}

void
st_check_zones(const StSide *side, StProblems *problems)
{
  if (st_side_budget(side) != ST_UNSET && st_side_spent(side) > st_side_budget(side))
    FAIL(side, _("The support chosen costs %d, and the budget is %d. Leave something out."),
         (int)MIN(st_side_spent(side), G_MAXINT), st_side_budget(side));
  ST_EACH_BELOW(node, side) {
    if (st_deploys(node))
      check_deploys(node, problems);
    else if ((ST_IS(node, st_hip_element) || ST_IS(node, st_fake_element)) && !st_is_placed(node))
      FAIL(node, _("“%s” has no place. Give it “at”, or leave it to its player with “deploys”."),
           ST_CALLED(node));
    if (ST_IS(node, st_unit_element))
      check_entry((const StUnit *)node, problems);
    if (st_support(node) != ST_UNSET)
      check_support(node, problems);
  }
}
