/* Games that are played or gathered to answer a question in the lab, behind one interface. It keeps
 * copies of what it is given, so it may be played on any thread. */
#pragma once

#include "draw/chart.h"
#include "playtest/export.h"

typedef enum {
  ST_EXPERIMENT_PLAYTEST,
  ST_EXPERIMENT_COMPARISON,
  ST_EXPERIMENT_SWEEP,
  ST_EXPERIMENT_RIVAL, /* against another scenario */
  ST_EXPERIMENT_BALANCE,
  ST_EXPERIMENT_SUMMARY, /* of games that people played */
  ST_EXPERIMENT_KEPT     /* one kept run, or two to compare */
} StExperimentKind;

typedef struct {
  StExperimentKind kind;
  const StScenario *scenario; /* NULL for the last two kinds, like the rules */
  StRuleset *rules;
  StRuleset *other;                    /* a comparison: what the rules are measured against */
  const char *number, *label, *values; /* a sweep: see rule-numbers.h and sweep.h */
  StPlaytestSettings settings;
  const StScenario *rival;
  const char *const *sources; /* the games' paths or the runs' ids; NULL ends them */
  gboolean afresh;            /* the computer sets up each game, as in free-setup.h */
} StExperimentPlan;

/* Once it is played, one of the last five has the results. */
typedef struct {
  StExperimentKind kind;
  StScenario *scenario, *rival;
  StScenario *original; /* if `scenario` has had its set-up taken off */
  StRuleset *rules, *other;
  char *label;
  GStrv sources;
  StPlaytestSettings settings;
  GPtrArray *playtests, *names;
  StPlaytest *playtest;
  StComparison *comparison; /* the other rules or scenario, or the earlier run, is its first */
  StSweep *sweep;
  StBalance *balance;
  StSummary *summary;
} StExperiment;

/* Plays nothing. NULL, with the first reason, if it could not be played. */
StExperiment *st_experiment_new(const StExperimentPlan *plan, GError **error);
StExperiment *st_experiment_ref(StExperiment *experiment);
void st_experiment_unref(StExperiment *experiment);

/* The plan's scenario, or NULL. */
const StScenario *st_experiment_original(const StExperiment *experiment);

gboolean st_experiment_play(StExperiment *experiment, StProgress *progress, GError **error);

/* The rest is for one that has been played. */

/* Adds the playtests that it has just played to the kept runs. */
gboolean st_experiment_keep(const StExperiment *experiment, GError **error);

/* Its playtests, each with a short name. */
guint st_experiment_count(const StExperiment *experiment);
const StPlaytest *st_experiment_playtest(const StExperiment *experiment, guint index);
const char *st_experiment_name(const StExperiment *experiment, guint index);
/* Of its first two playtests, or NULL. */
const StComparison *st_experiment_comparison(const StExperiment *experiment);

/* "500 games of The Mill at each value" */
char *st_experiment_dup_heading(const StExperiment *experiment);
/* What it shows, in a sentence or two. It claims nothing that the intervals leave in doubt. */
char *st_experiment_dup_verdict(const StExperiment *experiment);
/* Wins and draws with their intervals. With several playtests, they are its categories. */
StChart *st_experiment_balance_chart_new(const StExperiment *experiment);
StChart *st_playtest_losses_chart_new(const StPlaytest *playtest);

/* As the command line writes them. */
GBytes *st_experiment_dup_json(const StExperiment *experiment);
GBytes *st_experiment_dup_csv(const StExperiment *experiment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StExperiment, st_experiment_unref)
