/* Reinforcements coming onto the table at their edge. */
#include "rules/action.h"

#include <glib/gi18n.h>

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
  const double from_edge[] = {[ST_EDGE_NORTH] = at.y,
                              [ST_EDGE_EAST] = map->width - at.x,
                              [ST_EDGE_SOUTH] = map->height - at.y,
                              [ST_EDGE_WEST] = at.x};
  double reach = st_battle_metres(c->battle, c->battle->rules->ground->entry_depth);

  if (st_battle_type(c->battle, counter)->off_table)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s stays off the table."),
                     st_case_name(c, counter));
  if (unit->arrives > c->battle->turn)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s does not arrive before turn %d."),
                     st_case_name(c, counter), unit->arrives);
  for (int edge = 0; edge < (int)G_N_ELEMENTS(from_edge); edge++)
    if ((unit->edge == ST_UNSET || unit->edge == edge) &&
        st_rect_contains(st_map_bounds(map), at) && st_case_within(c, from_edge[edge], reach))
      return TRUE;
  return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s must enter within %s of its own table edge."),
                   st_case_name(c, counter), ST_DISTANCE(reach, c->battle->scale));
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
