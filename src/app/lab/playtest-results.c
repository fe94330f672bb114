#include "app/lab/playtest-results.h"

#include "app/kit/chart-view.h"
#include "app/kit/job.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/lab/loss-map.h"
#include "app/lab/result-tables.h"
#include "app/page/exporting.h"
#include "playtest/wording.h"
#include "session/game-session.h"

#include <glib/gi18n.h>

struct _StPlaytestResults {
  GtkBox parent_instance;
  StExperiment *experiment;
  GtkLabel *heading, *verdict;
  StChartView *balance, *losses;
  GtkGrid *summary, *figures;
  GtkWidget *choice;
  GtkDropDown *playtests;
  GtkListBox *games;
  StLossMap *map;
};

G_DEFINE_FINAL_TYPE(StPlaytestResults, st_playtest_results, GTK_TYPE_BOX)

typedef struct {
  StExperiment *experiment;
  const StPlaytest *playtest;
  guint64 seed;
  StGameSession *session;
} Watching;

static const StPlaytest *
chosen_playtest(StPlaytestResults *self)
{
  return st_experiment_playtest(self->experiment, gtk_drop_down_get_selected(self->playtests));
}

static void
add_game(StPlaytestResults *self, const char *title, const StNotableGame *game)
{
  g_autofree char *text = st_notable_game_dup_text(chosen_playtest(self), game);
  g_autofree char *subtitle = g_markup_escape_text(text, -1);
  g_autofree char *markup = g_markup_escape_text(title, -1);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", markup, "subtitle", subtitle,
                                "activatable", TRUE, NULL);

  adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                            gtk_image_new_from_icon_name("media-playback-start-symbolic"));
  g_object_set_data(G_OBJECT(row), "game", (gpointer)game);
  gtk_list_box_append(self->games, row);
}

static void
show_details(StPlaytestResults *self)
{
  const StPlaytest *playtest = chosen_playtest(self);

  st_widget_remove_children(GTK_WIDGET(self->games));
  add_game(self, _("Watch a typical game"), &playtest->typical);
  for (guint i = 0; i < playtest->n_sides; i++) {
    g_autofree char *title = g_strdup_printf(_("Watch the most lopsided win for %s"),
                                             st_node_name(playtest->sides[i].side));

    if (playtest->sides[i].wins > 0)
      add_game(self, title, &playtest->sides[i].most_lopsided);
  }
  st_fill_playtest_table(self->figures, playtest);
  st_chart_view_set_chart(self->losses, st_playtest_losses_chart_new(playtest));
  st_loss_map_show(self->map, playtest);
}

static void
on_category_chosen(StPlaytestResults *self, guint category)
{
  gtk_drop_down_set_selected(self->playtests, category);
}

static void
free_watching(gpointer data)
{
  Watching *watching = data;

  st_experiment_unref(watching->experiment);
  g_clear_object(&watching->session);
  g_free(watching);
}

static gboolean
play_again(gpointer data, StProgress *progress, GError **error)
{
  Watching *watching = data;
  StDocument *game = st_playtest_dup_game(watching->playtest, watching->seed, progress, error);

  watching->session = game ? st_game_session_new(game, NULL) : NULL;
  return game != NULL;
}

static void
on_played_again(GtkWidget *page, gpointer data)
{
  g_signal_emit_by_name(page, "open-game", ((const Watching *)data)->session);
}

static void
on_game_chosen(StPlaytestResults *self, GObject *row)
{
  const StNotableGame *game = g_object_get_data(row, "game");
  Watching watching = {st_experiment_ref(self->experiment), chosen_playtest(self), game->seed,
                       NULL};

  st_job_start(gtk_widget_get_ancestor(GTK_WIDGET(self), ST_TYPE_PAGE),
               &(StJob){_("Playing the Game Again"), _("Could Not Play the Game"), play_again,
                        on_played_again, g_memdup2(&watching, sizeof watching), free_watching});
}

static void
on_export_json(StPlaytestResults *self)
{
  st_export_bytes(GTK_WIDGET(self), _("Export the Results as JSON"), "playtest.json",
                  st_experiment_dup_json(self->experiment));
}

static void
on_export_csv(StPlaytestResults *self)
{
  st_export_bytes(GTK_WIDGET(self), _("Export the Results as CSV"), "playtest.csv",
                  st_experiment_dup_csv(self->experiment));
}

static void
show_summary(StPlaytestResults *self)
{
  const StExperiment *experiment = self->experiment;
  guint games = experiment->settings.games;
  const char *title =
      experiment->scenario->title ? experiment->scenario->title : _("Untitled Scenario");
  g_autofree char *verdict = st_experiment_dup_verdict(experiment);
  g_autofree char *heading =
      g_strdup_printf(experiment->sweep      ? ngettext("%u game of %s at each value",
                                                        "%u games of %s at each value", games)
                      : experiment->playtest ? ngettext("%u game of %s", "%u games of %s", games)
                                             : ngettext("%u game of %s under each ruleset",
                                                        "%u games of %s under each ruleset", games),
                      games, title);

  gtk_label_set_text(self->heading, heading);
  gtk_label_set_text(self->verdict, verdict);
  st_chart_view_set_chart(self->balance, st_experiment_balance_chart_new(experiment));
  if (experiment->comparison)
    st_fill_comparison_table(self->summary, experiment);
  else if (experiment->sweep)
    st_fill_sweep_table(self->summary, experiment->sweep);
  gtk_widget_set_visible(GTK_WIDGET(self->summary), !experiment->playtest);
  gtk_widget_set_visible(self->choice, !experiment->playtest);
}

GtkWidget *
st_playtest_results_new(StExperiment *experiment)
{
  StPlaytestResults *self = g_object_new(ST_TYPE_PLAYTEST_RESULTS, NULL);
  guint n = st_experiment_count(experiment);
  g_autofree const char **names = g_new(const char *, n);

  self->experiment = st_experiment_ref(experiment);
  for (guint i = 0; i < n; i++)
    names[i] = st_experiment_name(experiment, i);
  show_summary(self);
  st_loss_map_set_ground(self->map, experiment->scenario, experiment->rules);
  st_drop_down_set_items(self->playtests, names, n, experiment->comparison ? 1 : 0);
  ST_CONNECT(self->playtests, "notify::selected", show_details, self);
  show_details(self);
  return GTK_WIDGET(self);
}

static void
st_playtest_results_finalize(GObject *object)
{
  st_experiment_unref(ST_PLAYTEST_RESULTS(object)->experiment);
  G_OBJECT_CLASS(st_playtest_results_parent_class)->finalize(object);
}

static void
st_playtest_results_class_init(StPlaytestResultsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_playtest_results_finalize;
  g_type_ensure(ST_TYPE_CHART_VIEW);
  g_type_ensure(ST_TYPE_LOSS_MAP);
  ST_SET_TEMPLATE(class, "playtest-results.ui");
  ST_BIND_CHILDREN(class, StPlaytestResults, heading, verdict, balance, losses, summary, figures,
                   choice, playtests, games, map);
  ST_BIND_CALLBACKS(class, on_category_chosen, on_game_chosen, on_export_json, on_export_csv);
}

static void
st_playtest_results_init(StPlaytestResults *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->playtests);
}
