/* Plays each seed of a playtest under one ruleset or two, on several threads. The games are summed
 * up in the order of their seeds, whichever ends first, so that rounding too is the same. */
#pragma once

#include "playtest/playtest.h"

enum {
  ST_MAX_BATCH_RULESETS = 2
};

typedef struct {
  const StScenario *scenario;
  StRuleset *const *rulesets;
  guint n_rulesets;
  const StPlaytestSettings *settings;
  StProgress *progress;
  double from, to;       /* the part of the progress that this is */
  StSample *differences; /* with two rulesets: gains the second's values less the first's */
} StBatch;

/* Gives one playtest for each ruleset, or none. */
gboolean st_batch_play(const StBatch *batch, StPlaytest **playtests, GError **error);
