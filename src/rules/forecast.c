#include "rules/forecast.h"

#include "rules/action.h"
#include "rules/reactions.h"

StStep *
st_case_dup_tried(const StCase *c, StDice *dice)
{
  return st_case_work_out(&(StCase){.battle = c->battle, .order = c->order, .dice = dice});
}

void
st_forecast_add_odds(StForecast *forecast, StDiceRule trial, const StCase *c,
                     const char *const *names)
{
  g_autoptr(StOdds) odds = st_exact_odds(trial, c);

  for (guint i = 0; i < odds->len; i++) {
    const StChance *chance = &g_array_index(odds, StChance, i);

    forecast->outcomes[forecast->n_outcomes++] =
        (StOutcomeChance){names[chance->outcome], mpq_get_d(chance->chance)};
  }
}

StForecast
st_forecast(const StBattle *battle, const StStep *order)
{
  g_auto(StMoment) moment = {0};
  StCase c = {.battle = st_moment_of(&moment, battle, order), .order = order};
  StSeededDice any = st_seeded_dice(0);
  g_autoptr(StStep) step = st_case_dup_tried(&c, &any.dice);
  const StCounter *actor = st_case_actor(&c), *target = st_case_target(&c);
  StForecast forecast = {.distance = actor && target ? st_distance(actor->at, target->at) : NAN,
                         .share = NAN,
                         .points_left =
                             st_step_is_order(order) && actor ? step->points_left : ST_UNSET,
                         .firepower = ST_UNSET,
                         .shift = ST_UNSET};

  if (st_step_action(order)->forecast)
    st_step_action(order)->forecast(&c, step, &forecast);
  return forecast;
}
