#include "playtest/export.h"

#include "base/arrays.h"
#include "base/csv-writer.h"

static void
add_rounded(StCsvWriter *csv, double value)
{
  st_csv_writer_add_number(csv, round(value * 1e6) / 1e6);
}

static void
add_subject(StCsvWriter *csv, const StPlaytest *playtest, const StFigure *figure)
{
  st_csv_writer_add_text(csv, st_measure_id(figure->measure));
  st_csv_writer_add_text(csv, figure->side < 0 ? NULL : playtest->sides[figure->side].side->id);
  st_csv_writer_add_number(csv, playtest->games);
}

static void
add_estimate(StCsvWriter *csv, StEstimate estimate)
{
  add_rounded(csv, estimate.mean);
  add_rounded(csv, estimate.low);
  add_rounded(csv, estimate.high);
}

/* `value` tells it from the others in the table, or is NULL. */
static void
add_figures(StCsvWriter *csv, const char *value, const StPlaytest *playtest)
{
  for (guint i = 0; i < playtest->n_figures; i++) {
    if (value)
      st_csv_writer_add_text(csv, value);
    add_subject(csv, playtest, &playtest->figures[i]);
    add_estimate(csv, playtest->figures[i].estimate);
    add_rounded(csv, playtest->figures[i].most);
    st_csv_writer_end_row(csv);
  }
}

GBytes *
st_playtest_dup_csv(const StPlaytest *playtest)
{
  StCsvWriter *csv = st_csv_writer_new();

  st_csv_writer_add_row(csv, ST_WORDS("measure", "side", "games", "mean", "low", "high", "most"));
  add_figures(csv, NULL, playtest);
  return st_csv_writer_finish(csv);
}

GBytes *
st_comparison_dup_csv(const StComparison *comparison)
{
  StCsvWriter *csv = st_csv_writer_new();

  st_csv_writer_add_row(csv, ST_WORDS("measure", "side", "games", "mean", "against", "difference",
                                      "low", "high", "clear"));
  for (guint i = 0; i < comparison->n_changes; i++) {
    add_subject(csv, comparison->first, &comparison->first->figures[i]);
    add_rounded(csv, comparison->first->figures[i].estimate.mean);
    add_rounded(csv, comparison->second->figures[i].estimate.mean);
    add_estimate(csv, comparison->changes[i].change);
    st_csv_writer_add_text(csv, comparison->changes[i].clear ? "true" : "false");
    st_csv_writer_end_row(csv);
  }
  return st_csv_writer_finish(csv);
}

/* For the figures of several playtests, which the first column tells apart. */
static StCsvWriter *
labelled_figures_new(const char *heading)
{
  StCsvWriter *csv = st_csv_writer_new();

  st_csv_writer_add_row(
      csv, ST_WORDS(heading, "measure", "side", "games", "mean", "low", "high", "most"));
  return csv;
}

GBytes *
st_sweep_dup_csv(const StSweep *sweep)
{
  StCsvWriter *csv = labelled_figures_new(sweep->name);

  for (guint i = 0; i < sweep->n_points; i++)
    add_figures(csv, sweep->points[i].value, sweep->points[i].playtest);
  return st_csv_writer_finish(csv);
}

GBytes *
st_balance_dup_csv(const StBalance *balance)
{
  StCsvWriter *csv = labelled_figures_new("change");

  add_figures(csv, "", balance->before);
  for (ST_POINTERS(const StProposal, proposal, balance->proposals))
    add_figures(csv, proposal->text, proposal->playtest);
  return st_csv_writer_finish(csv);
}

GBytes *
st_summary_dup_csv(const StSummary *summary)
{
  StCsvWriter *csv = labelled_figures_new("players");

  add_figures(csv, "people", summary->people);
  if (summary->comparison)
    add_figures(csv, "computer", summary->comparison->first);
  return st_csv_writer_finish(csv);
}
