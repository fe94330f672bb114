#include "cli/playtest-text.h"

#include "base/arrays.h"
#include "cli/output.h"
#include "lab/revisions.h"
#include "playtest/kept-runs.h"
#include "playtest/wording.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Cells row by row. A short row is filled up when it ends. */
typedef struct {
  GPtrArray *cells;
  guint columns;
} Table;

static Table
table_new(guint columns)
{
  return (Table){g_ptr_array_new_with_free_func(g_free), columns};
}

static void
take(Table *table, char *cell)
{
  g_ptr_array_add(table->cells, cell);
}

static void
add(Table *table, const char *cell)
{
  take(table, g_strdup(cell));
}

static void
end_row(Table *table)
{
  while (table->cells->len % table->columns != 0)
    add(table, "");
}

/* After an empty line. It frees the table. */
static void
say_table(Table *table)
{
  g_autofree glong *widths = g_new0(glong, table->columns);
  g_autoptr(GString) line = g_string_new(NULL);

  for (guint i = 0; i < table->cells->len; i++)
    widths[i % table->columns] =
        MAX(widths[i % table->columns], g_utf8_strlen(table->cells->pdata[i], -1));
  st_say("%s", "");
  for (guint i = 0; i < table->cells->len; i++) {
    const char *cell = table->cells->pdata[i];

    g_string_append_printf(line, "%s%*s", cell,
                           (int)(widths[i % table->columns] - g_utf8_strlen(cell, -1)) + 2, "");
    if ((i + 1) % table->columns == 0) {
      st_say("%s", g_strchomp(line->str));
      g_string_truncate(line, 0);
    }
  }
  g_ptr_array_unref(table->cells);
}

static void
add_sides(Table *table, const StPlaytest *playtest)
{
  for (guint i = 0; i < playtest->n_sides; i++)
    take(table, st_side_results_dup_name(playtest, i));
}

static void
say_heading(const StPlaytest *playtest)
{
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, playtest->seed);

  st_say("%s", st_scenario_title(playtest->scenario));
  st_say(ngettext("%u game from seed %s. Values are for one game, with their 95%% interval.",
                  "%u games from seed %s. Figures are means, with their 95%% interval.",
                  playtest->games),
         playtest->games, seed);
  st_say("%s", st_playtest_scope(playtest));
}

static void
say_caveat(void)
{
  st_say("%s", "");
  st_say("%s", st_playtest_caveat());
}

static void
add_game(Table *table, const char *title, const StPlaytest *playtest, const StNotableGame *game)
{
  add(table, title);
  take(table, g_strdup_printf("--seed %" G_GUINT64_FORMAT, game->seed));
  take(table, st_notable_game_dup_text(playtest, game));
}

static void
say_games(const StPlaytest *playtest)
{
  Table table = table_new(3);

  add_game(&table, _("Typical game"), playtest, &playtest->typical);
  for (guint i = 0; i < playtest->n_sides; i++)
    if (playtest->sides[i].wins > 0)
      add_game(&table, _("Most lopsided"), playtest, &playtest->sides[i].most_lopsided);
  say_table(&table);
  st_say("%s", _("To watch one, give its seed to “play” with the same rules and tempers."));
}

static void
add_spreads(Table *table, const StPlaytest *playtest)
{
  for (StFactor factor = 0; factor < ST_N_FACTORS; factor++) {
    if (!playtest->sides[0].spreads[factor].measured)
      continue;
    add(table, st_factor_name(factor));
    for (guint i = 0; i < playtest->n_sides; i++)
      take(table, st_spread_dup_text(&playtest->sides[i].spreads[factor]));
  }
}

static void
say_figures(const StPlaytest *playtest)
{
  Table sides = table_new(playtest->n_sides + 1), whole = table_new(2);

  add(&sides, "");
  add_sides(&sides, playtest);
  for (guint i = 0; i < playtest->n_figures; i++) {
    const StFigure *figure = &playtest->figures[i];
    Table *table = figure->side < 0 ? &whole : &sides;

    if (figure->side <= 0)
      add(table, st_measure_name(figure->measure));
    take(table, st_figure_dup_text(figure));
    if (figure->measure == ST_MEASURE_WINS && figure->side + 1 == (int)playtest->n_sides)
      add_spreads(table, playtest);
  }
  say_table(&sides);
  say_table(&whole);
}

static void
say_findings(const StPlaytest *playtest)
{
  if (playtest->findings->len == 0)
    return;
  st_say("%s", "");
  st_say("%s", _("What decides the game"));
  for (ST_ITEMS(const StPlaytestFinding, finding, playtest->findings)) {
    st_say("- %s", finding->text);
    if (g_str_equal(finding->kind, "strongest-set-up") && finding->subject && finding->side >= 0)
      st_say("  deploy --afresh --side %s --seed %s", playtest->sides[finding->side].side->id,
             finding->subject);
  }
}

static void
say_playtest(const StPlaytest *playtest)
{
  say_heading(playtest);
  if (playtest->extra_games > 0)
    st_say(_("Further games, with other set-ups and tempers: %u"), playtest->extra_games);
  st_say(_("Rules: %s"), st_ruleset_title(playtest->rules));
  say_figures(playtest);
  say_findings(playtest);
  say_games(playtest);
  say_caveat();
}

static void
say_changes(const StComparison *comparison)
{
  const StPlaytest *first = comparison->first, *second = comparison->second;
  Table table = table_new(5);

  add(&table, "");
  add(&table, "");
  add(&table, st_playtest_name(first));
  add(&table, st_playtest_name(second));
  add(&table, _("Difference"));
  for (guint i = 0; i < comparison->n_changes; i++) {
    const StChange *change = &comparison->changes[i];

    add(&table, change->side <= 0 ? st_measure_name(change->measure) : "");
    add(&table, change->side < 0 ? "" : st_node_name(first->sides[change->side].side));
    take(&table, st_measure_dup_text(change->measure, first->figures[i].estimate.mean));
    take(&table, st_measure_dup_text(change->measure, second->figures[i].estimate.mean));
    take(&table, change->clear ? st_change_dup_text(change) : g_strdup(_("none to be seen")));
    end_row(&table);
  }
  say_table(&table);
  st_say("%s", "");
  st_say("%s", comparison->n_clear == 0
                   ? st_comparison_sameness(comparison)
                   : _("Chance alone makes about one value in twenty seem to differ."));
}

static void
say_comparison(const StComparison *comparison)
{
  g_autoptr(GPtrArray) revisions =
      comparison->of_rules ? g_ptr_array_new()
                           : st_playtests_dup_revisions(comparison->first, comparison->second);

  say_heading(comparison->first);
  if (revisions->len > 0) {
    st_say("%s", "");
    st_say(_("What changed from “%s” to “%s”"), st_playtest_name(comparison->first),
           st_playtest_name(comparison->second));
  }
  for (ST_POINTERS(const char, line, revisions))
    st_say("- %s", line);
  say_changes(comparison);
  say_caveat();
}

static void
say_sweep(const StSweep *sweep)
{
  const StPlaytest *first = sweep->points[0].playtest;
  Table table = table_new(first->n_sides + 2);

  say_heading(first);
  st_say(_("Wins as %s varies:"), sweep->name);
  add(&table, _("Value"));
  add_sides(&table, first);
  add(&table, st_measure_name(ST_MEASURE_DRAWS));
  for (guint i = 0; i < sweep->n_points; i++) {
    const StPlaytest *playtest = sweep->points[i].playtest;

    add(&table, sweep->points[i].value);
    for (int side = 0; side < (int)playtest->n_sides; side++)
      take(&table, st_figure_dup_text(st_playtest_figure(playtest, ST_MEASURE_WINS, side)));
    take(&table, st_figure_dup_text(st_playtest_figure(playtest, ST_MEASURE_DRAWS, ST_WHOLE_GAME)));
  }
  say_table(&table);
  say_caveat();
}

static void
say_proposal(const char *mark, const StProposal *proposal)
{
  const StPlaytest *playtest = proposal->playtest;
  g_autofree char *wins = st_playtest_dup_wins_and_intervals(playtest);

  st_say("%s", "");
  st_say("%s %s", mark, proposal->text);
  st_say("   %s", wins);
  st_say("   playtest --games %u --seed %" G_GUINT64_FORMAT, playtest->games, playtest->seed);
}

static void
say_balance(const StBalance *balance)
{
  g_autofree char *wins = st_playtest_dup_wins_and_intervals(balance->before);
  g_autofree char *verdict = st_balance_dup_verdict(balance);

  say_heading(balance->before);
  st_say(_("Rules: %s"), st_ruleset_title(balance->before->rules));
  st_say("%s", wins);
  st_say("%s", "");
  st_say("%s", verdict);
  for (guint i = 0; i < balance->proposals->len; i++) {
    g_autofree char *mark = g_strdup_printf("%u.", i + 1);

    say_proposal(mark, balance->proposals->pdata[i]);
  }
  if (balance->nearest)
    say_proposal(_("Nearest:"), balance->nearest);
  say_caveat();
}

static void
add_played_game(Table *table, const char *title, const StSummary *summary,
                const StNotableGame *game)
{
  add(table, title);
  take(table, g_filename_display_name(summary->paths->pdata[game->seed]));
  take(table, st_notable_game_dup_text(summary->people, game));
}

static void
say_summary(const StSummary *summary)
{
  const StPlaytest *people = summary->people;
  g_autofree char *remarks = st_summary_dup_remarks(summary);
  Table games = table_new(3);

  if (!summary->mixed)
    st_say("%s", st_scenario_title(people->scenario));
  st_say(ngettext("%u game that people played. Values are for one game, with their 95%% interval.",
                  "%u games that people played. Figures are means, with their 95%% interval.",
                  people->games),
         people->games);
  if (*remarks)
    st_say("%s", remarks);
  say_figures(people);
  say_findings(people);
  add_played_game(&games, _("Typical game"), summary, &people->typical);
  for (guint i = 0; i < people->n_sides; i++)
    if (people->sides[i].wins > 0)
      add_played_game(&games, _("Most lopsided"), summary, &people->sides[i].most_lopsided);
  say_table(&games);
  if (!summary->comparison)
    return;
  st_say("%s", "");
  st_say(ngettext("Beside %u game by the computer:", "Beside %u games by the computer:",
                  summary->comparison->first->games),
         summary->comparison->first->games);
  say_changes(summary->comparison);
}

/* These two take the text. main() checks the stream once, at the end. */
static void
print_json(char *json)
{
  (void)fputs(json, stdout);
  g_free(json);
}

static void
print_csv(GBytes *csv)
{
  st_print_bytes(csv);
  g_bytes_unref(csv);
}

void
st_print_playtest(const StCall *call, const StPlaytest *playtest)
{
  if (st_call_flag(call, "json"))
    print_json(st_playtest_dup_json(playtest));
  else if (st_call_flag(call, "csv"))
    print_csv(st_playtest_dup_csv(playtest));
  else
    say_playtest(playtest);
}

void
st_print_comparison(const StCall *call, const StComparison *comparison)
{
  if (st_call_flag(call, "json"))
    print_json(st_comparison_dup_json(comparison));
  else if (st_call_flag(call, "csv"))
    print_csv(st_comparison_dup_csv(comparison));
  else
    say_comparison(comparison);
}

void
st_print_sweep(const StCall *call, const StSweep *sweep)
{
  if (st_call_flag(call, "json"))
    print_json(st_sweep_dup_json(sweep));
  else if (st_call_flag(call, "csv"))
    print_csv(st_sweep_dup_csv(sweep));
  else
    say_sweep(sweep);
}

void
st_print_balance(const StCall *call, const StBalance *balance)
{
  if (st_call_flag(call, "json"))
    print_json(st_balance_dup_json(balance));
  else if (st_call_flag(call, "csv"))
    print_csv(st_balance_dup_csv(balance));
  else
    say_balance(balance);
}

void
st_print_summary(const StCall *call, const StSummary *summary)
{
  if (st_call_flag(call, "json"))
    print_json(st_summary_dup_json(summary));
  else if (st_call_flag(call, "csv"))
    print_csv(st_summary_dup_csv(summary));
  else
    say_summary(summary);
}

static void
say_kept_runs(const GPtrArray *runs)
{
  Table table = table_new(6);

  for (ST_POINTERS(const StKeptRun, run, runs)) {
    add(&table, run->id);
    take(&table, st_kept_run_dup_date(run));
    take(&table, st_kept_run_dup_title(run));
    add(&table, run->rules);
    take(&table, g_strdup_printf(ngettext("%u game", "%u games", run->games), run->games));
    add(&table, run->wins);
  }
  st_say("%s",
         runs->len > 0
             ? _("Kept Runs")
             : _("No runs are kept. The lab keeps its own, and “playtest” does with --keep."));
  say_table(&table);
}

void
st_print_kept_runs(const StCall *call, const GPtrArray *runs)
{
  if (st_call_flag(call, "json"))
    print_json(st_kept_runs_dup_json(runs));
  else
    say_kept_runs(runs);
}
