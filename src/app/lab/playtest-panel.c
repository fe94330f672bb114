#include "app/lab/playtest-panel.h"

#include "app/kit/fields.h"
#include "app/kit/job.h"
#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/lab/playtest-results.h"
#include "app/lab/scenario-chooser.h"
#include "lab/rule-experiment.h"
#include "lab/sweep-choices.h"

#include <glib/gi18n.h>

struct _StPlaytestPanel {
  AdwBin parent_instance;
  StLab *lab;
  StScenarioChooser *scenarios;
  GtkDropDown *kind, *number;
  GtkWidget *number_label, *values_label, *values, *start, *stale;
  GtkSpinButton *games, *seed;
  GtkGrid *tempers;
  GtkLabel *obstacle, *caveat;
  AdwBin *results;
  GArray *choices; /* of StSweepChoice, behind `number` */
  GPtrArray *temper_lists;
  StExperiment *shown;
  gboolean updating;
};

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
                           .settings = {.games = (guint)gtk_spin_button_get_value(self->games),
                                        .seed = (guint64)gtk_spin_button_get_value(self->seed),
                                        .tempers = {tempers, self->temper_lists->len}}};
  StExperiment *experiment =
      plan.scenario && st_lab_is_valid(self->lab) ? st_experiment_new(&plan, &error) : NULL;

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
  for (guint i = 0; i < self->choices->len; i++) {
    const StSweepChoice *choice = &g_array_index(self->choices, StSweepChoice, i);

    selected = g_strcmp0(choice->name, chosen) == 0 ? i : selected;
    g_ptr_array_add(labels, choice->label);
  }
  self->updating = TRUE;
  st_drop_down_set_items(self->number, (const char *const *)labels->pdata, labels->len,
                         selected < labels->len ? selected : 0);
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

static void
update(StPlaytestPanel *self)
{
  gboolean sweep = gtk_drop_down_get_selected(self->kind) == ST_EXPERIMENT_SWEEP;
  GtkWidget *of_sweep[] = {self->number_label, GTK_WIDGET(self->number), self->values_label,
                           self->values};

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  for (guint i = 0; i < G_N_ELEMENTS(of_sweep); i++)
    gtk_widget_set_visible(of_sweep[i], sweep);
  if (sweep)
    list_numbers(self);
  gtk_widget_set_visible(self->stale,
                         self->shown && differ(self->shown->rules, st_lab_get_rules(self->lab)));
  check(self);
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
  check(self);
}

static gboolean
play(gpointer experiment, StProgress *progress, GError **error)
{
  return st_experiment_play(experiment, progress, error);
}

static void
on_played(GtkWidget *widget, gpointer experiment)
{
  StPlaytestPanel *self = ST_PLAYTEST_PANEL(widget);

  g_clear_pointer(&self->shown, st_experiment_unref);
  self->shown = st_experiment_ref(experiment);
  adw_bin_set_child(self->results, st_playtest_results_new(experiment));
  update(self);
}

static void
run(StPlaytestPanel *self)
{
  st_lab_flush(self->lab);

  StExperiment *experiment = st_fields_finish(GTK_WIDGET(self)) ? dup_experiment(self) : NULL;

  if (experiment)
    st_job_start(GTK_WIDGET(self),
                 &(StJob){_("Playing the Games"), _("Could Not Play the Games"), play, on_played,
                          experiment, (GDestroyNotify)st_experiment_unref});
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
                   values, start, stale, games, seed, tempers, obstacle, caveat, results);
  ST_BIND_CALLBACKS(class, on_scenario_changed, update, on_number_chosen, check, run);
}

static void
st_playtest_panel_init(StPlaytestPanel *self)
{
  g_autoptr(GtkExpression) text =
      gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");

  self->temper_lists = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drop_down_set_expression(self->number, text);
  st_drop_down_make_narrow(self->number);
  st_field_attach_spin(self->games, NULL);
  st_field_attach_spin(self->seed, NULL);
  gtk_label_set_text(self->caveat, st_playtest_caveat());
}
