#include "app/lab/line-fields.h"

#include "app/kit/fields.h"
#include "app/kit/labels.h"
#include "app/kit/widgets.h"
#include "app/lab/choice-list.h"
#include "base/arrays.h"
#include "lab/part-words.h"

#include <glib/gi18n.h>

enum {
  LABEL_CHARS = 14
};

#define ST_TYPE_LINE_FIELD (st_line_field_get_type())
G_DECLARE_FINAL_TYPE(StLineField, st_line_field, ST, LINE_FIELD, GtkBox)

/* One row: a field of a line, or a type's value of the open trait. */
struct _StLineField {
  GtkBox parent_instance;
  StOpenPart *part;
  guint index;
  const StElement *kind; /* of the line, or of the type */
  const StField *field;  /* NULL for a type, */
  StId type;             /* which has this id */
  GtkWidget *control, *advice;
  GArray *choices; /* behind a drop-down */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(StLineField, st_line_field, GTK_TYPE_BOX)

/* NULL once the row has outlived it. `line` may be NULL. */
static gpointer
subject_of(StLineField *self, StNode *line)
{
  if (!self->field)
    return ST_IS(line, st_trait_element) ? st_node_find(line->parent, self->kind, self->type)
                                         : NULL;
  return ST_IS(line, *self->kind) ? line : NULL;
}

static const StRuleset *
rules_of(StLineField *self)
{
  return st_lab_get_rules(st_open_part_get_lab(self->part));
}

static void
update(StLineField *self)
{
  StNode *line = st_open_part_get_line(self->part, self->index);
  gconstpointer subject = subject_of(self, line);
  guint chosen = 0;

  if (!subject)
    return;
  self->showing = TRUE;
  if (GTK_IS_ENTRY(self->control)) {
    g_autofree char *text = self->field ? st_field_dup_text(line, self->field)
                                        : st_type_dup_trait_text(subject, (StDeclaration *)line);

    st_field_show(GTK_EDITABLE(self->control), text);
  } else if (GTK_IS_CHECK_BUTTON(self->control)) {
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control),
                                *(int *)st_node_slot(line, self->field));
  } else {
    g_clear_pointer(&self->choices, g_array_unref);
    self->choices = st_field_dup_choices(rules_of(self), line, self->field, &chosen);
    st_drop_down_set_choices(GTK_DROP_DOWN(self->control), self->choices, chosen);
  }
  self->showing = FALSE;
  gtk_widget_set_visible(GTK_WIDGET(self), !self->field || st_field_matters(line, self->field));
}

/* Gives the line in the edit, or NULL. */
static StNode *
try_text(StLineField *self, StPartEdit *edit, const char *text, GError **error)
{
  StNode *line = st_open_part_begin(self->part, edit, self->index);
  gpointer subject = subject_of(self, line);

  return subject &&
                 (self->field ? st_field_set_text(edit, line, self->field, text, error)
                              : st_type_set_trait_text(subject, (StDeclaration *)line, text, error))
             ? line
             : NULL;
}

static char *
store(GtkEditable *entry, const char *text, gpointer data)
{
  g_autoptr(StLineField) self = g_object_ref(data);
  g_autoptr(GError) error = NULL;
  g_auto(StPartEdit) edit = {0};
  StNode *line = gtk_widget_get_root(data) ? try_text(self, &edit, text, &error) : NULL;

  if (line)
    st_open_part_commit(self->part, &edit, line, _("Change a Rule"));
  return error ? g_strdup(error->message) : NULL;
}

static void
on_typed(StLineField *self)
{
  g_auto(StPartEdit) edit = {0};
  StNode *line = self->showing ? NULL
                               : try_text(self, &edit,
                                          gtk_editable_get_text(GTK_EDITABLE(self->control)), NULL);

  if (line)
    st_open_part_type(self->part, &edit, line);
}

static void
on_chosen(StLineField *self)
{
  gboolean is_switch = GTK_IS_CHECK_BUTTON(self->control);
  guint chosen = is_switch ? (guint)gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control))
                           : gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));

  if (self->showing || chosen == GTK_INVALID_LIST_POSITION)
    return;

  g_autofree char *text = g_strdup(is_switch ? st_switch_type.words[chosen]
                                             : g_array_index(self->choices, StOffer, chosen).text);

  g_free(store(NULL, text, self));
}

/* Under the field: why its text was refused, or else the mistake in its expression. */
static void
show_advice(StLineField *self)
{
  gconstpointer line = st_open_part_get_typed_line(self->part, self->index);
  g_autofree char *advice = g_strdup(gtk_widget_get_tooltip_text(self->control));
  const StField *blamed = NULL;

  for (ST_POINTERS(const StProblem, problem, st_open_part_get_typed_problems(self->part)))
    if (!blamed && line && problem->culprit == line)
      g_free(st_problem_dup_for_form(problem, &blamed));
  st_label_show_text(GTK_LABEL(self->advice), advice);
  if (self->field && blamed == self->field)
    gtk_widget_add_css_class(self->control, "mistaken");
  else
    gtk_widget_remove_css_class(self->control, "mistaken");
}

static void
offer_choices(GtkMenuButton *button, gpointer data)
{
  StLineField *self = data;
  gconstpointer line = subject_of(self, st_open_part_get_line(self->part, self->index));
  g_autoptr(GArray) choices =
      line ? st_field_dup_choices(rules_of(self), line, self->field, NULL) : st_offers_new();

  gtk_menu_button_set_popover(button, st_choice_list_new(choices, GTK_ENTRY(self->control)));
}

static GtkWidget *
entry_new(StLineField *self, const char *label, const char *hint)
{
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"linked", NULL}, NULL);

  self->control = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "hexpand", TRUE, "enable-undo",
                               FALSE, "placeholder-text", hint, NULL);
  st_field_attach(GTK_EDITABLE(self->control), store, self);
  ST_CONNECT(self->control, "changed", on_typed, self);
  ST_CONNECT(self->control, "notify::tooltip-text", show_advice, self);
  ST_CONNECT(self->part, "typed", show_advice, self);
  gtk_box_append(GTK_BOX(box), self->control);
  if (self->field &&
      (self->field->type == &st_expression_type || self->field->type == &st_ids_type)) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "tooltip-text", _("Insert from a List"), NULL);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), label, _("Insert from a List"));

    st_set_accessible_label(button, name);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), offer_choices, self, NULL);
    gtk_box_append(GTK_BOX(box), button);
  }
  return box;
}

static GtkWidget *
control_new(StLineField *self, const char *label, const char *hint)
{
  if (!self->field || !st_field_is_chosen(self->field))
    return entry_new(self, label, hint);
  if (self->field->type == &st_switch_type && !isnan(self->field->fallback)) {
    self->control = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_START, NULL);
    ST_CONNECT(self->control, "toggled", on_chosen, self);
  } else {
    self->control = g_object_new(GTK_TYPE_DROP_DOWN, "hexpand", TRUE, NULL);
    st_drop_down_make_narrow(GTK_DROP_DOWN(self->control));
    ST_CONNECT(self->control, "notify::selected", on_chosen, self);
  }
  return self->control;
}

static GtkWidget *
row_new(StOpenPart *part, guint index, const StNode *subject, const StFormField *shown,
        GtkSizeGroup *labels)
{
  StLineField *self =
      g_object_new(ST_TYPE_LINE_FIELD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6),
            *label = st_wrapped_label_new(shown->label);

  self->part = g_object_ref(part);
  self->index = index;
  self->kind = subject->element;
  self->field = shown->field;
  self->type = st_node_id(subject);
  self->advice = st_wrapped_label_new(NULL);
  gtk_widget_set_css_classes(self->advice, (const char *[]){"caption", "error", NULL});
  gtk_widget_set_visible(self->advice, FALSE);
  g_object_set(label, "width-chars", LABEL_CHARS, "max-width-chars", LABEL_CHARS, NULL);
  gtk_size_group_add_widget(labels, label);
  gtk_box_append(GTK_BOX(row), label);
  gtk_box_append(GTK_BOX(row), control_new(self, shown->label, shown->hint));
  gtk_box_append(GTK_BOX(self), row);
  gtk_box_append(GTK_BOX(self), self->advice);
  st_set_accessible_label(self->control, shown->label);
  ST_CONNECT(part, "changed", update, self);
  update(self);
  if (GTK_IS_ENTRY(self->control))
    show_advice(self);
  return GTK_WIDGET(self);
}

GtkWidget *
st_line_fields_new(StOpenPart *part, guint index)
{
  const StNode *line = st_open_part_get_line(part, index);
  g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *rare = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 6, "margin-top", 6, NULL);
  GtkWidget *more = g_object_new(GTK_TYPE_EXPANDER, "label", _("More"), "child", rare, NULL);
  gboolean has_rare = FALSE;
  StFormField shown;

  for (guint i = 0; st_form_field(line->element, i, &shown); i++) {
    gtk_box_append(GTK_BOX(shown.is_rare ? rare : box), row_new(part, index, line, &shown, labels));
    has_rare |= shown.is_rare && st_field_matters(line, shown.field);
    if (shown.is_rare && shown.field->type == &st_expression_type &&
        st_node_states(line, shown.field))
      gtk_expander_set_expanded(GTK_EXPANDER(more), TRUE);
  }
  gtk_widget_set_visible(more, has_rare);
  gtk_box_append(GTK_BOX(box), more);
  return box;
}

GtkWidget *
st_trait_fields_new(StOpenPart *part)
{
  const StNode *trait = st_open_part_get_line(part, 0);
  g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

  for (const StElement *const *kind = ST_ELEMENTS(&st_unit_type_element, &st_weapon_type_element);
       *kind; kind++) {
    gtk_box_append(GTK_BOX(box), st_heading_label_new(st_section_words(*kind).label));
    ST_EACH(const StNode, type, trait->parent, **kind)
      gtk_box_append(
          GTK_BOX(box),
          row_new(part, 0, type, &(StFormField){.label = st_rules_entry_name(type)}, labels));
  }
  return box;
}

static void
st_line_field_finalize(GObject *object)
{
  g_object_unref(ST_LINE_FIELD(object)->part);
  g_clear_pointer(&ST_LINE_FIELD(object)->choices, g_array_unref);
  G_OBJECT_CLASS(st_line_field_parent_class)->finalize(object);
}

static void
st_line_field_class_init(StLineFieldClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_line_field_finalize;
}

static void
st_line_field_init(StLineField *self)
{
}
