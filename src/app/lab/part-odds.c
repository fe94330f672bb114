#include "app/lab/part-odds.h"

#include "app/kit/chart-view.h"
#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/lab/choice-list.h"
#include "base/arrays.h"
#include "lab/procedure-charts.h"
#include "procedures/wording.h"

#include <glib/gi18n.h>

struct _StPartOdds {
  AdwBin parent_instance;
  StOpenPart *part;
  GtkLabel *title, *notes;
  GtkWidget *answer, *by_row, *given_title;
  GtkDropDown *show, *by;
  StChartView *trend, *spread;
  GtkGrid *facts;

  StChartQuestion question; /* as the designer has chosen */
  guint serial;
  StProcedureCharts *charts; /* the last answer, whose charts the views have taken */
  char *listed;              /* the facts that have a row */
  GCancellable *working;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(StPartOdds, st_part_odds, ADW_TYPE_BIN)

typedef struct {
  StRuleset *rules, *other;
  StChartQuestion question;
} Work;

static void ask(StPartOdds *self);

static GHashTable *
given_new(void)
{
  return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

static void
free_work(gpointer data)
{
  Work *work = data;

  st_ruleset_unref(work->rules);
  st_ruleset_unref(work->other);
  g_hash_table_unref(work->question.given);
  g_free(work);
}

static void
work_out(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  g_task_return_pointer(
      task, st_procedure_charts_new(work->rules, work->other, &work->question, cancellable),
      (GDestroyNotify)st_procedure_charts_free);
}

static const StChartFact *
fact_of(StPartOdds *self, gpointer control)
{
  return &g_array_index(self->charts->facts, StChartFact,
                        GPOINTER_TO_UINT(g_object_get_data(control, "fact")));
}

/* What is on show stays on show, though the new facts might favour something else. */
static void
keep_choices(StPartOdds *self)
{
  guint show = gtk_drop_down_get_selected(self->show), by = gtk_drop_down_get_selected(self->by);

  if (show < self->charts->shows->len)
    self->question.show = g_intern_string(g_array_index(self->charts->shows, StOffer, show).text);
  if (by < self->charts->facts->len)
    self->question.by = g_array_index(self->charts->facts, StChartFact, by).id;
}

static void
on_chosen(StPartOdds *self)
{
  if (self->updating || !self->charts)
    return;
  keep_choices(self);
  ask(self);
}

static void
on_given(StPartOdds *self, GParamSpec *property, GtkWidget *control)
{
  if (self->updating)
    return;

  const StChartFact *fact = fact_of(self, control);
  guint chosen =
      GTK_IS_DROP_DOWN(control) ? gtk_drop_down_get_selected(GTK_DROP_DOWN(control)) : G_MAXUINT;
  const char *text = chosen < fact->values->len ? g_array_index(fact->values, StOffer, chosen).text
                     : GTK_IS_ENTRY(control)    ? gtk_editable_get_text(GTK_EDITABLE(control))
                                                : "";
  gboolean is_usual = GTK_IS_ENTRY(control) && !*text,
           is_sound = is_usual || st_chart_fact_takes(fact->type, text);

  st_widget_set_error(control, is_sound ? NULL
                               : fact->type == ST_TYPE_LENGTH
                                   ? _("Type a length, such as 120 m, 12 cm or 8 in.")
                                   : _("Type a number, or 1 for yes."));
  if (is_usual)
    g_hash_table_remove(self->question.given, fact->id);
  else if (is_sound)
    g_hash_table_insert(self->question.given, (gpointer)fact->id, g_strdup(text));
  on_chosen(self);
}

static void
add_fact_row(StPartOdds *self, const StChartFact *fact, guint index)
{
  gboolean is_typed = fact->type == ST_TYPE_NUMBER || fact->type == ST_TYPE_LENGTH;
  const char *given = g_hash_table_lookup(self->question.given, fact->id);
  GtkWidget *label = st_wrapped_label_new(fact->label);
  GtkWidget *control = is_typed ? g_object_new(GTK_TYPE_ENTRY, "text", given ? given : "",
                                               "width-chars", 16, "enable-undo", FALSE, NULL)
                                : g_object_new(GTK_TYPE_DROP_DOWN, NULL);

  if (!is_typed)
    st_drop_down_make_narrow(GTK_DROP_DOWN(control));
  gtk_widget_set_hexpand(label, TRUE);
  g_object_set_data(G_OBJECT(control), "fact", GUINT_TO_POINTER(index));
  st_set_accessible_label(control, fact->label);
  ST_CONNECT(control, is_typed ? "notify::text" : "notify::selected", on_given, self);
  gtk_grid_attach(self->facts, label, 0, (int)index, 1, 1);
  gtk_grid_attach(self->facts, control, 1, (int)index, 1, 1);
}

/* Rows stay while the facts do, since one of them may have the keyboard's focus. */
static void
show_facts(StPartOdds *self)
{
  const GArray *facts = self->charts->facts;
  g_autoptr(GArray) choices = st_offers_new();
  g_autofree char *old = self->listed;
  GString *listed = g_string_new(NULL);

  for (ST_ITEMS(const StChartFact, fact, facts)) {
    st_offers_add(choices, fact->id, fact->label);
    g_string_append_printf(listed, "%s %s %d;", fact->id, fact->label, fact->type);
  }
  self->listed = g_string_free(listed, FALSE);
  st_drop_down_set_choices(self->by, choices, self->charts->by);
  if (g_strcmp0(old, self->listed) != 0)
    st_widget_remove_children(GTK_WIDGET(self->facts));
  for (guint i = 0; i < facts->len; i++) {
    const StChartFact *fact = &g_array_index(facts, StChartFact, i);

    if (!gtk_grid_get_child_at(self->facts, 1, (int)i))
      add_fact_row(self, fact, i);

    GtkWidget *control = gtk_grid_get_child_at(self->facts, 1, (int)i);

    if (GTK_IS_ENTRY(control))
      gtk_entry_set_placeholder_text(GTK_ENTRY(control), fact->value);
    else
      st_drop_down_set_choices(GTK_DROP_DOWN(control), fact->values,
                               (guint)MAX(st_offers_find(fact->values, fact->value), 0));
    gtk_widget_set_visible(control, i != self->charts->by);
    gtk_widget_set_visible(gtk_grid_get_child_at(self->facts, 0, (int)i), i != self->charts->by);
  }
  gtk_widget_set_visible(self->by_row, facts->len > 0);
  gtk_widget_set_visible(self->given_title, facts->len > 1);
}

/* The last charts stay, dimmed, so that the page does not jump with each mistake. */
static void
show_mistake(StPartOdds *self)
{
  gboolean has_alarm = !st_lab_is_valid(st_open_part_get_lab(self->part));

  st_label_show_text(self->notes,
                     has_alarm ? NULL : _("These rules have errors. Fix them to see the odds."));
  gtk_widget_set_sensitive(self->answer, FALSE);
  gtk_widget_set_opacity(self->answer, 0.35);
}

static void
on_worked_out(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(StPartOdds) self = data;
  StProcedureCharts *charts = g_task_propagate_pointer(G_TASK(result), NULL);

  if (!charts)
    return;
  g_clear_pointer(&self->charts, st_procedure_charts_free);
  self->charts = charts;
  if (!gtk_widget_get_root(GTK_WIDGET(self)))
    return;
  self->updating = TRUE;
  st_label_show_text(self->notes, charts->spread ? charts->notes->str
                                                 : _("Add a roll or an effect to see its odds."));
  gtk_widget_set_visible(self->answer, charts->spread != NULL);
  gtk_widget_set_sensitive(self->answer, TRUE);
  gtk_widget_set_opacity(self->answer, 1);
  st_drop_down_set_choices(self->show, charts->shows, charts->show);
  show_facts(self);
  st_chart_view_set_chart(self->trend, g_steal_pointer(&charts->trend));
  st_chart_view_set_chart(self->spread, g_steal_pointer(&charts->spread));
  self->updating = FALSE;
}

static void
copy_given(gpointer id, gpointer text, gpointer copy)
{
  g_hash_table_insert(copy, id, g_strdup(text));
}

static void
start_afresh(StPartOdds *self)
{
  self->serial = st_open_part_get_serial(self->part);
  self->question.show = self->question.by = NULL;
  g_hash_table_remove_all(self->question.given);
  st_chart_question_read(&self->question, st_open_part_take_suggestion(self->part));
  g_clear_pointer(&self->listed, g_free);
  gtk_widget_set_visible(self->answer, FALSE);
}

static void
ask(StPartOdds *self)
{
  gconstpointer part = st_open_part_get_typed_line(self->part, 0);
  const StProcedure *procedure = part ? st_part_user(part) : NULL;

  g_cancellable_cancel(self->working);
  g_clear_object(&self->working);
  if (self->serial != st_open_part_get_serial(self->part))
    start_afresh(self);
  if (!procedure)
    return;

  g_autofree char *title = g_strdup_printf(_("Odds of “%s”"), st_procedure_title(procedure));

  gtk_label_set_text(self->title, title);
  if (st_problems_count(st_open_part_get_typed_problems(self->part), ST_ERROR) > 0) {
    show_mistake(self);
    return;
  }
  self->working = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->working, on_worked_out, g_object_ref(self));
  Work work = {st_ruleset_ref(st_open_part_get_typed_rules(self->part)),
               st_ruleset_ref(st_lab_get_other(st_open_part_get_lab(self->part))),
               {procedure->id, self->question.show, self->question.by, given_new()}};

  g_hash_table_foreach(self->question.given, copy_given, work.question.given);
  g_task_set_task_data(task, g_memdup2(&work, sizeof work), free_work);
  g_task_run_in_thread(task, work_out);
}

GtkWidget *
st_part_odds_new(StOpenPart *part)
{
  StPartOdds *self = g_object_new(ST_TYPE_PART_ODDS, NULL);

  self->part = g_object_ref(part);
  ST_CONNECT(part, "typed", ask, self);
  return GTK_WIDGET(self);
}

static void
st_part_odds_finalize(GObject *object)
{
  StPartOdds *self = ST_PART_ODDS(object);

  g_object_unref(self->part);
  g_hash_table_unref(self->question.given);
  g_clear_pointer(&self->charts, st_procedure_charts_free);
  g_clear_object(&self->working);
  g_free(self->listed);
  G_OBJECT_CLASS(st_part_odds_parent_class)->finalize(object);
}

static void
st_part_odds_class_init(StPartOddsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_part_odds_finalize;
  g_type_ensure(ST_TYPE_CHART_VIEW);
  ST_SET_TEMPLATE(class, "part-odds.ui");
  ST_BIND_CHILDREN(class, StPartOdds, title, notes, answer, by_row, given_title, show, by, trend,
                   spread, facts);
  ST_BIND_CALLBACKS(class, on_chosen);
}

static void
st_part_odds_init(StPartOdds *self)
{
  self->question.given = given_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->show);
  st_drop_down_make_narrow(self->by);
}
