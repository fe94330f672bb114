/* The heading, the verdict and the charts of rule-experiment.h. */
#include "base/text.h"
#include "lab/rule-experiment.h"
#include "playtest/evenness.h"
#include "playtest/wording.h"

#include <glib/gi18n.h>

static const StFigure *
wins_of(const StPlaytest *playtest, guint side)
{
  return side < playtest->n_sides ? st_playtest_figure(playtest, ST_MEASURE_WINS, (int)side)
                                  : st_playtest_figure(playtest, ST_MEASURE_DRAWS, ST_WHOLE_GAME);
}

static const char *
name_of(const StPlaytest *playtest, guint side)
{
  return side < playtest->n_sides ? st_node_name(playtest->sides[side].side)
                                  : st_measure_name(ST_MEASURE_DRAWS);
}

/* Whether another side may get ahead of the leader. */
static gboolean
can_turn(const StPlaytest *playtest, guint leader, StFactor factor)
{
  const StSpread *own = &playtest->sides[leader].spreads[factor];

  for (guint i = 0; own->clear && i < playtest->n_sides; i++)
    if (i != leader && playtest->sides[i].spreads[factor].high > own->low)
      return TRUE;
  return FALSE;
}

static char *
dup_playtest_verdict(const StPlaytest *playtest)
{
  guint best = 0;

  for (guint i = 1; i < playtest->n_sides; i++)
    best = playtest->sides[i].wins > playtest->sides[best].wins ? i : best;
  for (guint i = 0; i < playtest->n_sides; i++)
    if (i != best && wins_of(playtest, i)->estimate.high >= wins_of(playtest, best)->estimate.low)
      return g_strdup(_("No side is clearly ahead in these games."));

  g_autofree char *share = st_figure_dup_text(wins_of(playtest, best));
  GString *text = g_string_new(NULL);

  st_story_add(text, _("Most wins go to %s: %s."), name_of(playtest, best), share);
  if (can_turn(playtest, best, ST_FACTOR_SETUP))
    st_story_add(text, "%s", _("Another set-up can turn that round."));
  if (can_turn(playtest, best, ST_FACTOR_TEMPER))
    st_story_add(text, "%s", _("Other tempers can turn that round."));
  return g_string_free(text, FALSE);
}

/* Tells of the side whose wins rise most, if any clearly do. */
static void
tell_gain(GString *text, const StComparison *comparison)
{
  const StChange *best = NULL;

  for (const StChange *change = comparison->changes;
       change < comparison->changes + comparison->n_changes; change++)
    if (change->measure == ST_MEASURE_WINS && change->clear &&
        change->change.mean > (best ? best->change.mean : 0))
      best = change;
  if (!best)
    return;

  guint side = (guint)best->side;
  g_autofree char *before =
      st_measure_dup_text(ST_MEASURE_WINS, wins_of(comparison->first, side)->estimate.mean);
  g_autofree char *after =
      st_measure_dup_text(ST_MEASURE_WINS, wins_of(comparison->second, side)->estimate.mean);

  /* Translators: a side and two percentages. */
  st_story_add(text, _("Wins for %s rise from %s to %s."), name_of(comparison->first, side), before,
               after);
}

static char *
dup_comparison_verdict(const StComparison *comparison)
{
  if (comparison->n_clear == 0)
    return g_strdup(st_comparison_sameness(comparison));

  GString *text = g_string_new(NULL);

  tell_gain(text, comparison);
  st_story_add(text,
               ngettext("%u of %u values differs. Chance alone makes about one in twenty seem to.",
                        "%u of %u values differ. Chance alone makes about one in twenty seem to.",
                        comparison->n_clear),
               comparison->n_clear, comparison->n_changes);
  return g_string_free(text, FALSE);
}

static char *
dup_sweep_verdict(const StSweep *sweep)
{
  const StSweepPoint *evenest = sweep->points;
  gboolean moves = FALSE;

  for (const StSweepPoint *point = sweep->points; point < sweep->points + sweep->n_points;
       point++) {
    evenest =
        st_playtest_gap(point->playtest) < st_playtest_gap(evenest->playtest) ? point : evenest;
    for (guint i = 0; i < sweep->n_points; i++)
      for (guint side = 0; side < point->playtest->n_sides; side++)
        moves |= wins_of(point->playtest, side)->estimate.low >
                 wins_of(sweep->points[i].playtest, side)->estimate.high;
  }
  if (!moves)
    return g_strdup(_("The intervals overlap at every value, so these games show no clear change "
                      "in the balance."));
  return g_strdup_printf(
      _("The balance moves with this number. Of these values, it is most even at %s."),
      evenest->value);
}

static char *
dup_summary_verdict(const StSummary *summary)
{
  g_autofree char *lead = dup_playtest_verdict(summary->people);
  g_autofree char *remarks = st_summary_dup_remarks(summary);

  return g_strchomp(g_strjoin(" ", lead, remarks, NULL));
}

char *
st_experiment_dup_heading(const StExperiment *experiment)
{
  const StPlaytest *last = st_experiment_playtest(experiment, st_experiment_count(experiment) - 1);
  const char *title = st_scenario_title(last->scenario);
  guint games = last->games;

  if (experiment->summary)
    return g_strdup_printf(
        ngettext("%u game that people played", "%u games that people played", games), games);
  if (experiment->balance)
    return g_strdup_printf(_("What would balance %s"), title);
  if (experiment->kind == ST_EXPERIMENT_KEPT && experiment->comparison)
    return g_strdup_printf(_("Two kept runs of %s"), title);
  return g_strdup_printf(
      experiment->sweep
          ? ngettext("%u game of %s at each value", "%u games of %s at each value", games)
      : experiment->rival ? ngettext("%u game of %s, and one of the other scenario",
                                     "%u games of %s, and as many of the other scenario", games)
      : experiment->other
          ? ngettext("%u game of %s under each ruleset", "%u games of %s under each ruleset", games)
          : ngettext("%u game of %s", "%u games of %s", games),
      games, title);
}

char *
st_experiment_dup_verdict(const StExperiment *experiment)
{
  if (experiment->sweep)
    return dup_sweep_verdict(experiment->sweep);
  if (experiment->balance)
    return st_balance_dup_verdict(experiment->balance);
  if (experiment->summary)
    return dup_summary_verdict(experiment->summary);
  return experiment->comparison ? dup_comparison_verdict(experiment->comparison)
                                : dup_playtest_verdict(experiment->playtest);
}

static void
set_estimate(StSeries *series, guint category, const StFigure *figure)
{
  series->values[category] = figure->estimate.mean;
  series->low[category] = figure->estimate.low;
  series->high[category] = figure->estimate.high;
}

StChart *
st_experiment_balance_chart_new(const StExperiment *experiment)
{
  const StPlaytest *first = st_experiment_playtest(experiment, 0);
  StChart *chart = st_chart_new(experiment->sweep ? ST_CHART_LINES : ST_CHART_BARS,
                                /* xgettext:no-c-format */
                                _("Wins, with their 95% intervals"));

  chart->percent = TRUE;
  chart->most = 1;
  chart->decimals = 1;
  chart->baseline = 1.0 / first->n_sides;
  chart->sideways = !experiment->sweep;
  st_chart_set_axes(chart, experiment->sweep ? experiment->label : NULL, NULL);
  for (guint i = 0; i < st_experiment_count(experiment); i++)
    st_chart_add_category(chart, "%s", st_experiment_name(experiment, i));
  for (guint side = 0; side <= first->n_sides; side++) {
    StSeries *series = st_chart_add_series(chart, name_of(first, side));

    for (guint i = 0; i < chart->categories->len; i++)
      set_estimate(series, i, wins_of(st_experiment_playtest(experiment, i), side));
  }
  return chart;
}

StChart *
st_playtest_losses_chart_new(const StPlaytest *playtest)
{
  static const StMeasure causes[] = {ST_MEASURE_LOST_TO_FIRE, ST_MEASURE_LOST_TO_ARTILLERY,
                                     ST_MEASURE_LOST_TO_MELEE, ST_MEASURE_LOST_TO_SNIPERS};
  const char *names[] = {_("Fire"), _("Artillery"), _("Melee"), _("Snipers")};
  StChart *chart = st_chart_new(ST_CHART_BARS, _("Units lost in a game, by cause"));

  chart->decimals = 2;
  for (guint i = 0; i < G_N_ELEMENTS(causes); i++)
    st_chart_add_category(chart, "%s", names[i]);
  for (guint side = 0; side < playtest->n_sides; side++) {
    StSeries *series = st_chart_add_series(chart, name_of(playtest, side));

    for (guint i = 0; i < G_N_ELEMENTS(causes); i++) {
      set_estimate(series, i, st_playtest_figure(playtest, causes[i], (int)side));
      series->low[i] = series->low[i] < 0 ? 0 : series->low[i];
    }
  }
  return chart;
}
