/* Leaving the table by an edge. */
#include "rules/action.h"

static gboolean
is_sound(const StCase *c, GError **error)
{
  return st_case_need_on_table(c, st_case_actor(c), error);
}

static double
distance_to_edge(const StBattle *battle, StPoint at)
{
  const StMap *map = st_scenario_map(battle->scenario);

  return fmin(fmin(at.x, map->width - at.x), fmin(at.y, map->height - at.y));
}

static gboolean
is_at_edge(const StBattle *battle, const StCounter *counter)
{
  return st_counter_in_play(counter) &&
         distance_to_edge(battle, counter->at) <
             st_battle_metres(battle, battle->rules->ground->entry_depth) + battle->tolerance +
                 0.005;
}

static gboolean
is_possible(const StCase *c, GError **error)
{
  const StCounter *counter = st_position_mover(c->battle->position, c->order);
  double reach = st_battle_metres(c->battle, c->battle->rules->ground->entry_depth);

  for (const StCounter *unit = NULL;
       (unit = st_position_next_under(c->battle->position, counter, unit));)
    if (!st_case_need_mobile(c, unit, error))
      return FALSE;
  if (!st_case_need_mobile(c, counter, error))
    return FALSE;
  if (!st_case_within(c, distance_to_edge(c->battle, counter->at), reach))
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s must be within %s of an edge to leave."),
                     st_case_name(c, counter), ST_DISTANCE(reach, c->battle->scenario));
  return TRUE;
}

static void
tell_exit(const StStory *story)
{
  g_autofree char *square = story->actor && st_point_is_set(story->actor->at)
                                ? st_story_dup_square(story, story->actor->at)
                                : NULL;

  if (square)
    /* Translators: a counter and a grid square, such as I8. */
    st_story_add(story->text, _("%s leaves the table at %s."), story->actor_name, square);
  else
    st_story_add(story->text, _("%s leaves the table."), story->actor_name);
}

static const StAction exit_action = {
    .rule = ST_RULE_MOVEMENT,
    .verbs = ST_VERBS({&st_exit_step, N_("Leave Table"), .suits = is_at_edge}),
    .is_sound = is_sound,
    .is_possible = is_possible};

const StStepKind st_exit_step = {
    ST_STEP_ELEMENT("exit"),
    .element.doc = "A counter leaves the table. Its units' status becomes exited.",
    .element.since = 2,
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "counter", st_id_type, ST_REQUIRED, ST_AS_SEEN, "A unit, hip or fake."),
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_LEAVES,
    .category = ST_CATEGORY_MOVES,
    .drawing = ST_DRAW_EXIT,
    .title = N_("%s leaves the table"),
    .tell = tell_exit,
    .action = &exit_action,
};
