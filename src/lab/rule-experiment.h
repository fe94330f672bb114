/* Computer games of one scenario, played to answer a question about some rules: a playtest, a
 * comparison against other rules or a sweep, behind one interface. It keeps copies of what it is
 * given, so it may be played on any thread. */
#pragma once

#include "draw/chart.h"
#include "playtest/comparison.h"
#include "playtest/sweep.h"

typedef enum {
  ST_EXPERIMENT_PLAYTEST,
  ST_EXPERIMENT_COMPARISON,
  ST_EXPERIMENT_SWEEP
} StExperimentKind;

typedef struct {
  StExperimentKind kind;
  const StScenario *scenario;
  StRuleset *rules;
  StRuleset *other;                    /* a comparison: what the rules are measured against */
  const char *number, *label, *values; /* a sweep: see rule-numbers.h and sweep.h */
  StPlaytestSettings settings;
} StExperimentPlan;

/* Once it is played, one of `playtest`, `comparison` and `sweep` has the results. */
typedef struct {
  StScenario *scenario;
  StRuleset *rules, *other;
  char *label;
  StPlaytestSettings settings;
  StPlaytest *playtest;
  StComparison *comparison; /* the other rules are its first */
  StSweep *sweep;
} StExperiment;

/* Plays nothing. NULL, with the first reason, if it could not be played. */
StExperiment *st_experiment_new(const StExperimentPlan *plan, GError **error);
StExperiment *st_experiment_ref(StExperiment *experiment);
void st_experiment_unref(StExperiment *experiment);

gboolean st_experiment_play(StExperiment *experiment, StProgress *progress, GError **error);

/* The rest is for one that has been played. */

/* Its playtests, each with a short name. */
guint st_experiment_count(const StExperiment *experiment);
const StPlaytest *st_experiment_playtest(const StExperiment *experiment, guint index);
const char *st_experiment_name(const StExperiment *experiment, guint index);

/* What it shows, in a sentence. It claims nothing that the intervals leave in doubt. */
char *st_experiment_dup_verdict(const StExperiment *experiment);
/* Wins and draws with their intervals. With several playtests, they are its categories. */
StChart *st_experiment_balance_chart_new(const StExperiment *experiment);
StChart *st_playtest_losses_chart_new(const StPlaytest *playtest);

/* As `sandtable-cli playtest` writes them. */
GBytes *st_experiment_dup_json(const StExperiment *experiment);
GBytes *st_experiment_dup_csv(const StExperiment *experiment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StExperiment, st_experiment_unref)
