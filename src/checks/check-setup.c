#include "checks/check-setup.h"

#include "base/arrays.h"
#include "checks/check.h"
#include "checks/objective-reach.h"
#include "model/setup.h"
#include "model/unit-type.h"
#include "rules/setting-up.h"

#include <glib/gi18n.h>

/* A side without a zone sets up anywhere. */
static gboolean
may_set_up_at(const GPtrArray *zones, StPoint at)
{
  for (ST_POINTERS(const StZone, zone, zones))
    if (st_zone_contains(zone, at))
      return TRUE;
  return zones->len == 0;
}

/* A counter that is off the table is not set up, or has an error already. A zone with an id binds
 * only what names it. */
static void
check_zones(const StSide *side, StRect table, StProblems *problems)
{
  g_autoptr(GPtrArray) zones = g_ptr_array_new();

  ST_EACH(StZone, zone, side, st_zone_element)
    if (zone->shape.points.n >= 3 && !zone->id)
      g_ptr_array_add(zones, zone);
  ST_EACH_CHILD(child, side) {
    const StPiece *piece = (const StPiece *)child;

    if (st_node_is_piece(child) && !piece->deploys && st_rect_contains(table, piece->at) &&
        !may_set_up_at(zones, piece->at))
      st_node_report(piece, problems, ST_WARNING,
                     _("“%s” is outside the set-up zone of “%s”. Move it in, or widen the zone."),
                     ST_CALLED(piece), st_node_name(side));
  }
}

/* A unit of an unknown type gets the benefit of the doubt: it has an error of its own. */
static gboolean
has_spotter(const StScenario *scenario, const StSide *side, const StRuleset *rules)
{
  ST_EACH_BELOW(node, side) {
    if (!ST_IS(node, st_unit_element))
      continue;

    const StUnit *unit = (const StUnit *)node;
    const StType *type = st_unit_type(rules, unit);

    if (!type || (type->spotter && (st_is_placed(unit) || st_deploys(unit) ||
                                    (!type->off_table && unit->arrives != ST_UNSET &&
                                     unit->arrives <= scenario->turns))))
      return TRUE;
  }
  return FALSE;
}

static void
check_batteries(const StScenario *scenario, const StSide *side, const StRuleset *rules,
                StProblems *problems)
{
  if (has_spotter(scenario, side, rules))
    return;
  ST_EACH(const StUnit, unit, side, st_unit_element) {
    const StType *type = st_unit_type(rules, unit);

    /* A gun on the table may spot for itself. */
    if (type->barrage > 0 && type->off_table && !st_point_is_set(unit->piece.at))
      st_node_report(unit, problems, ST_WARNING,
                     _("“%s” has no spotter, so it can never fire. Give “%s” a unit that can spot, "
                       "such as an observer."),
                     st_node_name(unit), st_node_name(side));
  }
}

static void
check_objectives(const StScenario *scenario, const StRuleset *rules, StProblems *problems)
{
  if (st_ruleset_is_free(rules))
    return;

  g_autoptr(GArray) reaches = st_objectives_dup_reach(scenario, rules);
  guint i = 0;

  ST_EACH(const StObjective, objective, scenario, st_objective_element) {
    StObjectiveReach reach = g_array_index(reaches, StObjectiveReach, i++);

    if (reach == ST_REACH_CUT_OFF)
      st_node_report(objective, problems, ST_WARNING,
                     _("No unit can reach “%s”: impassable terrain cuts it off. Move it, or add a "
                       "way across."),
                     st_node_name(objective));
    else if (reach == ST_REACH_TOO_FAR)
      st_node_report(
          objective, problems, ST_WARNING,
          _("No unit can reach “%s” before the game ends. Move it nearer, or add turns."),
          st_node_name(objective));
  }
}

void
st_check_chosen_ground(const StSide *side, const StRuleset *rules, StProblems *problems)
{
  g_autoptr(StGround) ground = NULL;

  ST_EACH_CHILD(child, side) {
    g_autofree char *warning = st_piece_dup_ground_warning((StPiece *)child, rules, &ground);

    if (warning)
      st_node_report(child, problems, ST_WARNING, "%s", warning);
  }
}

void
st_check_setup(const StScenario *scenario, const StRuleset *rules, StProblems *problems)
{
  ST_EACH(const StSide, side, scenario, st_side_element) {
    check_zones(side, st_map_bounds(st_scenario_map(scenario)), problems);
    if (rules && rules->barrage)
      check_batteries(scenario, side, rules, problems);
  }
  if (!rules || st_problems_count(problems, ST_ERROR) > 0)
    return;
  ST_EACH(const StSide, side, scenario, st_side_element)
    st_check_chosen_ground(side, rules, problems);
  check_objectives(scenario, rules, problems);
}
