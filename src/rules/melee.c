#include "rules/melee.h"

#include "rules/action.h"
#include "rules/procedure-case.h"
#include "rules/selection.h"

static const StRoutine *
routine_of(const StRuleset *rules)
{
  return st_ruleset_routine(rules, ST_ROUTINE_MELEE);
}

int
st_melee_survivor(const double *values, gconstpointer data)
{
  const StSetting *setting = data;
  const StRoutine *melee = routine_of(setting->rules);
  gboolean attacker =
      st_setting_state_after(setting, melee, values, ST_WHO_UNIT).status != ST_ELIMINATED;

  if (st_setting_state_after(setting, melee, values, ST_WHO_TARGET).status == ST_ELIMINATED)
    return attacker ? ST_MELEE_ATTACKER : ST_MELEE_NEITHER;
  return attacker ? ST_MELEE_BOTH : ST_MELEE_DEFENDER;
}

static gboolean
melee_is_sound(const StCase *c, GError **error)
{
  return st_case_need_routine(c, ST_ROUTINE_MELEE, error) && st_case_need_opponents(c, error);
}

static gboolean
melee_is_possible(const StCase *c, GError **error)
{
  const StCounter *attacker = st_case_actor(c), *defender = st_case_target(c);
  double reach = st_battle_metres(c->battle, c->battle->rules->melee->reach),
         distance = st_distance(attacker->at, defender->at);

  if (!st_case_need_steady(c, attacker, error))
    return FALSE;
  if (attacker->status == ST_PINNED)
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s is pinned and cannot start a melee."),
                     st_case_name(c, attacker));
  if (!st_case_need_requirements(c, routine_of(c->battle->rules), error))
    return FALSE;
  if (!st_case_within(c, distance, reach))
    return ST_REFUSE(error, ST_RULE_MELEE, _("%s is %s from %s, and a melee needs them within %s."),
                     st_case_name(c, attacker), ST_FINE_DISTANCE(distance, c->battle->scenario),
                     st_case_name(c, defender), ST_FINE_DISTANCE(reach, c->battle->scenario));
  return TRUE;
}

/* Under a hip, the first of the units that roll highest. NULL if it hides none. */
static const StCounter *
choose_defender(StCase *c, const StCounter *target)
{
  StIds units = {0};

  if (target->kind == ST_COUNTER_UNIT)
    return target;
  for (const StCounter *unit = NULL;
       (unit = st_position_next_under(c->battle->position, target, unit));)
    st_ids_append(&units, st_counter_id(unit));
  StIds tied = st_select_highest(units, c->dice, c->step);

  target = tied.n > 0 ? st_battle_find(c->battle, tied.items[0]) : NULL;
  g_free(units.items);
  g_free(tied.items);
  return target;
}

static void
work_out_melee(StCase *c)
{
  const StCounter *attacker = st_case_actor(c), *defender = choose_defender(c, st_case_target(c));

  st_case_reveal_counter(c, attacker);
  st_case_reveal_counter(c, st_case_target(c));
  if (defender)
    st_case_run(c, routine_of(c->battle->rules), attacker, defender);
}

static int
melee_ap_cost(const StBattle *battle, const StStep *step)
{
  return battle->rules->command_dice->melee_cost;
}

static int
sort_melee(const double *values, gconstpointer setting)
{
  static const int places[] = {[ST_MELEE_ATTACKER] = 0,
                               [ST_MELEE_NEITHER] = 1,
                               [ST_MELEE_DEFENDER] = 2,
                               [ST_MELEE_BOTH] = 3};

  return places[st_melee_survivor(values, setting)];
}

static void
forecast_melee(const StCase *c, const StStep *tried, StForecast *forecast)
{
  const StRoutine *melee = routine_of(c->battle->rules);
  StSetting setting = st_case_setting(c, st_case_actor(c), st_case_target(c));

  if (st_case_target(c)->kind == ST_COUNTER_UNIT &&
      !st_routine_unmet(melee, st_setting_facts(&setting)))
    st_forecast_add_odds(
        forecast, &setting, melee, sort_melee, &setting,
        ST_WORDS(C_("a melee", "Wins"), _("Both fall"), C_("a melee", "Loses"), _("Both survive")));
}

static const char *
why_incomparable(const StRuleset *was, const StRuleset *now)
{
  return (was->mechanisms->melee == ST_MELEE_PROCEDURE) !=
                 (now->mechanisms->melee == ST_MELEE_PROCEDURE)
             ? _("These rules settle a melee with other dice.")
             : NULL;
}

static const char *
ask_for_melee_die(guint index)
{
  return index % 2 == 0 ? _("Type the attacker’s die.") : _("Type the defender’s die.");
}

static StId
melee_thrower(const StStep *step, const StScenario *scenario, guint die)
{
  return die % 2 == 0 ? step->actor : step->target;
}

static gboolean
can_fight(const StBattle *battle, const StCounter *unit)
{
  return routine_of(battle->rules) && st_suits_unit_in_play(battle, unit);
}

static const StAction melee_action = {
    .rule = ST_RULE_MELEE,
    .limit = ST_LIMIT_OF_ATTACKS,
    .verbs = ST_VERBS({&st_melee_step, N_("Melee"), .suits = can_fight}),
    .is_sound = melee_is_sound,
    .why_incomparable = why_incomparable,
    .is_possible = melee_is_possible,
    .work_out = work_out_melee,
    .ap_cost = melee_ap_cost,
    .forecast = forecast_melee,
    .ask_for_die = ask_for_melee_die,
};

const StStepKind st_melee_step = {
    ST_STEP_ELEMENT("melee"),
    .element.doc = "Close combat.",
    .element.fields =
        ST_FIELDS(ST_DECISION(actor, "attacker", st_id_type, ST_OPTIONAL, ST_AS_SEEN,
                              "A unit. Only the enemy's copy may lack it.", .refers = ST_TO_UNIT),
                  ST_DECISION(target, "defender", st_id_type, ST_REQUIRED, ST_AS_SEEN,
                              "A unit, hip or fake."),
                  ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC,
                            "In pairs, the attacker's first."),
                  ST_FACES_FIELD(ST_PUBLIC), ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children =
        ST_ELEMENTS(&st_roll_element, &st_select_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_ATTACKS | ST_TRAIT_MUTUAL,
    .category = ST_CATEGORY_MELEE,
    .drawing = ST_DRAW_SWORDS,
    .title = N_("%s attacks %s in melee"),
    .sentence = N_("%s attacks %s in melee."),
    .thrower = melee_thrower,
    .action = &melee_action,
    .procedure = "melee",
};
