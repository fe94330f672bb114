#include "playtest/tweaks.h"

#include "base/arrays.h"
#include "base/text.h"
#include "edit/forces.h"
#include "model/setup.h"
#include "model/unit-type.h"
#include "playtest/scenario-numbers.h"
#include "rules/ground.h"
#include "words/goal-words.h"

#include <glib/gi18n.h>

#define SPACING_CM 3.0

enum {
  RINGS = 6,
  DEGREES_APART = 45
};

static const char *const attributes[ST_N_TWEAKS] = {
    [ST_TWEAK_QUALITY] = "quality",  [ST_TWEAK_PLATOON] = "quality",
    [ST_TWEAK_ARRIVAL] = "arrives",  [ST_TWEAK_GOAL_VALUE] = "value",
    [ST_TWEAK_GOAL_COUNT] = "count", [ST_TWEAK_GOAL_PERCENT] = "percent",
    [ST_TWEAK_GOAL_TURN] = "turn",   [ST_TWEAK_OBJECTIVE] = "value",
    [ST_TWEAK_TURNS] = "turns"};

static gpointer
target_of(const StTweak *tweak, const StScenario *scenario)
{
  const StSide *side = st_scenario_side(scenario, tweak->side);

  ST_EACH(StGoal, goal, side, st_goal_element)
    if (st_goal_number(goal) == tweak->goal)
      return goal;
  switch (tweak->kind) {
  case ST_TWEAK_TURNS:
    return (gpointer)scenario;
  case ST_TWEAK_OBJECTIVE:
    return st_node_find(scenario, &st_objective_element, tweak->target);
  case ST_TWEAK_PLATOON:
    return st_node_find(side, &st_formation_element, tweak->target);
  default:
    return st_scenario_unit(scenario, tweak->target);
  }
}

static int
value_of(const StTweak *tweak, const StNode *node)
{
  return tweak->kind == ST_TWEAK_GOAL_COUNT
             ? st_goal_count((const StGoal *)node)
             : *(int *)st_node_slot(node, st_element_field(node->element, attributes[tweak->kind]));
}

static void
shift(StHistory *history, const StTweak *tweak, StNode *node)
{
  st_edit_set(history, node, st_element_field(node->element, attributes[tweak->kind]),
              &(int){value_of(tweak, node) + tweak->by});
}

static gboolean
has_room(const StPiece *model, StPoint at, double spacing)
{
  ST_EACH(const StZone, zone, model->node.parent, st_zone_element)
    if (st_zone_contains(zone, model->at) && !st_zone_contains(zone, at))
      return FALSE;
  ST_EACH_CHILD(child, model->node.parent)
    if (st_node_is_piece(child) && st_distance(((const StPiece *)child)->at, at) < 0.9 * spacing)
      return FALSE;
  return TRUE;
}

/* The nearest free place in its zone that it can stand on, or else its own. */
static StPoint
place_beside(const StUnit *model, const StScenario *scenario, const StRuleset *rules)
{
  const StMap *map = st_scenario_map(scenario);
  g_autoptr(StGround) ground = st_ground_new(map, rules);
  double spacing = SPACING_CM * map->metres_per_cm;

  for (int ring = 1; ring <= RINGS; ring++) {
    for (int degrees = 0; degrees < 360; degrees += DEGREES_APART) {
      StPoint at = st_point_round(st_point_at_bearing(model->piece.at, degrees, ring * spacing));

      if (st_rect_contains(st_map_bounds(map), at) && has_room(&model->piece, at, spacing) &&
          isfinite(st_terrain_cost(st_ground_terrain(ground, st_ground_footing(ground, at)),
                                   st_unit_type(rules, model)->vehicle)))
        return at;
    }
  }
  return model->piece.at;
}

/* The copy of a hidden unit joins it under its counter. */
static void
add_copy(StHistory *history, StScenario *scenario, const StUnit *model, const StRuleset *rules)
{
  StUnit *unit = st_node_copy_bare(model);

  unit->piece.id = NULL;
  g_free(unit->name);
  unit->name = st_side_dup_free_name(st_node_enclosing(model, &st_side_element),
                                     st_ruleset_type_name(rules, model->type));
  if (st_point_is_set(model->piece.at)) {
    unit->piece.at = place_beside(model, scenario, rules);
    unit->piece.storey = 1;
  }
  st_edit_add(history, model->piece.node.parent, unit);
}

static void
make(StHistory *history, StScenario *scenario, const StTweak *tweak, const StRuleset *rules)
{
  gpointer target = target_of(tweak, scenario);
  int last_turn = scenario->turns;

  if (tweak->kind == ST_TWEAK_ADD) {
    for (int i = 0; i < tweak->by; i++)
      add_copy(history, scenario, target, rules);
  } else if (tweak->kind == ST_TWEAK_REMOVE) {
    st_edit_delete(history, target);
  } else if (tweak->kind == ST_TWEAK_PLATOON) {
    g_autoptr(GPtrArray) units = st_platoon_dup_units(target);

    for (ST_POINTERS(StNode, unit, units))
      shift(history, tweak, unit);
  } else {
    shift(history, tweak, target);
    st_edit_follow_last_turn(history, scenario, last_turn);
  }
}

void
st_edit_tweak(StHistory *history, StScenario *scenario, const GArray *tweaks,
              const StRuleset *rules)
{
  for (ST_ITEMS(const StTweak, tweak, tweaks))
    make(history, scenario, tweak, rules);
}

StScenario *
st_scenario_dup_tweaked(const StScenario *scenario, const GArray *tweaks, const StRuleset *rules)
{
  StScenario *copy = st_node_copy(scenario);
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);

  st_history_begin(history, "", NULL);
  st_edit_tweak(history, copy, tweaks, rules);
  st_history_end(history);
  return copy;
}

static void
tell_of_goal(GString *text, const StTweak *tweak, const StGoal *goal, const StRuleset *rules)
{
  g_autofree char *task = st_goal_dup_task(goal, rules);
  const char *side = st_node_name(st_goal_side(goal));
  int before = value_of(tweak, &goal->node), after = before + tweak->by;

  if (tweak->kind == ST_TWEAK_GOAL_VALUE)
    st_story_add(text, _("Make a goal of %s worth %d in place of %d: %s."), side, after, before,
                 task);
  else if (tweak->kind == ST_TWEAK_GOAL_COUNT)
    st_story_add(text, _("Have a goal of %s ask for %d in place of %d: %s."), side, after, before,
                 task);
  else if (tweak->kind == ST_TWEAK_GOAL_PERCENT)
    st_story_add(text, _("Have a goal of %s ask for %d%% in place of %d%%: %s."), side, after,
                 before, task);
  else
    st_story_add(text, _("Have a goal of %s fall due on turn %d in place of %d: %s."), side, after,
                 before, task);
}

static void
tell_of_forces(GString *text, const StTweak *tweak, const StNode *target)
{
  const char *name = st_node_name(target);
  const char *side = st_node_name(st_node_enclosing(target, &st_side_element));

  if (tweak->kind == ST_TWEAK_ADD)
    st_story_add(
        text,
        ngettext("Add %d unit like “%s” (%s).", "Add %d units like “%s” (%s).", (gulong)tweak->by),
        tweak->by, name, side);
  else if (tweak->kind == ST_TWEAK_REMOVE)
    st_story_add(text, _("Leave out “%s” (%s)."), name, side);
  else if (tweak->kind == ST_TWEAK_PLATOON)
    st_story_add(text,
                 tweak->by > 0 ? _("Raise the quality of all in “%s” (%s) by %d.")
                               : _("Lower the quality of all in “%s” (%s) by %d."),
                 name, side, ABS(tweak->by));
  else
    st_story_add(text,
                 tweak->kind == ST_TWEAK_ARRIVAL
                     ? _("Have “%s” (%s) arrive on turn %d in place of %d.")
                     : _("Give “%s” (%s) quality %d in place of %d."),
                 name, side, value_of(tweak, target) + tweak->by, value_of(tweak, target));
}

char *
st_tweaks_dup_text(const GArray *tweaks, const StScenario *scenario, const StRuleset *rules)
{
  GString *text = g_string_new(NULL);

  for (ST_ITEMS(const StTweak, tweak, tweaks)) {
    gconstpointer target = target_of(tweak, scenario);

    if (tweak->kind == ST_TWEAK_TURNS)
      st_story_add(text, _("End the game after turn %d in place of %d."),
                   scenario->turns + tweak->by, scenario->turns);
    else if (tweak->kind == ST_TWEAK_OBJECTIVE)
      st_story_add(text, _("Make “%s” worth %d in place of %d."), st_node_name(target),
                   value_of(tweak, target) + tweak->by, value_of(tweak, target));
    else if (tweak->goal > 0)
      tell_of_goal(text, tweak, target, rules);
    else
      tell_of_forces(text, tweak, target);
  }
  return g_string_free(text, FALSE);
}
