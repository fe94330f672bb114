#include "app/import/forces-dialog.h"

#include "app/import/forces-choices.h"
#include "app/kit/dialog-class.h"
#include "app/kit/fields.h"
#include "app/kit/problem-list.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "import/forces/preview.h"
#include "io/rules-file.h"

#include <glib/gi18n.h>

struct _StForcesDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  GtkDropDown *target, *rules, *table, *encoding;
  GtkCheckButton *updates;
  GtkSpinButton *header_line;
  GtkColumnView *preview;
  GtkStringList *rows;
  GtkListBox *problems;
  GtkStack *pages;
  GtkStackPage *columns_page, *matches_page;
  GtkLabel *summary, *unread;
  GtkColumnViewColumn *change_column;
  GtkWidget *problems_pane, *import, *rules_row, *table_row, *encoding_row;
  GtkBox *columns, *more_columns, *types, *sides, *headings;
  StForcesChoices choices;
  const char *guessed_encoding;
  StProblems *misreading; /* why the file cannot be in the chosen encoding */
  StScenarioMade made;
  StSession *session; /* of the scenario that the units may join, or NULL */
  guint listing;
};

G_DEFINE_FINAL_TYPE(StForcesDialog, st_forces_dialog, ADW_TYPE_WINDOW)

/* Those that spreadsheets save in. The guess is offered ahead of them. */
static const struct {
  const char *name, *scripts;
} encodings[] = {
    {"UTF-8", N_("Unicode")},
    {"WINDOWS-1252", N_("Western European")},
    {"WINDOWS-1250", N_("Central European")},
    {"WINDOWS-1251", N_("Cyrillic")},
    {"WINDOWS-1253", N_("Greek")},
    {"WINDOWS-1254", N_("Turkish")},
    {"WINDOWS-1255", N_("Hebrew")},
    {"WINDOWS-1256", N_("Arabic")},
    {"WINDOWS-1257", N_("Baltic")},
    {"MACINTOSH", N_("Western European")},
    {"IBM850", N_("Western European")},
    {"CP932", N_("Japanese")},
    {"GB18030", N_("Simplified Chinese")},
    {"BIG5", N_("Traditional Chinese")},
    {"CP949", N_("Korean")},
};

/* NULL for a new scenario. */
static StDocument *
get_target(StForcesDialog *self)
{
  return self->session && gtk_drop_down_get_selected(self->target) == 0
             ? st_session_get_document(self->session)
             : NULL;
}

/* The name of the rules for a new scenario. */
static const char *
get_chosen_rules(StForcesDialog *self)
{
  const char *name = st_shipped_rulesets[gtk_drop_down_get_selected(self->rules)];

  return name ? name : ST_NO_RULESET;
}

static StForcesPlan *
make_plan(StForcesDialog *self)
{
  const StDocument *into = get_target(self);

  self->choices.rules = into ? into->rules : st_shipped_ruleset(get_chosen_rules(self));
  return st_forces_plan_new(self->choices.sheet, into ? into->scenario : NULL, self->choices.rules);
}

static char *
dup_summary(StForcesDialog *self, const StForcesPlan *plan)
{
  g_autofree char *summary = st_forces_plan_dup_summary(plan);
  g_auto(GStrv) lines = g_strsplit(summary, "\n", -1);
  g_autofree char *sides = g_strjoinv(" · ", lines);
  const char *name = self->choices.sheet->csv->encoding;
  g_autofree char *encoding =
      gtk_widget_get_visible(self->encoding_row) ? g_strdup_printf(_("Read as %s"), name) : NULL;

  return g_strjoin(" · ", *sides ? sides : _("No units"), encoding, NULL);
}

static gboolean
meets_old_counters(const StForcesPlan *plan)
{
  for (ST_POINTERS(const StPiece, piece, plan->counters))
    if (!st_forces_plan_adds(plan, piece))
      return TRUE;
  return plan->n_sightings > 0;
}

static void
show_unread(StForcesDialog *self)
{
  g_autofree char *unread = st_spreadsheet_dup_unread(self->choices.sheet);
  g_autofree char *text = unread ? g_strdup_printf(_("Columns left out: %s"), unread) : NULL;

  gtk_label_set_text(self->unread, text ? text : "");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->unread), text);
  gtk_widget_set_visible(GTK_WIDGET(self->unread), text != NULL);
}

static gboolean
has_doubtful_heading(const StForcesPlan *plan)
{
  for (ST_POINTERS(const StForcesMatch, match, plan->headings))
    if (match->is_guess)
      return TRUE;
  return FALSE;
}

static void
show_plan(gpointer data, gboolean list_again)
{
  StForcesDialog *self = data;
  g_autoptr(StForcesPlan) plan = make_plan(self);
  g_auto(GStrv) rows = st_forces_plan_dup_preview(plan, self->choices.rules);
  g_autofree char *summary = dup_summary(self, plan);
  const StProblems *problems = self->misreading->len > 0 ? self->misreading : plan->problems;

  if (list_again)
    st_forces_choices_list_matches(&self->choices, plan);
  st_forces_choices_update(&self->choices, plan);
  gtk_string_list_splice(self->rows, 0, g_list_model_get_n_items(G_LIST_MODEL(self->rows)),
                         (const char *const *)rows);
  gtk_label_set_text(self->summary, summary);
  st_problem_list_fill(self->problems, problems, TRUE);
  gtk_stack_page_set_needs_attention(self->columns_page, plan->needs_columns);
  gtk_stack_page_set_needs_attention(self->matches_page, st_forces_plan_find_unknown_type(plan) ||
                                                             has_doubtful_heading(plan));
  show_unread(self);
  gtk_column_view_column_set_visible(self->change_column, meets_old_counters(plan));
  gtk_widget_set_visible(GTK_WIDGET(self->updates),
                         get_target(self) &&
                             (meets_old_counters(plan) || self->choices.sheet->only_adds));
  gtk_widget_set_visible(self->rules_row, !get_target(self));
  gtk_widget_set_visible(self->problems_pane, problems->len > 0);
  gtk_widget_set_sensitive(self->import, st_problems_count(problems, ST_ERROR) == 0);
}

static void
on_target_chosen(StForcesDialog *self)
{
  st_spreadsheet_forget_matches(self->choices.sheet);
  show_plan(self, TRUE);
}

static gboolean
list_anew(gpointer data)
{
  StForcesDialog *self = data;

  g_clear_handle_id(&self->listing, g_source_remove);
  st_forces_choices_list_columns(&self->choices);
  show_plan(self, TRUE);
  return G_SOURCE_REMOVE;
}

/* The focus may be on its way to one of the rows, so they go later, but before the next input. */
static void
on_header_line_changed(StForcesDialog *self)
{
  st_spreadsheet_set_header(self->choices.sheet,
                            (guint)gtk_spin_button_get_value_as_int(self->header_line));
  if (!self->listing)
    self->listing = g_idle_add_full(G_PRIORITY_HIGH, list_anew, self, NULL);
}

static void
show_header_line(StForcesDialog *self)
{
  const StSpreadsheet *sheet = self->choices.sheet;

  g_signal_handlers_block_by_func(self->header_line, on_header_line_changed, self);
  gtk_spin_button_set_range(self->header_line, 0, sheet->csv->rows[sheet->csv->n_rows - 1].line);
  gtk_spin_button_set_value(self->header_line, sheet->header ? sheet->header->line : 0);
  g_signal_handlers_unblock_by_func(self->header_line, on_header_line_changed, self);
}

static void
on_table_chosen(StForcesDialog *self)
{
  StSpreadsheet *sheet = self->choices.sheet;

  st_spreadsheet_choose_table(
      sheet, MIN(gtk_drop_down_get_selected(self->table), sheet->workbook->len - 1));
  sheet->is_chosen = TRUE;
  show_header_line(self);
  list_anew(self);
}

static void
on_updates_toggled(StForcesDialog *self)
{
  self->choices.sheet->only_adds = !gtk_check_button_get_active(self->updates);
  show_plan(self, TRUE);
}

static void
on_encoding_chosen(StForcesDialog *self)
{
  guint chosen = gtk_drop_down_get_selected(self->encoding);

  g_ptr_array_set_size(self->misreading, 0);
  st_spreadsheet_set_encoding(self->choices.sheet,
                              chosen > 0 ? encodings[chosen - 1].name : self->guessed_encoding,
                              self->misreading);
  list_anew(self);
}

static void
on_import(StForcesDialog *self)
{
  if (!st_fields_finish(GTK_WIDGET(self)))
    return;

  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
  StDocument *into = get_target(self);
  g_autoptr(StForcesPlan) plan = make_plan(self);
  g_autofree char *summary = dup_summary(self, plan);

  if (st_problems_count(plan->problems, ST_ERROR) > 0) {
    show_plan(self, TRUE);
    return;
  }
  if (into) {
    st_forces_plan_apply(plan, st_session_begin(self->session, _("Import Order of Battle"), NULL),
                         into->scenario);
    st_session_end(self->session);
  } else {
    StScenario *scenario = st_forces_plan_dup_scenario(plan);

    g_free(scenario->rules);
    scenario->rules = g_strdup(get_chosen_rules(self));

    self->made(window, st_document_new(scenario, self->choices.rules));
  }
  st_widget_toast(GTK_WIDGET(window), summary);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
set_up_cell(GtkSignalListItemFactory *factory, GtkListItem *item, gpointer column)
{
  gboolean is_text = GPOINTER_TO_UINT(column) <= ST_FORCES_TYPE ||
                     GPOINTER_TO_UINT(column) == ST_FORCES_PREVIEW_CHANGE;

  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item,
                          g_object_new(GTK_TYPE_LABEL, "xalign", is_text ? 0.0F : 1.0F, "ellipsize",
                                       is_text ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
                                       "max-width-chars", 24, NULL));
}

static void
bind_cell(GtkSignalListItemFactory *factory, GtkListItem *item, gpointer column)
{
  g_auto(GStrv) cells =
      g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\t", -1);

  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), cells[GPOINTER_TO_UINT(column)]);
}

static void
add_preview_columns(StForcesDialog *self)
{
  const char *titles[ST_FORCES_PREVIEW_COLUMNS] = {
      _("Side"),   _("Platoon"), _("Name"), _("Type"), _("Quality"),
      _("Rating"), _("HIP"),     "x",       "y",       C_("to a unit", "Change")};

  for (guint i = 0; i < ST_FORCES_PREVIEW_COLUMNS; i++) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(titles[i], factory);

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), GUINT_TO_POINTER(i));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), GUINT_TO_POINTER(i));
    gtk_column_view_column_set_expand(column, i == ST_FORCES_NAME);
    gtk_column_view_append_column(self->preview, column);
    self->change_column = column;
  }
}

static void
offer_targets(StForcesDialog *self, StPage *page)
{
  StSession *session = st_page_get_session(page);
  const char *targets[2];
  guint n = 0;

  st_page_flush(page);
  /* In a side's view the preview would show the enemy's platoons and HIP counters. */
  if (session && !st_document_view(st_page_get_shown(page)) && !st_page_is_covered(page)) {
    self->session = g_object_ref(session);
    targets[n++] = st_document_title(st_session_get_document(session));
  }
  targets[n++] = _("A new scenario");
  st_drop_down_set_items(self->target, targets, n, 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->target), n > 1);
}

static void
offer_rules(StForcesDialog *self)
{
  g_autoptr(GPtrArray) titles = g_ptr_array_new();
  guint usual = 0;

  for (guint i = 0; st_shipped_rulesets[i]; i++) {
    g_ptr_array_add(titles, (gpointer)st_ruleset_title(st_shipped_ruleset(st_shipped_rulesets[i])));
    if (g_str_equal(st_shipped_rulesets[i], ST_DEFAULT_RULESET))
      usual = i;
  }
  g_ptr_array_add(titles, (gpointer)st_ruleset_title(st_shipped_ruleset(ST_NO_RULESET)));
  st_drop_down_set_items(self->rules, (const char *const *)titles->pdata, titles->len, usual);
  ST_CONNECT(self->rules, "notify::selected", on_target_chosen, self);
}

static void
offer_tables(StForcesDialog *self)
{
  const StSpreadsheet *sheet = self->choices.sheet;
  g_autoptr(GPtrArray) names = g_ptr_array_new();

  for (ST_POINTERS(const StTable, table, sheet->workbook))
    g_ptr_array_add(names, table->name);
  st_drop_down_set_items(self->table, (const char *const *)names->pdata, names->len, sheet->table);
  gtk_widget_set_visible(self->table_row, names->len > 1);
  ST_CONNECT(self->table, "notify::selected", on_table_chosen, self);
}

static void
offer_encodings(StForcesDialog *self)
{
  g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);

  self->guessed_encoding = self->choices.sheet->csv->encoding;
  gtk_widget_set_visible(self->encoding_row, self->guessed_encoding != NULL);
  if (!self->guessed_encoding)
    return;
  g_ptr_array_add(titles, g_strdup(self->guessed_encoding));
  for (guint i = 0; i < G_N_ELEMENTS(encodings); i++)
    g_ptr_array_add(titles, g_strdup_printf("%s (%s)", _(encodings[i].scripts), encodings[i].name));
  st_drop_down_set_items(self->encoding, (const char *const *)titles->pdata, titles->len, 0);
  ST_CONNECT(self->encoding, "notify::selected", on_encoding_chosen, self);
}

void
st_forces_dialog_show(GtkWindow *window, StPage *page, StSpreadsheet *sheet, StScenarioMade made)
{
  StForcesDialog *self = g_object_new(ST_TYPE_FORCES_DIALOG, "transient-for", window, NULL);
  g_autofree char *name = g_filename_display_basename(sheet->file);

  self->choices = (StForcesChoices){.columns = self->columns,
                                    .more_columns = self->more_columns,
                                    .types = self->types,
                                    .sides = self->sides,
                                    .headings = self->headings,
                                    .sheet = sheet,
                                    .changed = show_plan,
                                    .owner = self};
  adw_window_title_set_subtitle(self->heading, name);
  self->made = made;
  /* A wide window has room for long names beside all the other columns. */
  gtk_window_set_default_size(GTK_WINDOW(self),
                              CLAMP(gtk_widget_get_width(GTK_WIDGET(window)) - 80, 980, 1240), 600);
  offer_targets(self, page);
  offer_rules(self);
  offer_tables(self);
  offer_encodings(self);
  ST_CONNECT(self->target, "notify::selected", on_target_chosen, self);
  ST_CONNECT(self->updates, "toggled", on_updates_toggled, self);
  ST_CONNECT(self->header_line, "value-changed", on_header_line_changed, self);
  show_header_line(self);
  list_anew(self);
  if (gtk_stack_page_get_needs_attention(self->matches_page))
    gtk_stack_set_visible_child_name(self->pages, "matches");
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_forces_dialog_dispose(GObject *object)
{
  StForcesDialog *self = ST_FORCES_DIALOG(object);

  /* A number that is half typed is taken when its field loses the focus. */
  if (self->header_line)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->header_line), self);
  g_clear_handle_id(&self->listing, g_source_remove);
  G_OBJECT_CLASS(st_forces_dialog_parent_class)->dispose(object);
}

static void
st_forces_dialog_finalize(GObject *object)
{
  StForcesDialog *self = ST_FORCES_DIALOG(object);

  g_clear_pointer(&self->choices.sheet, st_spreadsheet_free);
  g_clear_object(&self->session);
  g_ptr_array_unref(self->misreading);
  G_OBJECT_CLASS(st_forces_dialog_parent_class)->finalize(object);
}

static void
st_forces_dialog_class_init(StForcesDialogClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_forces_dialog_dispose;
  G_OBJECT_CLASS(class)->finalize = st_forces_dialog_finalize;
  ST_SET_TEMPLATE(class, "forces-dialog.ui");
  ST_BIND_CHILDREN(class, StForcesDialog, heading, target, rules, rules_row, encoding, header_line,
                   preview, rows, problems, problems_pane, summary, import, pages, columns_page,
                   matches_page, columns, more_columns, types, sides, headings);
  ST_BIND_CHILDREN(class, StForcesDialog, table, table_row, encoding_row, updates, unread);
  ST_BIND_CALLBACKS(class, on_import);
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
}

static void
st_forces_dialog_init(StForcesDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_field_attach_spin(self->header_line, NULL);
  st_drop_down_make_narrow(self->target);
  st_drop_down_make_narrow(self->rules);
  st_drop_down_make_narrow(self->table);
  st_drop_down_make_narrow(self->encoding);
  self->misreading = st_problems_new();
  add_preview_columns(self);
}
