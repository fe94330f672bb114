/* The exact odds of two rulesets as pairs of charts with the same rows, columns and scale. */
#pragma once

#include "draw/chart.h"
#include "model/ruleset.h"

typedef enum {
  ST_RULE_CHART_FIRE,
  ST_RULE_CHART_ROUT,
  ST_RULE_CHART_SCATTER,
  ST_RULE_CHART_MELEE,
  ST_N_RULE_CHARTS
} StRuleChart;

typedef struct {
  StStatus at_least; /* fire: the outcome, */
  int quality;       /* the target's quality, */
  gboolean by_type;  /* and rows of unit types, not of firepower; fire to hit has no others */
  StId firer;        /* rout: who attacks, */
  int cover;         /* and the target's cover */
  double distance;   /* scatter: from the spotter, in metres */
  StId nation;
  int survivor; /* melee: an StMeleeOutcome */
} StRuleChartOptions;

/* The chart for `rules`, titled `title`, that goes beside the one for `other`. Both must be free of
 * validation errors. NULL if `rules` lack that mechanism. */
StChart *st_rule_chart_new(StRuleChart kind, const StRuleset *rules, const StRuleset *other,
                           const StRuleChartOptions *options, const char *title);
