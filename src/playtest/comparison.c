#include "playtest/comparison.h"

#include "base/text.h"
#include "playtest/batch.h"

#include <glib/gi18n.h>

static char *
dup_side_ids(const StScenario *scenario)
{
  GString *ids = g_string_new(NULL);

  ST_EACH(const StSide, side, scenario, st_side_element)
    st_list_add(ids, side->id);
  return g_string_free(ids, FALSE);
}

gboolean
st_scenarios_are_comparable(const StScenario *first, const StScenario *second, GError **error)
{
  g_autofree char *a = dup_side_ids(first), *b = dup_side_ids(second);

  if (g_str_equal(a, b))
    return TRUE;
  g_set_error(
      error, ST_COMPARISON_ERROR, 0,
      _("The sides must be the same and in the same order, but “%s” has %s and “%s” has %s."),
      st_scenario_title(first), a, st_scenario_title(second), b);
  return FALSE;
}

static gboolean
is_counted(const StFigure *figure)
{
  return figure->measure == ST_MEASURE_WINS || figure->measure == ST_MEASURE_DRAWS;
}

/* A few games may all agree by chance, so they are taken to vary at least as much as the many do.
 */
static StEstimate
cautious_estimate(const StPlaytest *own, const StPlaytest *other, guint slot)
{
  StEstimate estimate = own->figures[slot].estimate, many = other->figures[slot].estimate;
  double reach = (many.high - many.mean) * sqrt((double)other->games / own->games);

  if (own->games >= other->games || is_counted(&own->figures[slot]))
    return estimate;
  return (StEstimate){estimate.mean, fmin(estimate.low, estimate.mean - reach),
                      fmax(estimate.high, estimate.mean + reach)};
}

/* `differences` are those within pairs of games, or NULL. */
static StComparison *
compare(StPlaytest *first, StPlaytest *second, const StSample *differences)
{
  StComparison *comparison = g_new(StComparison, 1);

  *comparison = (StComparison){first, second, .changes = g_new(StChange, first->n_figures),
                               .n_changes = first->n_figures};
  for (guint i = 0; i < first->n_figures; i++) {
    const StFigure *figure = &first->figures[i];
    StEstimate change = !differences ? st_estimate_difference(cautious_estimate(first, second, i),
                                                              cautious_estimate(second, first, i))
                        : is_counted(figure) ? st_estimate_share_difference(&differences[i])
                                             : st_estimate_mean(&differences[i]);

    comparison->changes[i] =
        (StChange){figure->measure, figure->side, change, change.low > 0 || change.high < 0};
    comparison->n_clear += (guint)comparison->changes[i].clear;
  }
  return comparison;
}

StComparison *
st_comparison_new(StPlaytest *first, StPlaytest *second)
{
  return compare(first, second, NULL);
}

StComparison *
st_comparison_run(StSubject first, StSubject second, const StPlaytestSettings *settings,
                  StProgress *progress, GError **error)
{
  guint n = st_measure_count(st_node_count(first.scenario, &st_side_element));
  g_autofree StSample *differences = g_new0(StSample, n);
  StGameCount count = {progress, .total = settings->games};
  StBatch batch = {(StSubject[]){first, second}, 2, settings, &count, .differences = differences};
  StPlaytest *both[2];

  if (!st_scenarios_are_comparable(first.scenario, second.scenario, error) ||
      !st_batch_play(&batch, both, error))
    return NULL;

  StComparison *comparison = compare(both[0], both[1], differences);

  comparison->of_rules = first.scenario == second.scenario;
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
