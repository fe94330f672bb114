/* The same seeds under two rulesets, and what differs. See playtest.h for the terms. */
#pragma once

#include "playtest/playtest.h"

typedef struct {
  StMeasure measure;
  int side;
  StEstimate change; /* under the second ruleset, less under the first */
  gboolean clear;    /* its interval leaves 0 out; otherwise there is none to be seen */
} StChange;

typedef struct {
  StPlaytest *first, *second;
  StChange *changes; /* one for each of their figures, in that order */
  guint n_changes, n_clear;
} StComparison;

StComparison *st_comparison_run(const StScenario *scenario, StRuleset *first, StRuleset *second,
                                const StPlaytestSettings *settings, StProgress *progress,
                                GError **error);
void st_comparison_free(StComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StComparison, st_comparison_free)
