#include "playtest/trial.h"

#include "playtest/batch.h"

StTrial *
st_trial_run(const StScenario *scenario, StRuleset *first, StRuleset *second,
             const StPlaytestSettings *settings, StProgress *progress, GError **error)
{
  guint n = st_measure_count(st_node_count(scenario, &st_side_element));
  g_autofree StSample *differences = g_new0(StSample, n);
  StBatch batch = {scenario,   (StRuleset *[]){first, second}, 2, settings, progress, 0, 1,
                   differences};
  StPlaytest *both[2];

  if (!st_batch_play(&batch, both, error))
    return NULL;

  StTrial *trial = g_new(StTrial, 1);

  *trial = (StTrial){both[0], both[1], g_new(StChange, n), n, 0};
  for (guint i = 0; i < n; i++) {
    const StFigure *figure = &trial->first->figures[i];
    StEstimate change = figure->measure == ST_MEASURE_WINS || figure->measure == ST_MEASURE_DRAWS
                            ? st_estimate_share_difference(&differences[i])
                            : st_estimate_mean(&differences[i]);

    trial->changes[i] =
        (StChange){figure->measure, figure->side, change, change.low > 0 || change.high < 0};
    trial->n_clear += (guint)trial->changes[i].clear;
  }
  return trial;
}

void
st_trial_free(StTrial *trial)
{
  st_playtest_free(trial->first);
  st_playtest_free(trial->second);
  g_free(trial->changes);
  g_free(trial);
}
