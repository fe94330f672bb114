#include "app/lab/figure-row.h"

#include "app/kit/fields.h"
#include "app/kit/template.h"
#include "edit/figure-text.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

struct _StFigureRow {
  AdwActionRow parent_instance;
  StLab *lab;
  const StElement *section;
  StNode *defaults; /* of the section */
  const StField *field;
  GtkWidget *control, *revert;
  gboolean showing; /* the control is being set */
};

G_DEFINE_FINAL_TYPE(StFigureRow, st_figure_row, ADW_TYPE_ACTION_ROW)

/* One that the files lack has its defaults. */
static gconstpointer
section_in(StFigureRow *self, const StRuleset *rules)
{
  gconstpointer node = st_rules_section(rules->tree, self->section);

  return node || isnan(self->field->fallback) ? node : self->defaults;
}

static char *
dup_text_in(StFigureRow *self, const StRuleset *rules)
{
  gconstpointer node = section_in(self, rules);

  return node ? st_figure_dup_as_typed(node, self->field) : g_strdup("");
}

static gboolean
is_prose(StFigureRow *self)
{
  return self->field->type->storage == ST_STORE_TEXT;
}

static gboolean
differs_from_original(StFigureRow *self)
{
  g_autofree char *text = dup_text_in(self, st_lab_get_rules(self->lab));
  g_autofree char *original = dup_text_in(self, st_lab_get_original(self->lab));
  gboolean may_be_empty = self->field->use == ST_OPTIONAL &&
                          st_rules_section(st_lab_get_original(self->lab)->tree, self->section);

  return !is_prose(self) && (*original || may_be_empty) && !g_str_equal(text, original);
}

/* Advice on a refused text takes the place of the help. */
static void
show_subtitle(StFigureRow *self)
{
  const char *advice = gtk_widget_get_tooltip_text(self->control);
  g_autofree char *original = dup_text_in(self, st_lab_get_original(self->lab));
  g_autofree char *note = g_strdup_printf(_("Originally %s"), original);
  g_autofree char *help = g_strjoin("\n", st_figure_words(self->section, self->field).help,
                                    *original && differs_from_original(self) ? note : NULL, NULL);
  g_autofree char *markup = g_markup_escape_text(advice ? advice : help, -1);

  adw_action_row_set_subtitle(ADW_ACTION_ROW(self), markup);
}

static void
show_value(StFigureRow *self, const char *text)
{
  gconstpointer node = section_in(self, st_lab_get_rules(self->lab));

  self->showing = TRUE;
  if (GTK_IS_ENTRY(self->control)) {
    st_field_show(GTK_EDITABLE(self->control), text);
  } else {
    int choice = node ? *(const int *)st_node_slot(node, self->field) : ST_UNSET;

    /* A choice that may be left out is then the first. */
    if (choice == ST_UNSET && node && self->field->use == ST_OPTIONAL)
      choice = 0;
    if (GTK_IS_SWITCH(self->control))
      gtk_switch_set_active(GTK_SWITCH(self->control), choice == TRUE);
    else
      gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control),
                                 choice < 0 ? GTK_INVALID_LIST_POSITION : (guint)choice);
  }
  self->showing = FALSE;
}

static void
update(StFigureRow *self)
{
  g_autofree char *text = dup_text_in(self, st_lab_get_rules(self->lab));
  gboolean differs = differs_from_original(self);

  show_value(self, text);
  show_subtitle(self);
  if (!differs && gtk_widget_has_focus(self->revert))
    gtk_widget_grab_focus(self->control);
  gtk_widget_set_visible(self->revert, differs);
  gtk_widget_set_sensitive(
      GTK_WIDGET(self), !st_rule_editor_get_document(st_lab_get_editor(self->lab))->rules_missing);
}

static char *
store(GtkEditable *entry, const char *text, gpointer data)
{
  StFigureRow *self = data;
  g_autoptr(GError) error = NULL;

  if (!st_rule_editor_set_figure(st_lab_get_editor(self->lab), self->section, self->field, text,
                                 &error))
    return g_strdup(error->message);
  st_lab_changed(self->lab);
  return NULL;
}

static void
on_chosen(StFigureRow *self)
{
  guint choice = GTK_IS_SWITCH(self->control)
                     ? (guint)gtk_switch_get_active(GTK_SWITCH(self->control))
                     : gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));

  if (!self->showing && choice != GTK_INVALID_LIST_POSITION)
    g_free(store(NULL, self->field->type->words[choice], self));
}

static void
on_revert(StFigureRow *self)
{
  g_autofree char *original = dup_text_in(self, st_lab_get_original(self->lab));

  g_free(store(NULL, original, self));
}

static GtkWidget *
entry_new(StFigureRow *self)
{
  int chars = is_prose(self) ? 18 : 7;
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", chars, "max-width-chars", chars,
                                  "enable-undo", FALSE, NULL);

  st_field_attach(GTK_EDITABLE(entry), store, self);
  g_signal_connect_object(entry, "notify::tooltip-text", G_CALLBACK(show_subtitle), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->lab, "flush", G_CALLBACK(st_fields_finish), entry,
                          G_CONNECT_SWAPPED);
  return entry;
}

static GtkWidget *
control_new(StFigureRow *self)
{
  const StValueType *type = self->field->type;
  gboolean is_switch = type == &st_switch_type;

  if (type->storage != ST_STORE_CHOICE)
    return entry_new(self);

  GtkWidget *control =
      is_switch ? gtk_switch_new() : gtk_drop_down_new_from_strings((const char *const[]){NULL});

  for (int i = 0; !is_switch && type->words[i]; i++)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(control))),
                           st_choice_name(type, i));
  g_signal_connect_object(control, is_switch ? "notify::active" : "notify::selected",
                          G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
  return control;
}

GtkWidget *
st_figure_row_new(StLab *lab, const StElement *section, const StField *field)
{
  const char *label = st_figure_words(section, field).label;
  StFigureRow *self = g_object_new(ST_TYPE_FIGURE_ROW, "title", label, NULL);

  self->lab = g_object_ref(lab);
  self->section = section;
  self->defaults = st_node_new(section);
  g_object_set_data_full(G_OBJECT(self), "defaults", self->defaults, st_node_free);
  self->field = field;
  self->control = control_new(self);
  gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 label, -1);
  adw_action_row_add_suffix(ADW_ACTION_ROW(self), self->control);
  g_signal_connect_object(lab, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
  return GTK_WIDGET(self);
}

static void
st_figure_row_finalize(GObject *object)
{
  g_object_unref(ST_FIGURE_ROW(object)->lab);
  G_OBJECT_CLASS(st_figure_row_parent_class)->finalize(object);
}

static void
st_figure_row_class_init(StFigureRowClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_figure_row_finalize;
  ST_SET_TEMPLATE(class, "figure-row.ui");
  ST_BIND_CHILDREN(class, StFigureRow, revert);
  ST_BIND_CALLBACKS(class, on_revert);
}

static void
st_figure_row_init(StFigureRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
