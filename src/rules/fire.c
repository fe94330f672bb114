#include "rules/fire.h"

#include "base/arrays.h"
#include "rules/action.h"
#include "rules/fire-groups.h"
#include "rules/morale.h"
#include "rules/selection.h"
#include "rules/stack-attack.h"
#include "words/counter-words.h"

static const StRoutine *
routine_of(const StCase *c)
{
  return st_ruleset_routine(c->battle->rules, ST_ROUTINE_FIRE);
}

double
st_fire_range(const StBattle *battle, const StCounter *unit, StId weapon)
{
  StSetting setting = {
      battle->rules, battle->scale, {{st_battle_type(battle, unit), unit, NULL}}, .weapon = weapon};

  return st_ruleset_routine(battle->rules, ST_ROUTINE_FIRE) ? st_setting_reach(&setting) : 0;
}

gboolean
st_fire_can_be_directed(const StRuleset *rules)
{
  const StRoutine *fire = st_ruleset_routine(rules, ST_ROUTINE_FIRE);

  for (guint i = 0; fire && i < fire->facts->len; i++) {
    const StFact *fact = fire->facts->pdata[i];

    if (fact->who == ST_WHO_UNIT && fact->kind >= ST_FACT_HAS_LEADER &&
        fact->kind <= ST_FACT_LEADER_QUALITY)
      return TRUE;
  }
  return FALSE;
}

static gboolean
fire_is_sound(const StCase *c, GError **error)
{
  if (!st_case_need_routine(c, ST_ROUTINE_FIRE, error) || !st_case_need_opponents(c, error) ||
      !st_fire_group_is_sound(c, error) ||
      (c->order->leader && !st_case_need_unit(c, st_case_partner(c), error)))
    return FALSE;
  if (c->order->weapon &&
      !st_node_find(st_case_actor(c)->piece, &st_weapon_element, c->order->weapon))
    return ST_REFUSE(error, ST_RULE_FIRE, _("%s holds no weapon “%s”."),
                     st_case_name(c, st_case_actor(c)), c->order->weapon);
  return TRUE;
}

static gboolean
fire_is_possible(const StCase *c, GError **error)
{
  const StCounter *firer = st_case_actor(c), *target = st_case_target(c);
  double range = st_fire_range(c->battle, firer, c->order->weapon),
         distance = st_distance(firer->at, target->at);

  if (!st_case_need_steady(c, firer, error))
    return FALSE;
  if (range <= 0)
    return ST_REFUSE(error, ST_RULE_FIRE, _("%s has no direct fire."), st_case_name(c, firer));
  if (!st_case_within(c, distance, range))
    return ST_REFUSE(error, ST_RULE_FIRE, _("%s is %s away, and the range of %s is %s."),
                     st_case_name(c, target), ST_FINE_DISTANCE(distance, c->battle->scenario),
                     st_case_name(c, firer), ST_FINE_DISTANCE(range, c->battle->scenario));
  if (!st_fire_group_is_possible(c, error) || !st_case_need_requirements(c, routine_of(c), error))
    return FALSE;
  if (c->order->leader && !st_case_need_leader(c, st_case_partner(c), firer, error))
    return FALSE;
  return st_case_need_sight(c, firer, target->at, error);
}

static void
work_out_fire(StCase *c)
{
  st_case_reveal_counter(c, st_case_actor(c));
  for (guint i = 0; i < c->order->with.n; i++)
    st_case_reveal_counter(c, st_battle_find(c->battle, c->order->with.items[i]));
  if (c->order->leader)
    st_case_reveal_counter(c, st_case_partner(c));
  st_case_attack_stack(c, routine_of(c));
}

static int
count_orders(const StBattle *battle, const StStep *step)
{
  return 1 + (int)step->with.n;
}

static int
fire_ap_cost(const StBattle *battle, const StStep *step)
{
  const StCommandDiceRules *rules = battle->rules->command_dice;
  const StType *weapon = st_ruleset_weapon_type(battle->rules, step->weapon);

  return weapon && weapon->thrown ? rules->grenade_cost : rules->fire_cost;
}

static void
forecast_fire(const StCase *c, const StStep *tried, StForecast *forecast)
{
  forecast->firepower = tried->firepower;
  forecast->shift = tried->shift;
  st_forecast_add_harm(forecast, c, routine_of(c));
}

static const char *
why_incomparable(const StRuleset *was, const StRuleset *now)
{
  return was->mechanisms->fire != now->mechanisms->fire
             ? _("These rules settle fire with other dice.")
             : NULL;
}

static gboolean
has_fire(const StBattle *battle, const StCounter *counter)
{
  return st_suits_unit_in_play(battle, counter) && st_fire_range(battle, counter, NULL) > 0;
}

static gboolean
could_lead_group(const StBattle *battle, const StCounter *unit)
{
  g_autoptr(GPtrArray) stack = st_rules_have_fire_groups(battle->rules) && has_fire(battle, unit)
                                   ? st_stack_dup(&(StCase){.battle = battle}, unit)
                                   : g_ptr_array_new();

  for (ST_POINTERS(const StCounter, other, stack))
    if (other != unit && has_fire(battle, other))
      return TRUE;
  return FALSE;
}

static void
tell_fire(const StStory *story)
{
  const StStep *step = story->step;
  const StType *weapon = st_ruleset_weapon_type(story->rules, step->weapon);
  double range =
      story->actor && story->target ? st_distance(story->actor->at, story->target->at) : NAN;

  if (isnan(range))
    st_story_add(story->text, _("%s fires at %s."), story->actor_name, story->target_name);
  else if (step->reaction == TRUE)
    st_story_add(story->text, _("%s reacts and fires at %s from %s."), story->actor_name,
                 story->target_name, ST_DISTANCE(range, story->after->scenario));
  else
    st_story_add(story->text, _("%s fires at %s from %s."), story->actor_name, story->target_name,
                 ST_DISTANCE(range, story->after->scenario));
  for (guint i = 0; i < step->with.n; i++) {
    g_autofree char *name =
        st_counter_dup_name(story->after, st_position_find(story->after, step->with.items[i]));

    st_story_add(story->text, _("%s joins in."), name);
  }
  if (weapon)
    st_story_add(story->text, _("Weapon: %s."), st_rules_entry_name(weapon));
  if (step->leader)
    st_story_add(story->text, _("%s directs the fire."), story->partner_name);
}

static const StAction fire_action = {
    .rule = ST_RULE_FIRE,
    .timing = ST_IN_TURN_OR_REACTION,
    .limit = ST_LIMIT_OF_ATTACKS,
    .wakes_snipers = TRUE,
    .verbs =
        ST_VERBS({&st_fire_step, N_("Fire"), .suits = has_fire},
                 {&st_fire_step, N_("Group Fire"), .suits = could_lead_group, .gathers = TRUE}),
    .is_sound = fire_is_sound,
    .is_possible = fire_is_possible,
    .work_out = work_out_fire,
    .record = st_fire_group_record,
    .ap_cost = fire_ap_cost,
    .orders = count_orders,
    .forecast = forecast_fire,
    .why_incomparable = why_incomparable,
};

const StStepKind st_fire_step = {
    ST_STEP_ELEMENT("fire"),
    .element.doc = "Direct fire.",
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "by", st_id_type, ST_OPTIONAL, ST_AS_SEEN,
                    "The unit that fires. Only the enemy's copy may lack it.",
                    .refers = ST_TO_UNIT),
        ST_DECISION(target, "target", st_id_type, ST_REQUIRED, ST_AS_SEEN, "A unit, hip or fake."),
        ST_DECISION(with, "with", st_ids_type, ST_OPTIONAL, ST_IF_OPEN,
                    "Other units of its stack that add their firepower.", .refers = ST_TO_UNIT,
                    .since = 2),
        ST_DECISION(weapon, "weapon", st_id_type, ST_OPTIONAL, ST_IF_ACTOR_OPEN,
                    "The type of a held weapon that fires alone.", .refers = ST_TO_WEAPON),
        ST_DECISION(leader, "leader", st_id_type, ST_OPTIONAL, ST_IF_OPEN,
                    "A leader who directs it.", .refers = ST_TO_UNIT),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC,
                  "Two on the effect table. One to hit, and then a second if "
                  "the target's side has a sniper number."),
        ST_FACES_FIELD(ST_PUBLIC), ST_REACTION_FIELDS, ST_FIREPOWER_FIELD, ST_SHIFT_FIELD,
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children =
        ST_ELEMENTS(&st_roll_element, &st_select_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_ATTACKS | ST_TRAIT_DIRECT_FIRE,
    .category = ST_CATEGORY_FIRE,
    .drawing = ST_DRAW_SHOT,
    .title = N_("%s fires at %s"),
    .tell = tell_fire,
    .no_effect = N_("It has no effect."),
    .action = &fire_action,
    .procedure = "fire",
};
