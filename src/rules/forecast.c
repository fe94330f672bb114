#include "rules/forecast.h"

#include "rules/action.h"
#include "rules/reactions.h"

void
st_forecast_add_odds(StForecast *forecast, const StSetting *setting, const StRoutine *routine,
                     int (*sort)(const double *values, gconstpointer data), gconstpointer data,
                     const char *const *names)
{
  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(setting, routine);
  g_autoptr(StOdds) odds = st_outcomes_dup_odds(outcomes, sort, data);

  for (guint i = 0; i < odds->len; i++) {
    const StChance *chance = &g_array_index(odds, StChance, i);

    forecast->outcomes[forecast->n_outcomes++] =
        (StOutcomeChance){names[chance->outcome], mpq_get_d(chance->chance)};
  }
}

typedef struct {
  StSetting setting;
  const StRoutine *routine;
} Trial;

enum {
  ELIMINATED,
  ROUTED,
  PINNED,
  HIT,
  UNHARMED
};

static int
sort_by_harm(const double *values, gconstpointer data)
{
  const Trial *trial = data;
  const StCounter *target = trial->setting.parties[ST_WHO_TARGET].state;
  StStatus status =
      st_setting_state_after(&trial->setting, trial->routine, values, ST_WHO_TARGET).status;

  if (!st_setting_touches(&trial->setting, trial->routine, values, ST_WHO_TARGET))
    return UNHARMED;
  return !target || status <= target->status ? HIT : ST_ELIMINATED - (int)status;
}

void
st_forecast_add_harm(StForecast *forecast, const StCase *c, const StRoutine *routine)
{
  Trial trial = {st_case_setting(c, st_case_actor(c), st_case_target(c)), routine};
  gboolean suppresses =
      st_case_target(c)->kind == ST_COUNTER_UNIT &&
      st_routine_find_effect(routine, ST_WHO_TARGET, ST_FACT_SUPPRESSION, NULL) >= 0;

  st_forecast_add_odds(forecast, &trial.setting, routine, sort_by_harm, &trial,
                       ST_WORDS(_("Eliminated"), _("Routed"), _("Pinned"),
                                suppresses ? _("Suppressed") : _("Hit"), _("No effect")));
}

static int
does_nothing(const double *values, gconstpointer data)
{
  const Trial *trial = data;

  for (guint i = 0; i < trial->routine->effects->len; i++) {
    const StFact *fact = g_array_index(trial->routine->effects, StEffect, i).fact;

    if (values[i] != (fact ? st_setting_read(fact, &trial->setting) : 0))
      return FALSE;
  }
  return TRUE;
}

void
st_forecast_add_success(StForecast *forecast, const StCase *c, const StRoutine *routine,
                        const char *something, const char *nothing)
{
  Trial trial = {st_case_setting(c, st_case_actor(c), st_case_target(c)), routine};

  st_forecast_add_odds(forecast, &trial.setting, routine, does_nothing, &trial,
                       ST_WORDS(something, nothing));
}

StForecast
st_forecast(const StBattle *battle, const StStep *order)
{
  g_auto(StMoment) moment = {0};
  StCase c = {.battle = st_moment_of(&moment, battle, order), .order = order};
  StSeededDice any = st_seeded_dice(0);
  g_autoptr(StStep) step =
      st_case_work_out(&(StCase){.battle = c.battle, .order = order, .dice = &any.dice});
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
