/* Two playtests, and what differs. See playtest.h for the terms. */
#pragma once

#include "playtest/playtest.h"

/* The code is 0. */
#define ST_COMPARISON_ERROR (g_quark_from_static_string("st-comparison-error"))

typedef struct {
  StMeasure measure;
  int side;
  StEstimate change; /* the second less the first */
  gboolean clear;    /* its interval leaves 0 out; otherwise there is none to be seen */
} StChange;

typedef struct {
  StPlaytest *first, *second;
  gboolean of_rules; /* nothing else differs */
  StChange *changes; /* one for each of their figures, in that order */
  guint n_changes, n_clear;
} StComparison;

/* Two scenarios can be compared if they have the same sides in the same order. */
gboolean st_scenarios_are_comparable(const StScenario *first, const StScenario *second,
                                     GError **error);

/* Plays the same seeds of both. */
StComparison *st_comparison_run(StSubject first, StSubject second,
                                const StPlaytestSettings *settings, StProgress *progress,
                                GError **error);
/* Takes two comparable playtests that were played apart. */
StComparison *st_comparison_new(StPlaytest *first, StPlaytest *second);
void st_comparison_free(StComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StComparison, st_comparison_free)
