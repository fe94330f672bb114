#include "cli/playtest-text.h"

#include "cli/output.h"
#include "playtest/wording.h"

#include <glib/gi18n.h>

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
    take(table, g_strdup_printf("%s (%s)", st_node_name(playtest->sides[i].side),
                                st_temper_name(playtest->sides[i].temper)));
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

void
st_say_playtest(const StPlaytest *playtest)
{
  Table sides = table_new(playtest->n_sides + 1), whole = table_new(2);

  say_heading(playtest);
  st_say(_("Rules: %s"), st_ruleset_title(playtest->rules));
  add(&sides, "");
  add_sides(&sides, playtest);
  for (guint i = 0; i < playtest->n_figures; i++) {
    const StFigure *figure = &playtest->figures[i];
    Table *table = figure->side < 0 ? &whole : &sides;

    if (figure->side <= 0)
      add(table, st_measure_name(figure->measure));
    take(table, st_figure_dup_text(figure));
  }
  say_table(&sides);
  say_table(&whole);
  say_games(playtest);
  say_caveat();
}

void
st_say_comparison(const StComparison *comparison)
{
  const StPlaytest *first = comparison->first, *second = comparison->second;
  Table table = table_new(5);

  say_heading(first);
  add(&table, "");
  add(&table, "");
  add(&table, st_ruleset_title(first->rules));
  add(&table, st_ruleset_title(second->rules));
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
                   ? _("There is no difference to be seen between these rules in these games.")
                   : _("Chance alone makes about one value in twenty seem to differ."));
  say_caveat();
}

void
st_say_sweep(const StSweep *sweep)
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
