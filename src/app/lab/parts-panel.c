#include "app/lab/parts-panel.h"

#include "app/kit/file-chooser.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/lab/part-form.h"
#include "app/lab/table-reading.h"
#include "base/arrays.h"
#include "lab/ideas.h"
#include "lab/part-words.h"
#include "procedures/wording.h"

#include <glib/gi18n.h>

enum {
  MOST_ROWS = 300
};

struct _StPartsPanel {
  AdwBin parent_instance;
  StOpenPart *part;
  GtkStack *pages;
  GtkWidget *overview, *form, *add;
  GtkListBox *parts, *ideas;
};

G_DEFINE_FINAL_TYPE(StPartsPanel, st_parts_panel, ADW_TYPE_BIN)

static void
add_row(GtkListBox *list, const char *title, const char *subtitle, const char *icon)
{
  g_autofree char *plain_title = g_markup_escape_text(title, -1),
                  *plain = g_markup_escape_text(subtitle, -1);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", plain_title, "subtitle", plain,
                                   "activatable", TRUE, NULL);

  adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_append(list, GTK_WIDGET(row));
}

static gboolean
has_mistakes(StPartsPanel *self, const StNode *part)
{
  for (ST_POINTERS(const StProblem, problem, st_open_part_get_typed_problems(self->part)))
    if (problem->culprit && st_line_part(problem->culprit) == part)
      return TRUE;
  return FALSE;
}

static GPtrArray *
dup_parts(StPartsPanel *self)
{
  GPtrArray *parts = g_ptr_array_new();

  for (const StElement *const *kind = st_part_kinds; *kind; kind++)
    ST_EACH(StNode, part, st_lab_get_rules(st_open_part_get_lab(self->part))->tree, **kind)
      if (parts->len < MOST_ROWS)
        g_ptr_array_add(parts, part);
  return parts;
}

static void
fill_lists(StPartsPanel *self)
{
  const StRuleset *rules = st_lab_get_rules(st_open_part_get_lab(self->part));
  g_autoptr(GPtrArray) parts = dup_parts(self);
  g_auto(StWording) wording = {.rules = rules};

  st_widget_remove_children(GTK_WIDGET(self->parts));
  st_widget_remove_children(GTK_WIDGET(self->ideas));
  for (ST_POINTERS(const StNode, part, parts)) {
    const char *kind = st_part_kind_name(part->element);

    add_row(self->parts, st_part_title(part),
            has_mistakes(self, part) ? st_phrase(&wording, _("%s, with a mistake"), kind) : kind,
            has_mistakes(self, part) ? "dialog-warning-symbolic" : "go-next-symbolic");
  }
  gtk_widget_set_visible(GTK_WIDGET(self->parts), parts->len > 0);
  for (ST_POINTERS(const StRules, idea, st_ideas())) {
    gconstpointer clash = st_idea_clash(idea, rules);
    const char *note =
        clash ? st_phrase(&wording, _("It replaces your “%s”."), st_part_title(clash)) : "";

    add_row(self->ideas, st_idea_title(idea),
            st_phrase(&wording, clash ? "%s %s" : "%s%s", st_idea_summary(idea), note),
            "list-add-symbolic");
  }
}

static void
update(StPartsPanel *self)
{
  gboolean is_open = st_open_part_get_line(self->part, 0) != NULL;
  gboolean turns =
      gtk_stack_get_visible_child(self->pages) != (is_open ? self->form : self->overview);

  if (!is_open && gtk_widget_get_mapped(GTK_WIDGET(self)))
    fill_lists(self);
  gtk_stack_set_visible_child(self->pages, is_open ? self->form : self->overview);
  if (turns && gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(is_open ? st_widget_find(self->form, "GtkButton") : self->add);
  gtk_widget_set_sensitive(
      GTK_WIDGET(self),
      !st_rule_editor_get_document(st_lab_get_editor(st_open_part_get_lab(self->part)))
           ->rules_missing);
}

static void
on_part_chosen(StPartsPanel *self, GtkListBoxRow *row)
{
  g_autoptr(GPtrArray) parts = dup_parts(self);

  st_open_part_choose(self->part, parts->pdata[gtk_list_box_row_get_index(row)]);
}

static void
on_idea_chosen(StPartsPanel *self, GtkListBoxRow *row)
{
  const StRules *idea = st_ideas()->pdata[gtk_list_box_row_get_index(row)];
  g_auto(StPartEdit) edit = {0};

  st_open_part_begin(self->part, &edit, 0);
  st_open_part_suggest_chart(self->part, st_idea_chart(idea));
  st_open_part_commit(self->part, &edit, st_idea_add(&edit, idea), _("Add an Idea"));
}

static void
add_part(GtkWidget *widget, const char *action, GVariant *value)
{
  StPartsPanel *self = ST_PARTS_PANEL(widget);
  guint index = g_variant_get_uint32(value);
  g_auto(StPartEdit) edit = {0};

  st_open_part_begin(self->part, &edit, 0);
  st_open_part_commit(self->part, &edit,
                      g_str_equal(action, "parts.replace")
                          ? st_part_add_role(&edit, index)
                          : st_part_add(&edit, st_part_kinds[index]),
                      _("New Rule"));
  gtk_widget_grab_focus(st_widget_find(self->form, "GtkEntry"));
}

static void
on_file_chosen(GObject *object, const char *path)
{
  g_autoptr(StCsv) csv = path && gtk_widget_get_root(GTK_WIDGET(object))
                             ? st_read_table_file(GTK_WIDGET(object), path)
                             : NULL;

  if (csv)
    st_read_as_own_table(GTK_WIDGET(object), ST_PARTS_PANEL(object)->part, csv, path);
}

static void
read_table(GtkWidget *widget, const char *action, GVariant *value)
{
  st_choose_table(widget, on_file_chosen, widget);
}

static void
add_item(GMenu *menu, const char *label, const char *action, guint index)
{
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

  g_menu_item_set_action_and_target(item, action, "u", index);
  g_menu_append_item(menu, item);
}

static void
fill_menu(StPartsPanel *self)
{
  g_autoptr(GMenu) menu = g_menu_new(), roles = g_menu_new(), rules = g_menu_new(),
                   terms = g_menu_new();

  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++)
    add_item(roles, st_procedure_title(&(StProcedure){.id = st_routine_role_ids[role]}),
             "parts.replace", role);
  g_menu_append_submenu(rules, _("Change a Standard Rule"), G_MENU_MODEL(roles));
  for (guint i = 0; st_part_kinds[i]; i++)
    add_item(st_part_kinds[i]->whole ? rules : terms, st_part_kind_name(st_part_kinds[i]),
             "parts.add", i);
  g_menu_append(rules, _("Table from a CSV File…"), "parts.read");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(rules));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(terms));
  gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->add), G_MENU_MODEL(menu));
}

GtkWidget *
st_parts_panel_new(StOpenPart *part)
{
  StPartsPanel *self = g_object_new(ST_TYPE_PARTS_PANEL, NULL);

  self->part = g_object_ref(part);
  self->form = st_part_form_new(part);
  gtk_stack_add_child(self->pages, self->form);
  fill_menu(self);
  ST_CONNECT(part, "changed", update, self);
  g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
  return GTK_WIDGET(self);
}

static void
st_parts_panel_finalize(GObject *object)
{
  g_object_unref(ST_PARTS_PANEL(object)->part);
  G_OBJECT_CLASS(st_parts_panel_parent_class)->finalize(object);
}

static void
st_parts_panel_class_init(StPartsPanelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_parts_panel_finalize;
  ST_SET_TEMPLATE(class, "parts-panel.ui");
  ST_BIND_CHILDREN(class, StPartsPanel, pages, overview, add, parts, ideas);
  ST_BIND_CALLBACKS(class, on_part_chosen, on_idea_chosen);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "parts.add", "u", add_part);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "parts.replace", "u", add_part);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "parts.read", NULL, read_table);
}

static void
st_parts_panel_init(StPartsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
