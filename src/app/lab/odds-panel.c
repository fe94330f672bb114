#include "app/lab/odds-panel.h"

#include "app/kit/chart-view.h"
#include "app/kit/dialogs.h"
#include "app/kit/fields.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "checks/check.h"
#include "lab/rule-changes.h"
#include "lab/rule-charts.h"
#include "lab/rule-remarks.h"
#include "rules/traits.h"

#include <glib/gi18n.h>

enum {
  LEAST_QUALITY = 3,
  MELEE_WIDTH = 400,
  MOST_ALARMS = 2 /* more would push the odds off a small screen */
};

struct _StOddsPanel {
  AdwBin parent_instance;
  StLab *lab;
  GtkBox *alarms, *remarks;
  GtkWidget *sections, *fire, *rout, *scatter, *melee;
  GtkDropDown *outcome, *quality, *rows, *firer, *cover, *nation, *survivor;
  GtkSpinButton *distance;
  GtkWidget *views[ST_N_RULE_CHARTS][2], *gaps[ST_N_RULE_CHARTS][2];
  GPtrArray *firers, *nations; /* the ids behind those two lists */
  gboolean updating, working, outdated;
};

G_DEFINE_FINAL_TYPE(StOddsPanel, st_odds_panel, ADW_TYPE_BIN)

/* The other rules come first, as in "before and after". */
typedef struct {
  StRuleset *rules[2];
  StRuleChartOptions options;
  StChart *charts[ST_N_RULE_CHARTS][2];
  StRemarks *remarks; /* NULL if the other rules have errors */
} Answer;

static void ask(StOddsPanel *self);

static void
free_answer(gpointer data)
{
  Answer *answer = data;

  for (guint side = 0; side < 2; side++) {
    st_ruleset_unref(answer->rules[side]);
    for (guint kind = 0; kind < ST_N_RULE_CHARTS; kind++)
      g_clear_pointer(&answer->charts[kind][side], st_chart_free);
  }
  g_clear_pointer(&answer->remarks, g_array_unref);
  g_free(answer);
}

static const char *
title_of(const Answer *answer, guint side)
{
  if (g_str_equal(st_ruleset_title(answer->rules[0]), st_ruleset_title(answer->rules[1])))
    return side == 0 ? _("The other rules") : _("These rules");
  return st_ruleset_title(answer->rules[side]);
}

static void
work_out(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Answer *answer = data;
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_rules(answer->rules[0], problems);
  if (st_problems_count(problems, ST_ERROR) == 0)
    answer->remarks = st_rules_remarks(answer->rules[1], answer->rules[0]);
  for (StRuleChart kind = 0; answer->remarks && kind < ST_N_RULE_CHARTS; kind++)
    for (guint side = 0; side < 2; side++)
      answer->charts[kind][side] =
          st_rule_chart_new(kind, answer->rules[side], answer->rules[!side], &answer->options,
                            title_of(answer, side));
  g_task_return_boolean(task, TRUE);
}

static void
add_remark(GtkBox *box, StRemarkKind kind, const char *text)
{
  static const char *const icons[] = {"dialog-warning-symbolic", "object-select-symbolic",
                                      "dialog-information-symbolic"};
  static const char *const styles[] = {"alarm", "equivalence", "change"};
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_widget_add_css_class(row, styles[kind]);
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_IMAGE, "icon-name", icons[kind], "valign", GTK_ALIGN_START,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, "hexpand", TRUE, NULL));
  gtk_box_append(box, row);
  gtk_widget_set_visible(GTK_WIDGET(box), TRUE);
}

/* With no remarks, the last charts stay, dimmed, so that the page does not jump. */
static void
show_remarks(StOddsPanel *self, const StRemarks *remarks, const char *reason)
{
  st_widget_remove_children(GTK_WIDGET(self->alarms));
  st_widget_remove_children(GTK_WIDGET(self->remarks));
  gtk_widget_set_visible(GTK_WIDGET(self->alarms), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->remarks), FALSE);
  gtk_widget_set_sensitive(self->sections, remarks != NULL);
  gtk_widget_set_opacity(self->sections, remarks ? 1 : 0.35);
  if (!remarks)
    add_remark(self->alarms, ST_REMARK_ALARM, reason);
  for (guint i = 0; remarks && i < remarks->len; i++) {
    const StRemark *remark = &g_array_index(remarks, StRemark, i);

    add_remark(remark->kind == ST_REMARK_ALARM && i < MOST_ALARMS ? self->alarms : self->remarks,
               remark->kind, remark->text);
  }
}

static void
on_worked_out(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(StOddsPanel) self = data;
  Answer *answer = g_task_get_task_data(G_TASK(result));

  self->working = FALSE;
  if (!gtk_widget_get_root(GTK_WIDGET(self)))
    return;
  if (self->outdated) {
    ask(self);
    return;
  }
  show_remarks(self, answer->remarks, _("The rules to compare with have errors. Choose others."));
  for (guint kind = 0; answer->remarks && kind < ST_N_RULE_CHARTS; kind++) {
    for (guint side = 0; side < 2; side++) {
      g_autofree char *gap = g_strdup_printf(_("“%s” has no artillery."), title_of(answer, side));

      gtk_label_set_text(GTK_LABEL(self->gaps[kind][side]), gap);
      gtk_widget_set_visible(self->gaps[kind][side], !answer->charts[kind][side]);
      st_chart_view_set_chart(ST_CHART_VIEW(self->views[kind][side]),
                              g_steal_pointer(&answer->charts[kind][side]));
    }
  }
}

static void
show_changes(StOddsPanel *self)
{
  g_autofree char *notes =
      st_rules_dup_change_notes(st_lab_get_other(self->lab), st_lab_get_rules(self->lab));

  st_show_text_to_copy(GTK_WIDGET(self), _("What Changed"), notes);
}

static void
ask(StOddsPanel *self)
{
  if (self->updating || !self->lab)
    return;
  self->outdated = self->working;
  if (!st_lab_is_valid(self->lab))
    show_remarks(self, NULL, _("These rules have errors. Fix them to see the odds."));
  if (self->working || !st_lab_is_valid(self->lab))
    return;

  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_worked_out, g_object_ref(self));
  Answer answer = {
      {st_ruleset_ref(st_lab_get_other(self->lab)), st_ruleset_ref(st_lab_get_rules(self->lab))},
      .options = {.at_least = ST_PINNED + gtk_drop_down_get_selected(self->outcome),
                  .quality = LEAST_QUALITY + (int)gtk_drop_down_get_selected(self->quality),
                  .by_type = gtk_drop_down_get_selected(self->rows) == 1,
                  .firer = st_drop_down_chosen(self->firer, self->firers),
                  .cover = (int)gtk_drop_down_get_selected(self->cover),
                  .distance = gtk_spin_button_get_value(self->distance),
                  .nation = st_drop_down_chosen(self->nation, self->nations),
                  .survivor = (int)gtk_drop_down_get_selected(self->survivor)}};

  self->working = TRUE;
  g_task_set_task_data(task, g_memdup2(&answer, sizeof answer), free_answer);
  g_task_run_in_thread(task, work_out);
}

/* Lists the children of `parent`, and keeps the chosen one. */
static void
list_entries(GtkDropDown *list, GPtrArray *ids, gconstpointer parent, const StElement *element)
{
  StId chosen = st_drop_down_chosen(list, ids);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint selected = 0;

  g_ptr_array_set_size(ids, 0);
  ST_EACH(const StNode, entry, parent, *element) {
    selected = st_node_id(entry) == chosen ? ids->len : selected;
    g_ptr_array_add(ids, (gpointer)st_node_id(entry));
    g_ptr_array_add(names, (gpointer)(element == &st_nation_element ? st_node_id(entry)
                                                                    : st_rules_entry_name(entry)));
  }
  st_drop_down_set_items(list, (const char *const *)names->pdata, names->len, selected);
  gtk_widget_set_visible(GTK_WIDGET(list), ids->len > 0);
}

static void
update(StOddsPanel *self)
{
  const StRuleset *rules = st_lab_get_rules(self->lab), *other = st_lab_get_other(self->lab);
  const StRuleset *by_nation = st_node_child(rules->barrage, &st_nation_element) ? rules : other;

  self->updating = TRUE;
  list_entries(self->firer, self->firers, rules->tree, &st_unit_type_element);
  list_entries(self->nation, self->nations, by_nation->barrage, &st_nation_element);
  gtk_widget_set_visible(GTK_WIDGET(self->rows),
                         st_rules_read(rules, ST_ROUTINE_FIRE, ST_FACT_FIREPOWER) &&
                             st_rules_read(other, ST_ROUTINE_FIRE, ST_FACT_FIREPOWER));
  self->updating = FALSE;
  ask(self);
}

static void
add_views(StOddsPanel *self, StRuleChart kind, GtkWidget *pair)
{
  for (guint side = 0; side < 2; side++) {
    GtkWidget *place = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->views[kind][side] = st_chart_view_new(NULL);
    self->gaps[kind][side] = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "wrap", TRUE,
                                          "margin-top", 24, "margin-bottom", 24, NULL);
    gtk_box_append(GTK_BOX(place), self->views[kind][side]);
    gtk_box_append(GTK_BOX(place), self->gaps[kind][side]);
    if (GTK_IS_BOX(pair)) {
      gtk_box_append(GTK_BOX(pair), place);
    } else {
      gtk_widget_set_size_request(place, MELEE_WIDTH, -1);
      gtk_flow_box_append(GTK_FLOW_BOX(pair), place);
      gtk_widget_set_focusable(gtk_widget_get_parent(place), FALSE);
    }
  }
}

GtkWidget *
st_odds_panel_new(StLab *lab, GtkBox *alarms)
{
  StOddsPanel *self = g_object_new(ST_TYPE_ODDS_PANEL, NULL);

  self->lab = g_object_ref(lab);
  self->alarms = alarms;
  ST_CONNECT(lab, "changed", update, self);
  update(self);
  return GTK_WIDGET(self);
}

static void
st_odds_panel_finalize(GObject *object)
{
  StOddsPanel *self = ST_ODDS_PANEL(object);

  g_object_unref(self->lab);
  g_ptr_array_unref(self->firers);
  g_ptr_array_unref(self->nations);
  G_OBJECT_CLASS(st_odds_panel_parent_class)->finalize(object);
}

static void
st_odds_panel_class_init(StOddsPanelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_odds_panel_finalize;
  ST_SET_TEMPLATE(class, "odds-panel.ui");
  ST_BIND_CHILDREN(class, StOddsPanel, remarks, sections, fire, rout, scatter, melee, outcome,
                   quality, rows, firer, cover, nation, survivor, distance);
  ST_BIND_CALLBACKS(class, ask, show_changes);
}

static void
st_odds_panel_init(StOddsPanel *self)
{
  self->firers = g_ptr_array_new();
  self->nations = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  st_field_attach_spin(self->distance, NULL);
  st_drop_down_make_narrow(self->firer);
  st_drop_down_make_narrow(self->nation);
  add_views(self, ST_RULE_CHART_FIRE, self->fire);
  add_views(self, ST_RULE_CHART_ROUT, self->rout);
  add_views(self, ST_RULE_CHART_SCATTER, self->scatter);
  add_views(self, ST_RULE_CHART_MELEE, self->melee);
}
