#include "app/lab/lab-page.h"

#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/problem-list.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/lab/grid-editor.h"
#include "app/lab/lab-saving.h"
#include "app/lab/odds-panel.h"
#include "app/lab/part-odds.h"
#include "app/lab/parts-panel.h"
#include "app/lab/playtest-panel.h"
#include "app/lab/rules-form.h"
#include "app/lab/table-reading.h"
#include "base/arrays.h"
#include "checks/check.h"
#include "io/document-file.h"
#include "lab/part-words.h"

#include <glib/gi18n.h>

struct _StLabPage {
  StPage parent_instance;
  StLab *lab;
  StOpenPart *part;
  GtkStack *parts, *tables, *answers, *odds;
  GtkWidget *table_switcher;
  GtkWidget *problem_scroller, *playtests;
  GtkListBox *problems;
  GtkDropDown *others;
  GtkBox *alarms;
  gboolean updating;
  guint listing;
};

G_DEFINE_FINAL_TYPE(StLabPage, st_lab_page, ST_TYPE_PAGE)

static StDocument *
get_document(StPage *page)
{
  return st_rule_editor_get_document(st_lab_get_editor(ST_LAB_PAGE(page)->lab));
}

static const StProblems *
get_problems(StPage *page)
{
  return st_rule_editor_get_problems(st_lab_get_editor(ST_LAB_PAGE(page)->lab));
}

static StCanvas *
get_canvas(StPage *page)
{
  return NULL;
}

static void
update_others(StLabPage *self)
{
  g_auto(GStrv) names = st_lab_dup_other_names(self->lab);
  g_autoptr(GPtrArray) items = g_ptr_array_new();

  for (char **name = names; *name; name++)
    g_ptr_array_add(items, *name);
  g_ptr_array_add(items, _("A rules file…"));
  self->updating = TRUE;
  st_drop_down_set_items(self->others, (const char *const *)items->pdata, items->len,
                         st_lab_get_other_index(self->lab));
  self->updating = FALSE;
}

static gconstpointer
part_on_show(StLabPage *self)
{
  return g_strcmp0(gtk_stack_get_visible_child_name(self->parts), "procedures") == 0
             ? st_open_part_get_line(self->part, 0)
             : NULL;
}

/* The form shows its own problems in place. */
static gboolean
show_problems(gpointer data)
{
  StLabPage *self = data;
  g_autoptr(StProblems) listed = st_problems_new();

  self->listing = 0;
  for (ST_POINTERS(const StProblem, problem, get_problems(ST_PAGE(self)))) {
    gconstpointer part = problem->culprit ? st_line_part(problem->culprit) : NULL;
    g_autofree char *text = part ? st_problem_dup_for_form(problem, NULL) : NULL;

    if (!part)
      st_problems_add(listed, problem->severity, NULL, 0, "%s", problem->message);
    else if (part != part_on_show(self))
      st_problems_add(listed, problem->severity, NULL, 0, _("%s: %s"), st_part_title(part), text);
  }
  st_problem_list_fill(self->problems, listed, FALSE);
  gtk_widget_set_visible(self->problem_scroller, listed->len > 0);
  return G_SOURCE_REMOVE;
}

static void
update(StLabPage *self)
{
  update_others(self);
  st_page_changed(ST_PAGE(self));
}

static void
on_other_file_chosen(GObject *object, const char *path)
{
  StLabPage *self = ST_LAB_PAGE(object);
  g_autoptr(StProblems) problems = st_problems_new();

  if (!gtk_widget_get_root(GTK_WIDGET(self)))
    return;
  update_others(self);
  if (!path)
    return;

  g_autoptr(StDocument) document = st_document_open(path, problems);

  if (document && !document->rules_missing)
    st_check_rules(document->rules, problems);
  if (document && st_problems_count(problems, ST_ERROR) == 0)
    st_lab_add_other(self->lab, document->rules);
  else
    st_show_error(GTK_WIDGET(self), _("Could Not Compare with Those Rules"), NULL, problems);
}

static void
on_other_chosen(StLabPage *self)
{
  guint chosen = gtk_drop_down_get_selected(self->others);

  if (self->updating || chosen == GTK_INVALID_LIST_POSITION)
    return;
  if (chosen + 1 == g_list_model_get_n_items(gtk_drop_down_get_model(self->others)))
    st_choose_file_to_open(GTK_WIDGET(self), _("Open Rules to Compare With"), on_other_file_chosen,
                           self);
  else
    st_lab_choose_other(self->lab, chosen);
}

/* The odds are those of the procedure that is being edited, if there is one. */
static void
follow_part(StLabPage *self)
{
  gconstpointer part = part_on_show(self);

  /* Later, since a field that is being left for one of their rows may have made the change. */
  if (!self->listing)
    self->listing = g_idle_add_full(G_PRIORITY_HIGH_IDLE, show_problems, self, NULL);
  gtk_widget_set_visible(self->table_switcher,
                         gtk_stack_get_visible_child(self->parts) == GTK_WIDGET(self->tables));
  gtk_stack_set_visible_child_name(self->odds, part && st_part_user(part) ? "part" : "all");
}

static void
on_own_table(StLabPage *self, const StCsv *csv, const char *path)
{
  gtk_stack_set_visible_child_name(self->parts, "procedures");
  st_read_as_own_table(GTK_WIDGET(self), self->part, csv, path);
}

/* A grid has hundreds of cells, so it is made when it is first shown. */
static void
on_grid_shown(GtkWidget *place, const StRulesGrid *grid)
{
  StLabPage *self = ST_LAB_PAGE(gtk_widget_get_ancestor(place, ST_TYPE_LAB_PAGE));

  if (adw_bin_get_child(ADW_BIN(place)))
    return;
  adw_bin_set_child(ADW_BIN(place), st_grid_editor_new(self->lab, *grid, TRUE));
  ST_CONNECT(adw_bin_get_child(ADW_BIN(place)), "own-table", on_own_table, self);
}

static void
add_grids(StLabPage *self)
{
  static const struct {
    const char *title;
    StRulesGrid grid;
  } grids[] = {{N_("Effects"), {&st_effect_table_element, .entry = &st_effect_row_element}},
               {N_("Units"), {.entry = &st_unit_type_element}},
               {N_("Weapons"), {.entry = &st_weapon_type_element}},
               {N_("Terrains"), {.entry = &st_terrain_element}},
               {N_("Markers"), {.entry = &st_marker_type_element}}};

  for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
    GtkWidget *place = adw_bin_new();

    gtk_widget_add_css_class(place, "panel");
    g_signal_connect(place, "map", G_CALLBACK(on_grid_shown), (gpointer)&grids[i].grid);
    gtk_stack_add_titled(self->tables, place, grids[i].grid.entry->name, _(grids[i].title));
  }
}

StPage *
st_lab_page_new(StDocument *document)
{
  StLabPage *self = g_object_new(ST_TYPE_LAB_PAGE, NULL);

  self->lab = st_lab_new(document);
  gtk_stack_add_titled(self->parts, st_rules_form_new(self->lab), "rules", _("Rules"));
  gtk_stack_add_titled(self->parts, GTK_WIDGET(self->tables), "tables", _("Tables"));
  add_grids(self);
  self->part = st_open_part_new(self->lab);
  gtk_stack_add_titled(self->parts, st_parts_panel_new(self->part), "procedures", _("Procedures"));
  gtk_stack_add_named(self->odds, st_odds_panel_new(self->lab, self->alarms), "all");
  gtk_stack_add_named(self->odds, st_part_odds_new(self->part), "part");
  self->playtests = st_playtest_panel_new(self->lab);
  gtk_stack_add_titled(self->answers, GTK_WIDGET(self->odds), "odds", _("Odds"));
  gtk_stack_add_titled(self->answers, self->playtests, "playtest", _("Playtest"));
  ST_CONNECT(self->lab, "changed", update, self);
  ST_CONNECT(self->part, "changed", follow_part, self);
  ST_CONNECT(self->parts, "notify::visible-child", follow_part, self);
  follow_part(self);
  update(self);
  return ST_PAGE(self);
}

StLab *
st_lab_page_lab_of(StPage *page)
{
  return page && ST_IS_LAB_PAGE(page) ? ST_LAB_PAGE(page)->lab : NULL;
}

void
st_lab_page_set_subject(StLabPage *self, StPage *subject, gboolean show)
{
  st_playtest_panel_set_subject(ST_PLAYTEST_PANEL(self->playtests), subject);
  if (show)
    gtk_stack_set_visible_child(self->answers, self->playtests);
}

static void
st_lab_page_dispose(GObject *object)
{
  G_OBJECT_CLASS(st_lab_page_parent_class)->dispose(object);
  /* Last, since the stack changes its page as it is emptied. */
  g_clear_handle_id(&ST_LAB_PAGE(object)->listing, g_source_remove);
}

static void
st_lab_page_finalize(GObject *object)
{
  g_object_unref(ST_LAB_PAGE(object)->part);
  g_object_unref(ST_LAB_PAGE(object)->lab);
  G_OBJECT_CLASS(st_lab_page_parent_class)->finalize(object);
}

static void
st_lab_page_class_init(StLabPageClass *class)
{
  StPageClass *page_class = ST_PAGE_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = st_lab_page_dispose;
  G_OBJECT_CLASS(class)->finalize = st_lab_page_finalize;
  page_class->get_document = get_document;
  page_class->get_problems = get_problems;
  page_class->get_canvas = get_canvas;
  page_class->saver = &st_lab_saver;
  ST_SET_TEMPLATE(class, "lab-page.ui");
  ST_BIND_CHILDREN(class, StLabPage, parts, tables, table_switcher, answers, odds, problem_scroller,
                   problems, others, alarms);
  ST_BIND_CALLBACKS(class, on_other_chosen);
}

static void
st_lab_page_init(StLabPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->others);
}
