/* The same seeds for each of several values of one number of the rules or the scenario. See
 * playtest.h for the terms, and rule-numbers.h and scenario-numbers.h for the names. */
#pragma once

#include "playtest/playtest.h"
#include "playtest/rule-numbers.h"

enum {
  ST_MAX_SWEEP_POINTS = 50
};

typedef struct {
  char *value; /* as it was given */
  StRuleset *rules;
  StScenario *scenario; /* NULL if it is the rules that vary */
  StPlaytest *playtest; /* NULL until the sweep has been run */
} StSweepPoint;

typedef struct {
  char *name;
  StSweepPoint *points;
  guint n_points;
} StSweep;

/* Plays nothing, so it can check a form as it is typed. `values` is a list with commas or spaces,
 * whose items may be ranges: "5cm, 12cm", "1..6", "4cm..16cm:4". NULL, with ST_RULE_NUMBER_ERROR,
 * unless the scenario can be played at every one. */
StSweep *st_sweep_new(const StScenario *scenario, StRuleset *rules, const char *name,
                      const char *values, GError **error);
void st_sweep_free(StSweep *sweep);

gboolean st_sweep_run(StSweep *sweep, const StScenario *scenario,
                      const StPlaytestSettings *settings, StProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSweep, st_sweep_free)
