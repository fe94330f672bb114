#include "rules/reinforcements.h"

#include "model/setup.h"
#include "rules/action.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

static void
keep_nearer(StPoint *best, StPath path, gboolean closed, StPoint near)
{
  for (guint i = 0; i < path.n; i++) {
    StPoint next = path.points[i + 1 < path.n ? i + 1 : closed ? 0 : i];
    StPoint on = st_segment_nearest(path.points[i], next, near);

    if (!(st_distance(*best, near) <= st_distance(on, near)))
      *best = on;
  }
}

StPoint
st_unit_entry_nearest(const StUnit *unit, StPoint near)
{
  const StMap *map = st_scenario_map(st_node_enclosing(unit, &st_scenario_element));
  const StZone *zone = st_side_zone(st_node_enclosing(unit, &st_side_element), unit->entry_zone);
  /* Clockwise, so that each StEdge runs from its own corner to the next. */
  StPoint corners[] = {
      {0, 0}, {map->width, 0}, {map->width, map->height}, {0, map->height}, {0, 0}};
  StPoint best = ST_NOWHERE;

  if (zone && st_zone_contains(zone, near))
    return near;
  if (zone)
    keep_nearer(&best, zone->shape.points, TRUE, near);
  else if (unit->enters.n > 0)
    keep_nearer(&best, unit->enters, FALSE, near);
  else if (unit->edge != ST_UNSET)
    keep_nearer(&best, (StPath){&corners[unit->edge], 2}, FALSE, near);
  else
    keep_nearer(&best, (StPath){corners, 4}, TRUE, near);
  return best;
}

static gboolean
refuse_place(const StCase *c, const StCounter *counter, double reach, GError **error)
{
  const StUnit *unit = st_counter_unit(counter);
  g_autofree char *where = error ? st_unit_dup_entry(unit) : NULL;

  if (unit->entry_zone)
    /* Translators: a unit, and words such as “in The farm”. */
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s must enter %s."), st_case_name(c, counter),
                     where);
  if (unit->enters.n > 0)
    /* Translators: a unit, a distance, and words such as “at C4” or “between C4 and C7”. */
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s must enter within %s of its entry %s."),
                     st_case_name(c, counter), ST_DISTANCE(reach, c->battle->scenario), where);
  return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s must enter within %s of its own table edge."),
                   st_case_name(c, counter), ST_DISTANCE(reach, c->battle->scenario));
}

static gboolean
enter_is_sound(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c);

  if (!unit || !st_battle_is_awaited(unit))
    return ST_REFUSE(error, ST_RULE_MOVEMENT,
                     _("%s is not a reinforcement that is still to enter."), st_case_name(c, unit));
  return TRUE;
}

static gboolean
enter_is_possible(const StCase *c, GError **error)
{
  const StCounter *counter = st_case_actor(c);
  const StUnit *unit = st_counter_unit(counter);
  const StMap *map = st_scenario_map(c->battle->scenario);
  StPoint at = st_point_round(c->order->at);
  double reach =
      unit->entry_zone ? 0.01 : st_battle_metres(c->battle, c->battle->rules->ground->entry_depth);

  if (st_battle_type(c->battle, counter)->off_table)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s stays off the table."),
                     st_case_name(c, counter));
  if (unit->arrives > c->battle->turn)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s does not arrive before turn %d."),
                     st_case_name(c, counter), unit->arrives);
  if (!st_battle_has_arrived(c->battle, counter))
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s arrives only on a roll of %d+."),
                     st_case_name(c, counter), unit->arrival_roll);
  return (st_rect_contains(st_map_bounds(map), at) &&
          st_case_within(c, st_distance(at, st_unit_entry_nearest(unit, at)), reach)) ||
         refuse_place(c, counter, reach, error);
}

static int
enter_ap_cost(const StBattle *battle, const StStep *step)
{
  return battle->rules->command_dice->move_cost;
}

static gboolean
may_enter(const StBattle *battle, const StCounter *counter)
{
  return st_battle_is_awaited(counter) && !st_battle_type(battle, counter)->off_table;
}

static void
tell_enter(const StStory *story)
{
  g_autofree char *square = st_story_dup_square(story, story->step->at);

  /* Translators: a reinforcement and a grid square. */
  st_story_add(story->text, _("%s enters at %s."), story->actor_name, square);
}

static const StAction enter_action = {
    .rule = ST_RULE_MOVEMENT,
    .verbs = ST_VERBS({&st_enter_step, N_("Enter"), .suits = may_enter}),
    .is_sound = enter_is_sound,
    .is_possible = enter_is_possible,
    .ap_cost = enter_ap_cost,
};

const StStepKind st_enter_step = {
    ST_STEP_ELEMENT("enter"),
    .element.doc = "A reinforcement comes onto the table. In the enemy's copy it holds the unit.",
    .element.fields =
        ST_FIELDS(ST_DECISION(actor, "counter", st_id_type, ST_REQUIRED, ST_AS_SEEN, "The unit."),
                  ST_DECISION(side, "side", st_id_type, ST_OPTIONAL, ST_NAMES_MAKER,
                              "In the enemy's copy, whose it is.", .refers = ST_TO_SIDE),
                  ST_DECISION(at, "at", st_point_type, ST_REQUIRED, ST_PUBLIC, "Where it enters."),
                  ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(&st_unit_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_ARRIVES,
    .category = ST_CATEGORY_MOVES,
    .drawing = ST_DRAW_RING,
    .title = N_("%s enters"),
    .tell = tell_enter,
    .action = &enter_action,
};
