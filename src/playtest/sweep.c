#include "playtest/sweep.h"

#include "base/decimal.h"
#include "checks/check.h"
#include "playtest/batch.h"
#include "playtest/scenario-numbers.h"

#include <glib/gi18n.h>
#include <string.h>

/* FROM..TO or FROM..TO:STEP. The unit after TO may be repeated after the other two. */
static gboolean
add_range(GPtrArray *values, const char *text)
{
  g_auto(GStrv) ends = g_strsplit(text, "..", 2);
  g_auto(GStrv) rest = g_strsplit(*ends[1] ? ends[1] : ":", ":", 2);
  const char *first_unit = ends[0], *unit = rest[0], *step_unit = rest[1] ? rest[1] : "1";
  double from, to, step;

  if (!st_decimal_scan(&first_unit, &from) || !st_decimal_scan(&unit, &to) ||
      !st_decimal_scan(&step_unit, &step) || step <= 0 || to < from ||
      (*first_unit && !g_str_equal(first_unit, unit)) ||
      (*step_unit && !g_str_equal(step_unit, unit)))
    return FALSE;
  for (int i = 0; from + i * step <= to + step / 1e6 && values->len <= ST_MAX_SWEEP_POINTS; i++) {
    GString *value = g_string_new(NULL);

    st_decimal_append(value, from + i * step);
    g_ptr_array_add(values, g_string_free(g_string_append(value, unit), FALSE));
  }
  return TRUE;
}

static GPtrArray *
dup_values(const char *text, GError **error)
{
  g_auto(GStrv) items = g_strsplit_set(text, ", ", 0);
  g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);

  for (char **item = items; *item; item++) {
    if (**item && !strstr(*item, "..")) {
      g_ptr_array_add(values, g_strdup(*item));
    } else if (**item && !add_range(values, *item)) {
      g_set_error(error, ST_RULE_NUMBER_ERROR, 0,
                  _("“%s” is not a rising range such as “1..6” or “4cm..16cm:4”."), *item);
      return NULL;
    }
  }
  if (values->len >= 2 && values->len <= ST_MAX_SWEEP_POINTS)
    return g_steal_pointer(&values);
  g_set_error(error, ST_RULE_NUMBER_ERROR, 0,
              _("A sweep takes from 2 to %d values, such as “2, 4, 8” or “1..6”."),
              ST_MAX_SWEEP_POINTS);
  return NULL;
}

static gboolean
suits_scenario(const StSweepPoint *point, const StScenario *scenario, GError **error)
{
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_scenario(scenario, point->rules, FALSE, problems);

  const StProblem *problem = st_problems_first_error(problems);

  if (problem)
    g_set_error(error, ST_RULE_NUMBER_ERROR, 0, _("The scenario cannot be played at “%s”. %s"),
                point->value, problem->message);
  return problem == NULL;
}

StSweep *
st_sweep_new(const StScenario *scenario, StRuleset *rules, const char *name, const char *values,
             GError **error)
{
  g_autoptr(GPtrArray) items = dup_values(values, error);

  if (!items)
    return NULL;

  g_autoptr(StSweep) sweep = g_new0(StSweep, 1);

  sweep->name = g_strdup(name);
  sweep->points = g_new0(StSweepPoint, items->len);
  for (guint i = 0; i < items->len; i++) {
    StSweepPoint *point = &sweep->points[sweep->n_points++];

    point->value = g_strdup(items->pdata[i]);
    if (!st_number_is_of_scenario(name))
      point->rules = st_ruleset_dup_varied(rules, name, point->value, error);
    else if ((point->scenario = st_scenario_dup_varied(scenario, name, point->value, error)))
      point->rules = st_ruleset_ref(rules);
    if (!point->rules ||
        !suits_scenario(point, point->scenario ? point->scenario : scenario, error))
      return NULL;
  }
  return g_steal_pointer(&sweep);
}

void
st_sweep_free(StSweep *sweep)
{
  for (guint i = 0; i < sweep->n_points; i++) {
    g_free(sweep->points[i].value);
    st_node_free(sweep->points[i].scenario);
    g_clear_pointer(&sweep->points[i].rules, st_ruleset_unref);
    g_clear_pointer(&sweep->points[i].playtest, st_playtest_free);
  }
  g_free(sweep->points);
  g_free(sweep->name);
  g_free(sweep);
}

gboolean
st_sweep_run(StSweep *sweep, const StScenario *scenario, const StPlaytestSettings *settings,
             StProgress *progress, GError **error)
{
  g_auto(StGameCount) count = {progress, .total = (double)settings->games * sweep->n_points};

  for (guint i = 0; i < sweep->n_points; i++) {
    StSweepPoint *point = &sweep->points[i];
    StSubject subject = {point->scenario ? point->scenario : scenario, point->rules};

    g_clear_pointer(&point->playtest, st_playtest_free);
    if (!(point->playtest = st_batch_play_one(subject, settings, &count, error)))
      return FALSE;
    point->playtest->label = g_strdup_printf("%s = %s", sweep->name, point->value);
  }
  return TRUE;
}
