#include "app/lab/playtest-panel.h"

#include "app/kit/fields.h"
#include "app/kit/file-chooser.h"
#include "app/kit/job.h"
#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/lab/playtest-results.h"
#include "app/lab/runs-dialog.h"
#include "app/lab/scenario-chooser.h"
#include "lab/rule-experiment.h"
#include "lab/sweep-choices.h"
#include "playtest/free-setup.h"
#include "playtest/scenario-changes.h"

#include <glib/gi18n.h>

struct _StPlaytestPanel {
  AdwBin parent_instance;
  StLab *lab;
  StScenarioChooser *scenarios, *rivals;
  GtkDropDown *kind, *number;
  GtkWidget *number_label, *values_label, *values, *rivals_label, *start;
  GtkCheckButton *afresh;
  GtkSpinButton *games, *seed;
  GtkGrid *tempers;
  GtkLabel *obstacle, *caveat, *stale;
  AdwBin *results;
  GArray *choices; /* of StSweepChoice, behind `number` */
  GPtrArray *temper_lists;
  StExperiment *shown;
  gboolean updating, balancing;
  double other_games; /* for the kinds of playtest that `balancing` does not say */
};

typedef struct {
  StExperiment *experiment;
  StPage *subject;
  GError *not_kept;
} Playing;

G_DEFINE_FINAL_TYPE(StPlaytestPanel, st_playtest_panel, ADW_TYPE_BIN)

static const StSweepChoice *
chosen_number(StPlaytestPanel *self)
{
  guint index = gtk_drop_down_get_selected(self->number);

  return self->choices && index < self->choices->len
             ? &g_array_index(self->choices, StSweepChoice, index)
             : NULL;
}

static StTemper
temper_of(StPlaytestPanel *self, guint side)
{
  return side < self->temper_lists->len
             ? gtk_drop_down_get_selected(self->temper_lists->pdata[side])
             : ST_TEMPER_BOLD;
}

static StPlaytestSettings
settings_of(StPlaytestPanel *self)
{
  return (StPlaytestSettings){.games = (guint)gtk_spin_button_get_value(self->games),
                              .seed = (guint64)gtk_spin_button_get_value(self->seed)};
}

/* NULL if the form asks for what cannot be played, which it then says. */
static StExperiment *
dup_experiment(StPlaytestPanel *self)
{
  const StSweepChoice *number = chosen_number(self);
  g_autofree StTemper *tempers = g_new(StTemper, self->temper_lists->len);
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < self->temper_lists->len; i++)
    tempers[i] = temper_of(self, i);

  StExperimentPlan plan = {gtk_drop_down_get_selected(self->kind),
                           st_scenario_chooser_get_scenario(self->scenarios),
                           st_lab_get_rules(self->lab),
                           st_lab_get_other(self->lab),
                           number ? number->name : "",
                           number ? number->label : NULL,
                           gtk_editable_get_text(GTK_EDITABLE(self->values)),
                           settings_of(self),
                           st_scenario_chooser_get_scenario(self->rivals),
                           .afresh = gtk_check_button_get_active(self->afresh) &&
                                     gtk_widget_get_visible(GTK_WIDGET(self->afresh))};

  plan.settings.tempers = (StTempers){tempers, self->temper_lists->len};
  if (plan.kind == ST_EXPERIMENT_PLAYTEST)
    plan.settings.extra_games = st_playtest_usual_extra_games(&plan.settings);

  gboolean whole = plan.scenario && (plan.rival || plan.kind != ST_EXPERIMENT_RIVAL);
  StExperiment *experiment =
      whole && st_lab_is_valid(self->lab) ? st_experiment_new(&plan, &error) : NULL;

  st_label_show_text(self->obstacle, error ? error->message : NULL);
  gtk_widget_set_sensitive(self->start, experiment != NULL);
  return experiment;
}

static void
check(StPlaytestPanel *self)
{
  StExperiment *experiment = self->updating ? NULL : dup_experiment(self);

  g_clear_pointer(&experiment, st_experiment_unref);
}

static void
on_number_chosen(StPlaytestPanel *self)
{
  if (!self->updating && chosen_number(self))
    gtk_editable_set_text(GTK_EDITABLE(self->values), chosen_number(self)->values);
  check(self);
}

static void
list_numbers(StPlaytestPanel *self)
{
  g_autofree char *chosen = chosen_number(self) ? g_strdup(chosen_number(self)->name) : NULL;
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  guint selected = GTK_INVALID_LIST_POSITION;

  g_clear_pointer(&self->choices, g_array_unref);
  self->choices = st_sweep_choices_dup(st_lab_get_rules(self->lab));

  const StScenario *scenario = st_scenario_chooser_get_scenario(self->scenarios);
  guint first_of_rules = scenario ? st_sweep_choices_add_scenario(self->choices, scenario) : 0;

  for (guint i = 0; i < self->choices->len; i++) {
    const StSweepChoice *choice = &g_array_index(self->choices, StSweepChoice, i);

    selected = g_strcmp0(choice->name, chosen) == 0 ? i : selected;
    g_ptr_array_add(labels, choice->label);
  }
  self->updating = TRUE;
  st_drop_down_set_items(self->number, (const char *const *)labels->pdata, labels->len,
                         selected < labels->len ? selected : first_of_rules);
  self->updating = FALSE;
  if (selected == GTK_INVALID_LIST_POSITION)
    on_number_chosen(self);
}

static gboolean
differ(const StRuleset *first, const StRuleset *second)
{
  for (const StNode *a = first->tree->node.first, *b = second->tree->node.first; a || b;
       a = a->next, b = b->next)
    if (!a || !b || st_node_compare(a, b) != 0)
      return TRUE;
  return FALSE;
}

/* Proposals say for themselves whether they still fit. */
static const char *
staleness(StPlaytestPanel *self)
{
  const StExperiment *shown = self->shown;
  const StScenario *scenario = st_scenario_chooser_get_scenario(self->scenarios);

  if (!shown || !shown->scenario)
    return NULL;
  if (differ(shown->rules, st_lab_get_rules(self->lab)))
    return _("The rules have changed since these games were played.");
  if (scenario && !shown->balance &&
      !st_scenarios_are_alike(st_experiment_original(shown), scenario))
    return _("The scenario has changed since these games were played.");
  return NULL;
}

static void
update(StPlaytestPanel *self)
{
  StExperimentKind kind = gtk_drop_down_get_selected(self->kind);
  GtkWidget *of_sweep[] = {self->number_label, GTK_WIDGET(self->number), self->values_label,
                           self->values};
  gboolean can_free = FALSE;

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  for (guint i = 0; i < G_N_ELEMENTS(of_sweep); i++)
    gtk_widget_set_visible(of_sweep[i], kind == ST_EXPERIMENT_SWEEP);
  if (kind == ST_EXPERIMENT_SWEEP)
    list_numbers(self);
  gtk_widget_set_visible(self->rivals_label, kind == ST_EXPERIMENT_RIVAL);
  gtk_widget_set_visible(GTK_WIDGET(self->rivals), kind == ST_EXPERIMENT_RIVAL);
  ST_EACH(const StSide, side, st_scenario_chooser_get_scenario(self->scenarios), st_side_element)
    can_free |= st_side_has_setup_to_free(side);
  gtk_widget_set_visible(GTK_WIDGET(self->afresh), can_free);
  st_label_show_text(self->stale, staleness(self));
  check(self);
}

/* To tell 5 points apart takes more games than a first look does, so each has its own number. */
static void
on_kind_chosen(StPlaytestPanel *self)
{
  gboolean balancing = gtk_drop_down_get_selected(self->kind) == ST_EXPERIMENT_BALANCE;
  double games = gtk_spin_button_get_value(self->games);

  if (balancing != self->balancing) {
    gtk_spin_button_set_range(self->games, balancing ? ST_LEAST_BALANCE_GAMES : 1,
                              ST_MAX_BALANCE_GAMES);
    gtk_spin_button_set_value(self->games, self->other_games);
    self->other_games = games;
    self->balancing = balancing;
  }
  update(self);
}

static GtkWidget *
temper_list_new(const StSide *side, StTemper temper)
{
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *name = g_strdup_printf(_("Temper of %s"), st_node_name(side));
  GtkDropDown *list = g_object_new(GTK_TYPE_DROP_DOWN, "hexpand", TRUE, "tooltip-text", name, NULL);

  for (StTemper each = 0; each < ST_N_TEMPERS; each++)
    g_ptr_array_add(items, g_strdup_printf(_("%s: %s"), st_temper_name(each), st_node_name(side)));
  st_drop_down_make_narrow(list);
  st_drop_down_set_items(list, (const char *const *)items->pdata, items->len, temper);
  st_set_accessible_label(list, name);
  return GTK_WIDGET(list);
}

static void
on_scenario_changed(StPlaytestPanel *self)
{
  GPtrArray *lists = g_ptr_array_new();

  ST_EACH(const StSide, side, st_scenario_chooser_get_scenario(self->scenarios), st_side_element)
    g_ptr_array_add(lists, temper_list_new(side, temper_of(self, lists->len)));
  st_widget_remove_children(GTK_WIDGET(self->tempers));
  g_ptr_array_unref(self->temper_lists);
  self->temper_lists = lists;
  for (int i = 0; i < (int)lists->len; i++)
    gtk_grid_attach(self->tempers, lists->pdata[i], i % 2, i / 2, 1, 1);
  update(self);
}

static void
free_playing(gpointer data)
{
  Playing *playing = data;

  st_experiment_unref(playing->experiment);
  g_clear_object(&playing->subject);
  g_clear_error(&playing->not_kept);
  g_free(playing);
}

static gboolean
play(gpointer data, StProgress *progress, GError **error)
{
  Playing *playing = data;

  if (!st_experiment_play(playing->experiment, progress, error))
    return FALSE;
  st_experiment_keep(playing->experiment, &playing->not_kept);
  return TRUE;
}

static void
on_played(GtkWidget *widget, gpointer data)
{
  StPlaytestPanel *self = ST_PLAYTEST_PANEL(widget);
  const Playing *playing = data;

  g_clear_pointer(&self->shown, st_experiment_unref);
  self->shown = st_experiment_ref(playing->experiment);
  adw_bin_set_child(self->results, st_playtest_results_new(self->shown, playing->subject));
  update(self);
  if (playing->not_kept) {
    g_autofree char *text =
        g_strdup_printf(_("This run could not be kept. %s"), playing->not_kept->message);

    st_widget_toast(widget, text);
  }
}

/* Takes the experiment. */
static void
start(StPlaytestPanel *self, StExperiment *experiment, const char *title, const char *failure)
{
  Playing *playing = g_new0(Playing, 1);

  playing->experiment = experiment;
  g_set_object(&playing->subject, st_scenario_chooser_get_page(self->scenarios));
  st_job_start(GTK_WIDGET(self), &(StJob){title, failure, play, on_played, playing, free_playing});
}

static void
run(StPlaytestPanel *self)
{
  st_lab_flush(self->lab);

  StExperiment *experiment = st_fields_finish(GTK_WIDGET(self)) ? dup_experiment(self) : NULL;

  if (experiment)
    start(self, experiment, self->balancing ? _("Trying Changes") : _("Playing the Games"),
          _("Could Not Play the Games"));
}

static void
balance(GtkWidget *widget, const char *action, GVariant *value)
{
  gtk_drop_down_set_selected(ST_PLAYTEST_PANEL(widget)->kind, ST_EXPERIMENT_BALANCE);
  run(ST_PLAYTEST_PANEL(widget));
}

static void
on_runs_chosen(GtkWidget *widget, const char *const *ids)
{
  start(ST_PLAYTEST_PANEL(widget),
        st_experiment_new(&(StExperimentPlan){ST_EXPERIMENT_KEPT, .sources = ids}, NULL),
        _("Opening"), _("Could Not Show the Runs"));
}

static void
choose_runs(StPlaytestPanel *self)
{
  st_runs_dialog_present(GTK_WIDGET(self), on_runs_chosen);
}

static void
on_games_chosen(GObject *object, const char *const *paths)
{
  StPlaytestPanel *self = ST_PLAYTEST_PANEL(object);
  StExperimentPlan plan = {ST_EXPERIMENT_SUMMARY, .settings = settings_of(self), .sources = paths};

  start(self, st_experiment_new(&plan, NULL), _("Summing Up the Games"),
        _("Could Not Sum Up the Games"));
}

static void
choose_games(StPlaytestPanel *self)
{
  if (st_fields_finish(GTK_WIDGET(self)))
    st_choose_files_to_open(GTK_WIDGET(self), _("Open Games to Sum Up"), on_games_chosen, self);
}

GtkWidget *
st_playtest_panel_new(StLab *lab)
{
  StPlaytestPanel *self = g_object_new(ST_TYPE_PLAYTEST_PANEL, NULL);

  self->lab = g_object_ref(lab);
  ST_CONNECT(lab, "changed", update, self);
  g_signal_connect(self, "map", G_CALLBACK(update), NULL);
  return GTK_WIDGET(self);
}

void
st_playtest_panel_set_subject(StPlaytestPanel *self, StPage *subject)
{
  st_scenario_chooser_set_page(self->scenarios, subject);
}

static void
st_playtest_panel_finalize(GObject *object)
{
  StPlaytestPanel *self = ST_PLAYTEST_PANEL(object);

  g_object_unref(self->lab);
  g_ptr_array_unref(self->temper_lists);
  g_clear_pointer(&self->choices, g_array_unref);
  g_clear_pointer(&self->shown, st_experiment_unref);
  G_OBJECT_CLASS(st_playtest_panel_parent_class)->finalize(object);
}

static void
st_playtest_panel_class_init(StPlaytestPanelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_playtest_panel_finalize;
  g_type_ensure(ST_TYPE_SCENARIO_CHOOSER);
  ST_SET_TEMPLATE(class, "playtest-panel.ui");
  ST_BIND_CHILDREN(class, StPlaytestPanel, scenarios, kind, number, number_label, values_label,
                   values, start, stale, games, seed, tempers, obstacle, caveat, results, rivals,
                   rivals_label, afresh);
  ST_BIND_CALLBACKS(class, on_scenario_changed, on_kind_chosen, on_number_chosen, check, run,
                    choose_runs, choose_games);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "playtest.balance", NULL, balance);
}

static void
st_playtest_panel_init(StPlaytestPanel *self)
{
  g_autoptr(GtkExpression) text =
      gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");

  self->temper_lists = g_ptr_array_new();
  self->other_games = ST_USUAL_BALANCE_GAMES;
  gtk_widget_init_template(GTK_WIDGET(self));
  st_scenario_chooser_make_second(self->rivals, _("The other scenario"));
  gtk_drop_down_set_expression(self->number, text);
  st_drop_down_make_narrow(self->number);
  st_field_attach_spin(self->games, NULL);
  st_field_attach_spin(self->seed, NULL);
  gtk_label_set_text(self->caveat, st_playtest_caveat());
}
