/* What an order would cost and how it could turn out, for a player who has not yet committed. Ask
 * it of the battle as he knows it. */
#pragma once

#include "rules/setting.h"

enum {
  ST_MAX_OUTCOMES = 5
};

typedef struct {
  const char *outcome; /* translated: "Pinned" */
  double chance;
} StOutcomeChance;

typedef struct {
  double distance; /* metres along the path, or to the target or aim point; or NAN */
  double share;    /* of one whole move, or NAN */
  int points_left; /* these three may be ST_UNSET */
  int firepower, shift;
  gboolean gives_type_away;
  double greatest_error; /* metres that a shell can stray */
  /* The gravest first, without what cannot happen. Fire is taken to fall on the target itself. */
  StOutcomeChance outcomes[ST_MAX_OUTCOMES];
  guint n_outcomes;
} StForecast;

/* The order is sound. */
StForecast st_forecast(const StBattle *battle, const StStep *order);

/* For the kinds of step. `sort` gives each of the routine's outcomes an index into `names`. */
void st_forecast_add_odds(StForecast *forecast, const StSetting *setting, const StRoutine *routine,
                          int (*sort)(const double *values, gconstpointer data), gconstpointer data,
                          const char *const *names);
/* What becomes of the target. */
void st_forecast_add_harm(StForecast *forecast, const StCase *c, const StRoutine *routine);
/* Whether anything happens at all. */
void st_forecast_add_success(StForecast *forecast, const StCase *c, const StRoutine *routine,
                             const char *something, const char *nothing);
