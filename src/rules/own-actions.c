#include "rules/own-actions.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/text.h"
#include "rules/action.h"
#include "rules/stack-attack.h"

/* The action that the step names, or NULL. */
static const StRoutine *
action_of(const StRuleset *rules, const StStep *step)
{
  const StRoutine *routine = step->procedure ? st_step_routine(rules, step) : NULL;

  return routine && ST_IS(routine->source, st_action_rule_element) ? routine : NULL;
}

gboolean
st_unit_has_action(const StBattle *battle, const StCounter *unit, const StRoutine *action)
{
  StCase c = {.battle = battle};
  StSetting setting = st_case_setting(&c, unit, NULL);

  return st_suits_unit_in_play(battle, unit) &&
         st_routine_applies(action, st_setting_facts(&setting));
}

static guint8 *
uses_of(const StBattle *battle, const StCounter *unit, const StRoutine *action)
{
  guint index = 0;

  g_ptr_array_find(st_ruleset_program(battle->rules)->actions, action, &index);
  return &st_battle_counter_record(battle, unit)->turn.actions[index % ST_MAX_ACTIONS];
}

int
st_action_uses_left(const StBattle *battle, const StCounter *unit, const StRoutine *action)
{
  return action->source->per_turn - *uses_of(battle, unit, action);
}

double
st_action_range(const StBattle *battle, const StRoutine *action)
{
  StLength range = action->source->range;

  return isnan(range.amount) ? INFINITY : st_battle_metres(battle, range);
}

static gboolean
is_sound(const StCase *c, GError **error)
{
  const StRoutine *action = action_of(c->battle->rules, c->order);
  const StCounter *unit = st_case_actor(c), *target = st_case_target(c);

  if (!action)
    return ST_REFUSE(error, ST_RULE_ACTION, _("These rules have no action “%s”."),
                     c->order->procedure ? c->order->procedure : "");

  StAimKind aim = action->source->aim;
  const char *name = st_rule_part_name(action->source);

  if (!st_case_need_unit(c, unit, error))
    return FALSE;
  if (aim == ST_AIM_ENEMY)
    return st_case_need_opponents(c, error);
  if (aim == ST_AIM_FRIEND && (!target || target == unit || target->side != unit->side))
    return ST_REFUSE(error, ST_RULE_ACTION, _("“%s” is aimed at another unit of the same side."),
                     name);
  if (aim == ST_AIM_POINT &&
      !st_rect_contains(st_map_bounds(st_scenario_map(c->battle->scenario)), c->order->at))
    return ST_REFUSE(error, ST_RULE_ACTION, "%s", _("The aim point must be on the table."));
  if (aim != ST_AIM_FRIEND && target)
    return ST_REFUSE(error, ST_RULE_ACTION, _("“%s” has no unit as its target."), name);
  return aim != ST_AIM_FRIEND || st_case_need_unit(c, target, error);
}

static gboolean
is_possible(const StCase *c, GError **error)
{
  const StRoutine *action = action_of(c->battle->rules, c->order);
  const StCounter *unit = st_case_actor(c), *target = st_case_target(c);
  const char *name = st_rule_part_name(action->source);
  StPoint to = target ? target->at : action->source->aim == ST_AIM_POINT ? c->order->at : unit->at;
  double range = st_action_range(c->battle, action), distance = st_distance(unit->at, to);

  if (!st_unit_has_action(c->battle, unit, action))
    return ST_REFUSE(error, ST_RULE_ACTION, _("“%s” is not open to %s."), name,
                     st_case_name(c, unit));
  if (!st_case_need_steady(c, unit, error))
    return FALSE;
  if (st_action_uses_left(c->battle, unit, action) <= 0)
    return ST_REFUSE(error, ST_RULE_ACTION, _("%s may not take “%s” again in this turn."),
                     st_case_name(c, unit), name);
  if (!st_case_within(c, distance, range))
    return ST_REFUSE(error, ST_RULE_ACTION, _("That is %s away, and “%s” reaches %s."),
                     ST_FINE_DISTANCE(distance, c->battle->scenario), name,
                     ST_FINE_DISTANCE(range, c->battle->scenario));
  return st_case_need_requirements(c, action, error) &&
         (!action->source->sight || distance == 0 || st_case_need_sight(c, unit, to, error));
}

/* The unit's own effects, and markers, come of a run against nobody. */
static void
affect_area(StCase *c, const StRoutine *action)
{
  const StCounter *unit = st_case_actor(c);
  double radius = st_battle_metres(c->battle, action->source->area);
  g_auto(StOutcome) own = {0};

  ST_EACH_COUNTER(counter, c->battle->position) {
    if (counter == unit || counter->kind == ST_COUNTER_HIP || !st_counter_in_play(counter) ||
        !st_case_within(c, st_distance(counter->at, c->step->at), radius))
      continue;

    StStep *attack = st_node_add(c->step, &st_attack_element);

    attack->target = st_counter_id(counter);

    g_auto(StOutcome) outcome =
        st_case_play(c, action, st_case_setting(c, unit, counter), attack, FALSE);

    if (counter->side != unit->side && st_outcome_touches(&outcome, ST_WHO_TARGET))
      st_case_reveal_counter(c, counter);
    st_case_apply(c, &outcome, ST_WHO_TARGET);
  }

  StSeededDice any = st_seeded_dice(0);
  StSetting setting = st_case_setting(c, unit, NULL);

  if (st_routine_rolls_for_unit(action)) {
    own = st_case_play(c, action, setting, c->step, FALSE);
  } else {
    g_autoptr(StStep) unrecorded = st_step_new(&st_order_step);

    own = st_case_play(&(StCase){.dice = &any.dice}, action, setting, unrecorded, FALSE);
  }
  st_case_apply(c, &own, ST_WHO_UNIT);
}

static void
work_out(StCase *c)
{
  const StRoutine *action = action_of(c->battle->rules, c->order);
  const StProcedure *source = action->source;

  c->step->at = source->aim == ST_AIM_POINT ? st_point_round(c->order->at) : ST_NOWHERE;
  if (source->reveals != ST_UNSET ? source->reveals : source->aim == ST_AIM_ENEMY)
    st_case_reveal_counter(c, st_case_actor(c));
  if (source->aim == ST_AIM_ENEMY)
    st_case_attack_stack(c, action);
  else if (source->aim == ST_AIM_POINT && !isnan(source->area.amount))
    affect_area(c, action);
  else
    st_case_run(c, action, st_case_actor(c), st_case_target(c));
}

static void
record(StBattle *battle, const StStep *step)
{
  const StRoutine *action = action_of(battle->rules, step);
  const StCounter *unit = st_battle_find(battle, step->actor);

  if (!action || !unit)
    return;
  *uses_of(battle, unit, action) += *uses_of(battle, unit, action) < G_MAXUINT8;
  st_battle_counter_record(battle, unit)->turn.moves +=
      action->source->counts_as == ST_COUNTS_AS_MOVE;
}

static int
cost_of(const StBattle *battle, const StStep *step)
{
  const StRoutine *action = action_of(battle->rules, step);

  return action ? action->source->cost : 1;
}

static StLimit
limit_of(const StBattle *battle, const StStep *step)
{
  static const StLimit limits[] = {ST_LIMIT_OF_ATTACKS, ST_LIMIT_OF_MOVES, ST_UNLIMITED};
  const StRoutine *action = action_of(battle->rules, step);

  return limits[action ? action->source->counts_as : ST_COUNTS_AS_ATTACK];
}

static void
forecast(const StCase *c, const StStep *tried, StForecast *forecast)
{
  const StRoutine *action = action_of(c->battle->rules, c->order);

  if (action->source->aim == ST_AIM_POINT)
    forecast->distance = st_distance(st_case_actor(c)->at, c->order->at);
  if (action->source->aim == ST_AIM_ENEMY)
    st_forecast_add_harm(forecast, c, action);
  else if (isnan(action->source->area.amount))
    st_forecast_add_success(forecast, c, action, _("Takes effect"), _("No effect"));
}

const char *
st_step_procedure_name(const StRuleset *rules, const StStep *step)
{
  const StProcedure *procedure = st_rules_procedure(rules->tree, step->procedure);

  return procedure ? st_rule_part_name(procedure) : step->procedure;
}

static void
tell(const StStory *story)
{
  g_autofree char *name = st_text_dup_sentence(st_step_procedure_name(story->rules, story->step));

  st_story_add(story->text, C_("action", "%s: %s"), story->actor_name, name);
  if (story->target)
    st_story_add(story->text, _("The target is %s."), story->target_name);
  if (st_point_is_set(story->step->at)) {
    g_autofree char *square = st_story_dup_square(story, story->step->at);

    st_story_add(story->text, _("It is aimed at %s."), square);
  }
}

static StIds
dup_actions(const StBattle *battle, const StCounter *unit, StAimKind aim)
{
  StIds ids = {0};

  for (ST_POINTERS(const StRoutine, action, st_ruleset_program(battle->rules)->actions))
    if (action->source->aim == (int)aim && st_unit_has_action(battle, unit, action))
      st_ids_append(&ids, action->source->id);
  return ids;
}

#define DEFINE_CHOICES(name, aim)                                                                  \
  static StIds name(const StBattle *battle, const StCounter *unit)                                 \
  {                                                                                                \
    return dup_actions(battle, unit, aim);                                                         \
  }

DEFINE_CHOICES(dup_unaimed, ST_AIM_NONE)
DEFINE_CHOICES(dup_at_enemy, ST_AIM_ENEMY)
DEFINE_CHOICES(dup_at_friend, ST_AIM_FRIEND)
DEFINE_CHOICES(dup_at_point, ST_AIM_POINT)

static char *
dup_label(const StBattle *battle, StId action)
{
  return g_strdup(st_rule_part_name(st_rules_procedure(battle->rules->tree, action)));
}

#define VERB(label, at, choices)                                                                   \
  {                                                                                                \
    &st_order_step, label, st_suits_unit_in_play, .aim = (at), .dup_choices = (choices),           \
                                                  .dup_label = dup_label                           \
  }

/* The buttons are the rules' actions, each under the verb for its kind of target. */
static const StAction action = {
    .rule = ST_RULE_ACTION,
    .verbs = ST_VERBS(VERB("act", ST_AIM_NONE, dup_unaimed),
                      VERB("act-on-enemy", ST_AIM_ENEMY, dup_at_enemy),
                      VERB("act-on-friend", ST_AIM_FRIEND, dup_at_friend),
                      VERB("act-on-point", ST_AIM_POINT, dup_at_point)),
    .is_sound = is_sound,
    .is_possible = is_possible,
    .work_out = work_out,
    .record = record,
    .ap_cost = cost_of,
    .orders = cost_of,
    .limit_of = limit_of,
    .forecast = forecast,
};

const StStepKind st_order_step = {
    ST_STEP_ELEMENT("order"),
    .element.doc = "A unit takes an action that the rules file adds.",
    .element.since = 2,
    .element.fields = ST_FIELDS(
        ST_DECISION(procedure, "action", st_id_type, ST_REQUIRED, ST_PUBLIC, "The action's id.",
                    .refers = ST_TO_TYPE),
        ST_DECISION(actor, "by", st_id_type, ST_REQUIRED, ST_IF_OPEN, "The unit.",
                    .refers = ST_TO_UNIT),
        ST_DECISION(target, "target", st_id_type, ST_OPTIONAL, ST_AS_SEEN, "A unit, hip or fake."),
        ST_DECISION(at, "aim", st_point_type, ST_OPTIONAL, ST_PUBLIC, "The aim point."),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET, "In the order rolled."),
        ST_FACES_FIELD(ST_SECRET), ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(&st_roll_element, &st_select_element, &st_attack_element,
                                    ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_ATTACKS | ST_TRAIT_OWN_ACTION,
    .category = ST_CATEGORY_ACTIONS,
    .drawing = ST_DRAW_ACTION,
    .title = N_("%s acts"),
    .tell = tell,
    .no_effect = N_("It has no effect."),
    .action = &action,
};
