#include "playtest/comparison.h"

#include "playtest/batch.h"

StComparison *
st_comparison_run(const StScenario *scenario, StRuleset *first, StRuleset *second,
                  const StPlaytestSettings *settings, StProgress *progress, GError **error)
{
  guint n = st_measure_count(st_node_count(scenario, &st_side_element));
  g_autofree StSample *differences = g_new0(StSample, n);
  StBatch batch = {scenario,   (StRuleset *[]){first, second}, 2, settings, progress, 0, 1,
                   differences};
  StPlaytest *both[2];

  if (!st_batch_play(&batch, both, error))
    return NULL;

  StComparison *comparison = g_new(StComparison, 1);

  *comparison = (StComparison){both[0], both[1], g_new(StChange, n), n, 0};
  for (guint i = 0; i < n; i++) {
    const StFigure *figure = &comparison->first->figures[i];
    StEstimate change = figure->measure == ST_MEASURE_WINS || figure->measure == ST_MEASURE_DRAWS
                            ? st_estimate_share_difference(&differences[i])
                            : st_estimate_mean(&differences[i]);

    comparison->changes[i] =
        (StChange){figure->measure, figure->side, change, change.low > 0 || change.high < 0};
    comparison->n_clear += (guint)comparison->changes[i].clear;
  }
  return comparison;
}

void
st_comparison_free(StComparison *comparison)
{
  st_playtest_free(comparison->first);
  st_playtest_free(comparison->second);
  g_free(comparison->changes);
  g_free(comparison);
}
