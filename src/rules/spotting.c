/* Looking for what is under a flag. */
#include "rules/action.h"
#include "rules/bands.h"

static double
range_of(const StCase *c)
{
  return st_distance(st_case_actor(c)->at, st_case_target(c)->at);
}

static gboolean
is_automatic(const StCase *c)
{
  return st_case_within(c, range_of(c),
                        st_battle_metres(c->battle, c->battle->rules->spotting->automatic));
}

/* The highest roll that spots. */
static int
roll_needed(const StCase *c)
{
  const StSpottingRules *rules = c->battle->rules->spotting;
  const StBand *band =
      st_band_at(rules, &st_spotting_band_element, range_of(c) - c->slack, c->battle->scale);

  return band ? band->value -
                    rules->per_cover * st_ground_cover(c->battle->ground, st_case_target(c)->at)
              : 0;
}

static gboolean
spot_is_sound(const StCase *c, GError **error)
{
  if (!st_case_need_opponents(c, error))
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

  if (!st_case_need_steady(c, actor, error))
    return FALSE;
  if (!is_automatic(c) && roll_needed(c) < 1)
    return ST_REFUSE(error, ST_RULE_HIDDEN, _("%s cannot spot %s from %s in that cover."),
                     st_case_name(c, actor), st_case_name(c, target),
                     ST_DISTANCE(range_of(c), c->battle->scale));
  return st_case_need_sight(c, actor, target->at, error);
}

static void
work_out_spot(StCase *c)
{
  if (is_automatic(c) || st_case_roll(c) <= roll_needed(c))
    st_case_reveal_counter(c, st_case_target(c));
}

static int
spot_ap_cost(const StBattle *battle, const StStep *step)
{
  return battle->rules->command_dice->spot_cost;
}

static int
try_spot(StDice *dice, gconstpointer data)
{
  g_autoptr(StStep) step = st_case_dup_tried(data, dice);

  return !st_step_has_effect(step);
}

static void
forecast_spot(const StCase *c, const StStep *tried, StForecast *forecast)
{
  st_forecast_add_odds(forecast, try_spot, c, ST_WORDS(_("Spotted"), _("Not spotted")));
}

static const StAction spot_action = {
    .rule = ST_RULE_HIDDEN,
    .limit = ST_LIMIT_OF_ATTACKS,
    .verbs = ST_VERBS({&st_spot_step, N_("Spot"), .suits = st_suits_unit_in_play}),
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
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_LOOKS,
    .category = ST_CATEGORY_SPOTTING,
    .drawing = ST_DRAW_LOOK,
    .title = N_("%s tries to spot %s"),
    /* Translators: a unit tries to spot what is under a flag. */
    .sentence = N_("%s looks at %s."),
    .no_effect = N_("Nothing is seen."),
    .action = &spot_action,
};
