#include "app/lab/result-tables.h"

#include "app/kit/widgets.h"
#include "playtest/wording.h"

#include <glib/gi18n.h>

#define HEADING "caption-heading"

static GtkWidget *
put(GtkGrid *grid, int row, int column, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "yalign", 0.0F, "wrap", TRUE,
                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class(label, style);
  gtk_grid_attach(grid, label, column, row, 1, 1);
  return label;
}

/* Takes the text. */
static void
put_number(GtkGrid *grid, int row, int column, char *text, const char *style)
{
  gtk_widget_add_css_class(put(grid, row, column, text, style), "numeric");
  g_free(text);
}

static void
put_sides(GtkGrid *grid, const StPlaytest *playtest)
{
  for (guint i = 0; i < playtest->n_sides; i++) {
    g_autofree char *name = st_side_results_dup_name(playtest, i);

    put(grid, 0, (int)i + 1, name, HEADING);
  }
}

/* The figures of each side come first, then those of the whole game. */
void
st_fill_playtest_table(GtkGrid *grid, const StPlaytest *playtest)
{
  int whole_game_row = ST_N_MEASURES + 1;

  st_widget_remove_children(GTK_WIDGET(grid));
  /* xgettext:no-c-format */
  put(grid, 0, 0, _("Mean of a game (95% interval)"), HEADING);
  put_sides(grid, playtest);
  gtk_widget_set_margin_top(put(grid, whole_game_row, 0, _("The whole game"), HEADING), 6);
  for (guint i = 0; i < playtest->n_figures; i++) {
    const StFigure *figure = &playtest->figures[i];
    int row = (figure->side < 0 ? whole_game_row : 0) + 1 + (int)figure->measure;

    if (figure->side <= 0)
      put(grid, row, 0, st_measure_name(figure->measure), "caption");
    put_number(grid, row, 1 + MAX(figure->side, 0), st_figure_dup_text(figure), "caption");
  }
}

void
st_fill_spread_table(GtkGrid *grid, const StPlaytest *playtest)
{
  int row = 1;

  st_widget_remove_children(GTK_WIDGET(grid));
  put_sides(grid, playtest);
  put(grid, row, 0, st_measure_name(ST_MEASURE_WINS), "caption");
  for (int side = 0; side < (int)playtest->n_sides; side++)
    put_number(grid, row, side + 1,
               st_figure_dup_text(st_playtest_figure(playtest, ST_MEASURE_WINS, side)), "caption");
  for (StFactor factor = 0; factor < ST_N_FACTORS; factor++) {
    if (!playtest->sides[0].spreads[factor].measured)
      continue;
    put(grid, ++row, 0, st_factor_name(factor), "caption");
    for (int side = 0; side < (int)playtest->n_sides; side++)
      put_number(grid, row, side + 1, st_spread_dup_text(&playtest->sides[side].spreads[factor]),
                 "caption");
  }
}

/* What differs comes first. */
void
st_fill_comparison_table(GtkGrid *grid, const StExperiment *experiment)
{
  const StComparison *comparison = st_experiment_comparison(experiment);
  int next_clear = 1, next_unclear = 1 + (int)comparison->n_clear;

  st_widget_remove_children(GTK_WIDGET(grid));
  put(grid, 0, 1, st_experiment_name(experiment, 0), HEADING);
  put(grid, 0, 2, st_experiment_name(experiment, 1), HEADING);
  /* xgettext:no-c-format */
  put(grid, 0, 3, _("Difference (95% interval)"), HEADING);
  for (guint i = 0; i < comparison->n_changes; i++) {
    const StChange *change = &comparison->changes[i];
    const char *measure = st_measure_name(change->measure);
    g_autofree char *name =
        change->side < 0
            ? g_strdup(measure)
            : g_strdup_printf(_("%s: %s"), measure,
                              st_node_name(comparison->first->sides[change->side].side));
    int row = change->clear ? next_clear++ : next_unclear++;

    put(grid, row, 0, name, "caption");
    put_number(grid, row, 1,
               st_measure_dup_text(change->measure, comparison->first->figures[i].estimate.mean),
               "caption");
    put_number(grid, row, 2,
               st_measure_dup_text(change->measure, comparison->second->figures[i].estimate.mean),
               "caption");
    if (change->clear)
      put_number(grid, row, 3, st_change_dup_text(change), HEADING);
    else
      gtk_widget_add_css_class(put(grid, row, 3, _("none to be seen"), "caption"), "dim-label");
  }
}

void
st_fill_sweep_table(GtkGrid *grid, const StSweep *sweep)
{
  int n_sides = (int)sweep->points[0].playtest->n_sides;

  st_widget_remove_children(GTK_WIDGET(grid));
  put(grid, 0, 0, _("Value"), HEADING);
  put_sides(grid, sweep->points[0].playtest);
  put(grid, 0, n_sides + 1, st_measure_name(ST_MEASURE_DRAWS), HEADING);
  for (int i = 0; i < (int)sweep->n_points; i++) {
    const StPlaytest *playtest = sweep->points[i].playtest;

    put(grid, i + 1, 0, sweep->points[i].value, "caption");
    for (int side = 0; side < n_sides; side++)
      put_number(grid, i + 1, side + 1,
                 st_figure_dup_text(st_playtest_figure(playtest, ST_MEASURE_WINS, side)),
                 "caption");
    put_number(grid, i + 1, n_sides + 1,
               st_figure_dup_text(st_playtest_figure(playtest, ST_MEASURE_DRAWS, ST_WHOLE_GAME)),
               "caption");
  }
}
