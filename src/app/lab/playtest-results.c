#include "app/lab/playtest-results.h"

#include "app/kit/chart-view.h"
#include "app/kit/job.h"
#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/lab/loss-map.h"
#include "app/lab/plain-row.h"
#include "app/lab/proposal-list.h"
#include "app/lab/result-tables.h"
#include "app/page/exporting.h"
#include "base/arrays.h"
#include "lab/revisions.h"
#include "playtest/evenness.h"
#include "playtest/kept-runs.h"
#include "playtest/wording.h"
#include "session/game-session.h"

#include <glib/gi18n.h>

struct _StPlaytestResults {
  GtkBox parent_instance;
  StExperiment *experiment;
  GtkLabel *heading, *verdict, *scope, *revisions;
  StChartView *balance, *losses;
  GtkGrid *summary, *figures;
  GtkWidget *choice, *changed, *deciding, *even_out;
  GtkDropDown *playtests;
  GtkListBox *games, *findings;
  AdwBin *proposals, *map;
  const StMap *mapped; /* the ground that `map` has */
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
add_link(StPlaytestResults *self, const char *title, const char *subtitle,
         const StNotableGame *game)
{
  AdwActionRow *row = st_plain_row_add(self->games, title, subtitle);

  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  adw_action_row_add_suffix(row, gtk_image_new_from_icon_name(game ? "media-playback-start-symbolic"
                                                                   : "document-open-symbolic"));
  g_object_set_data(G_OBJECT(row), "game", (gpointer)game);
}

static void
add_game(StPlaytestResults *self, const char *title, const StNotableGame *game)
{
  g_autofree char *text = st_notable_game_dup_text(chosen_playtest(self), game);

  add_link(self, title, text, game);
}

static void
open_copy(StPlaytestResults *self, const StScenario *scenario)
{
  st_widget_open_scenario(GTK_WIDGET(self), st_subject_dup_document((StSubject){
                                                scenario, chosen_playtest(self)->rules}));
}

static void
on_open_setup(StPlaytestResults *self, GObject *button)
{
  open_copy(self, g_object_get_data(button, "scenario"));
}

static GtkWidget *
setup_button_new(StPlaytestResults *self, const StSideResults *side)
{
  g_autofree char *name =
      g_strdup_printf(_("Open the Strongest Set-up of %s"), st_node_name(side->side));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "document-open-symbolic", "valign",
                                   GTK_ALIGN_CENTER, "tooltip-text", name, NULL);

  st_set_accessible_label(button, name);
  g_object_set_data(G_OBJECT(button), "scenario", side->strongest);
  ST_CONNECT(button, "clicked", on_open_setup, self);
  return button;
}

static void
show_findings(StPlaytestResults *self, const StPlaytest *playtest)
{
  st_widget_remove_children(GTK_WIDGET(self->findings));
  for (ST_ITEMS(const StPlaytestFinding, finding, playtest->findings)) {
    AdwActionRow *row = st_plain_row_add(self->findings, finding->text, NULL);

    if (g_str_equal(finding->kind, "strongest-set-up") && finding->side >= 0 &&
        playtest->sides[finding->side].strongest)
      adw_action_row_add_suffix(row, setup_button_new(self, &playtest->sides[finding->side]));
  }
  gtk_widget_set_visible(self->deciding, playtest->findings->len > 0);
}

static void
show_losses(StPlaytestResults *self, const StPlaytest *playtest)
{
  const StMap *map = st_scenario_map(playtest->scenario);

  if (!self->mapped || st_node_compare(self->mapped, map) != 0) {
    StLossMap *fresh = g_object_new(ST_TYPE_LOSS_MAP, NULL);

    st_loss_map_set_ground(fresh, playtest->scenario, playtest->rules);
    adw_bin_set_child(self->map, GTK_WIDGET(fresh));
    self->mapped = map;
  }
  st_loss_map_show(ST_LOSS_MAP(adw_bin_get_child(self->map)), playtest);
  st_chart_view_set_chart(self->losses, st_playtest_losses_chart_new(playtest));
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
  if (self->experiment->kind == ST_EXPERIMENT_KEPT)
    add_link(self, _("Open the scenario and rules of this run"), NULL, NULL);
  show_findings(self, playtest);
  st_fill_playtest_table(self->figures, playtest);
  show_losses(self, playtest);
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
watch(StPlaytestResults *self, guint64 seed)
{
  Watching watching = {st_experiment_ref(self->experiment), chosen_playtest(self), seed, NULL};

  st_job_start(gtk_widget_get_ancestor(GTK_WIDGET(self), ST_TYPE_PAGE),
               &(StJob){_("Playing the Game Again"), _("Could Not Play the Game"), play_again,
                        on_played_again, g_memdup2(&watching, sizeof watching), free_watching});
}

static void
on_game_chosen(StPlaytestResults *self, GObject *row)
{
  const StNotableGame *game = g_object_get_data(row, "game");

  if (!game) {
    open_copy(self, chosen_playtest(self)->scenario);
  } else if (chosen_playtest(self)->by_people) {
    g_autoptr(GFile) file =
        g_file_new_for_path(self->experiment->summary->paths->pdata[game->seed]);

    g_application_open(g_application_get_default(), &file, 1, "");
  } else {
    watch(self, game->seed);
  }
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
show_revisions(StPlaytestResults *self, const StComparison *comparison)
{
  g_autoptr(GPtrArray) lines = st_playtests_dup_revisions(comparison->first, comparison->second);
  g_autoptr(GString) text = g_string_new(NULL);

  for (ST_POINTERS(const char, line, lines))
    g_string_append_printf(text, "%s• %s", text->len > 0 ? "\n" : "", line);
  gtk_label_set_text(self->revisions,
                     lines->len > 0 ? text->str : _("The scenario and the rules are the same."));
  gtk_widget_set_visible(self->changed, TRUE);
}

static void
show_summary(StPlaytestResults *self, StPage *subject)
{
  StExperiment *experiment = self->experiment;
  const StPlaytest *first = st_experiment_playtest(experiment, 0);
  const StBalance *balance = experiment->balance;
  g_autofree char *heading = st_experiment_dup_heading(experiment);
  g_autofree char *verdict = st_experiment_dup_verdict(experiment);

  gtk_label_set_text(self->heading, heading);
  gtk_label_set_text(self->verdict, verdict);
  st_label_show_text(
      self->scope, experiment->scenario || experiment->playtest ? st_playtest_scope(first) : NULL);
  st_chart_view_set_chart(self->balance, st_experiment_balance_chart_new(experiment));
  if (st_experiment_comparison(experiment))
    st_fill_comparison_table(self->summary, experiment);
  else if (experiment->sweep)
    st_fill_sweep_table(self->summary, experiment->sweep);
  else if (first->extra_games > 0)
    st_fill_spread_table(self->summary, first);
  else
    gtk_widget_set_visible(GTK_WIDGET(self->summary), FALSE);
  if (experiment->comparison && !experiment->comparison->of_rules)
    show_revisions(self, experiment->comparison);
  if (balance && (balance->proposals->len > 0 || balance->nearest))
    adw_bin_set_child(self->proposals, st_proposal_list_new(experiment, subject));
  gtk_widget_set_visible(GTK_WIDGET(self->proposals), adw_bin_get_child(self->proposals) != NULL);
  gtk_widget_set_visible(self->even_out, experiment->kind == ST_EXPERIMENT_PLAYTEST &&
                                             st_playtest_evenness(first, ST_USUAL_EVENNESS_GAMES) !=
                                                 ST_EVENNESS_SHOWN);
  gtk_widget_set_visible(self->choice, st_experiment_count(experiment) > 1);
}

GtkWidget *
st_playtest_results_new(StExperiment *experiment, StPage *subject)
{
  StPlaytestResults *self = g_object_new(ST_TYPE_PLAYTEST_RESULTS, NULL);
  guint n = st_experiment_count(experiment);
  g_autofree const char **names = g_new(const char *, n);

  self->experiment = st_experiment_ref(experiment);
  for (guint i = 0; i < n; i++)
    names[i] = st_experiment_name(experiment, i);
  show_summary(self, subject);
  st_drop_down_set_items(self->playtests, names, n, st_experiment_comparison(experiment) ? 1 : 0);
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
  ST_SET_TEMPLATE(class, "playtest-results.ui");
  ST_BIND_CHILDREN(class, StPlaytestResults, heading, verdict, balance, losses, summary, figures,
                   choice, playtests, games, map, scope, revisions, changed, deciding, even_out,
                   findings, proposals);
  ST_BIND_CALLBACKS(class, on_category_chosen, on_game_chosen, on_export_json, on_export_csv);
}

static void
st_playtest_results_init(StPlaytestResults *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->playtests);
}
