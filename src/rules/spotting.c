/* Looking for what is under a flag. */
#include "rules/action.h"
#include "rules/procedure-case.h"

static const StRoutine *
routine_of(const StBattle *battle)
{
  return st_ruleset_routine(battle->rules, ST_ROUTINE_SPOT);
}

static gboolean
can_spot(const StBattle *battle, const StCounter *unit)
{
  return routine_of(battle) && st_suits_unit_in_play(battle, unit);
}

static gboolean
spot_is_sound(const StCase *c, GError **error)
{
  if (!st_case_need_routine(c, ST_ROUTINE_SPOT, error) || !st_case_need_opponents(c, error))
    return FALSE;
  if (!st_counter_is_concealed(st_case_target(c)))
    return ST_REFUSE(error, ST_RULE_HIDDEN, _("%s is already in the open."),
                     st_case_name(c, st_case_target(c)));
  return TRUE;
}

static gboolean
spot_is_possible(const StCase *c, GError **error)
{
  const StCounter *actor = st_case_actor(c), *target = st_case_target(c);

  return st_case_need_steady(c, actor, error) &&
         st_case_need_requirements(c, routine_of(c->battle), error) &&
         st_case_need_sight(c, actor, target->at, error);
}

/* What is under the flag makes no difference, or the odds would tell of it. */
static void
work_out_spot(StCase *c)
{
  st_case_run(c, routine_of(c->battle), st_case_actor(c),
              st_position_top(c->battle->position, st_case_target(c)));
}

static int
spot_ap_cost(const StBattle *battle, const StStep *step)
{
  return battle->rules->command_dice->spot_cost;
}

static void
forecast_spot(const StCase *c, const StStep *tried, StForecast *forecast)
{
  st_forecast_add_success(forecast, c, routine_of(c->battle), _("Spotted"), _("Not spotted"));
}

static const StAction spot_action = {
    .rule = ST_RULE_HIDDEN,
    .limit = ST_LIMIT_OF_ATTACKS,
    .verbs = ST_VERBS({&st_spot_step, N_("Spot"), .suits = can_spot}),
    .is_sound = spot_is_sound,
    .is_possible = spot_is_possible,
    .work_out = work_out_spot,
    .ap_cost = spot_ap_cost,
    .forecast = forecast_spot,
};

const StStepKind st_spot_step = {
    ST_STEP_ELEMENT("spot"),
    .element.doc = "A unit looks for what is under a flag.",
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "by", st_id_type, ST_OPTIONAL, ST_IF_OPEN,
                    "The unit. Secret while it is hidden.", .refers = ST_TO_UNIT),
        ST_DECISION(target, "target", st_id_type, ST_REQUIRED, ST_AS_SEEN, "The hip or fake."),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET,
                  "One die; none at close range."),
        ST_FACES_FIELD(ST_SECRET), ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(&st_roll_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_LOOKS,
    .category = ST_CATEGORY_SPOTTING,
    .drawing = ST_DRAW_LOOK,
    .title = N_("%s tries to spot %s"),
    /* Translators: a unit tries to spot what is under a flag. */
    .sentence = N_("%s looks at %s."),
    .no_effect = N_("Nothing is seen."),
    .action = &spot_action,
    .procedure = "spot",
};
