#include "app/editor/inspector/form.h"

#include "app/kit/fields.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "base/text.h"
#include "edit/figure-text.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

/* What one control edits. */
typedef struct {
  StForm *form;
  StNode *node;
  const StField *field;
  const char *attribute;
  StLengthUnit unit;
  gboolean is_y;
  GPtrArray *values;
  StChosen chosen;
} Binding;

StDocument *
st_form_document(const StForm *form)
{
  return st_session_get_document(form->session);
}

double
st_form_metres_per_cm(const StForm *form)
{
  return st_scenario_map(st_form_document(form)->scenario)->metres_per_cm;
}

StScale
st_form_scale(const StForm *form)
{
  return st_map_scale(st_scenario_map(st_form_document(form)->scenario));
}

static void
free_binding(gpointer data)
{
  g_clear_pointer(&((Binding *)data)->values, g_ptr_array_unref);
  g_free(data);
}

static Binding *
bind_control(StForm *form, gpointer node, const char *attribute, gpointer control)
{
  Binding *binding =
      g_memdup2(&(Binding){.form = form,
                           .node = node,
                           .attribute = attribute,
                           .field = st_element_field(((StNode *)node)->element, attribute)},
                sizeof(Binding));

  g_object_set_data_full(control, "binding", binding, free_binding);
  return binding;
}

/* NULL when the form takes no input. */
static Binding *
binding_of(gpointer control)
{
  Binding *binding = g_object_get_data(control, "binding");

  return binding->form->stale ? NULL : binding;
}

static void
store(Binding *binding, gconstpointer value)
{
  StForm *form = binding->form;
  const GPtrArray *selection = st_session_get_selection(form->session);
  gboolean merges = binding->field->type->storage == ST_STORE_TEXT ||
                    binding->field->type->storage == ST_STORE_INT;
  StHistory *history = st_session_begin(form->session, _("Edit"), merges ? binding : NULL);

  form->editing = TRUE;
  st_edit_set(history, binding->node, binding->field, value);
  for (guint i = 0; form->for_many && i < selection->len; i++)
    st_edit_set(history, selection->pdata[i], binding->field, value);
  st_session_end(form->session);
  form->editing = FALSE;
}

void
st_form_add_wide(StForm *form, GtkWidget *widget)
{
  gtk_grid_attach(form->grid, widget, 0, form->rows++, 2, 1);
}

static GtkWidget *
label_for(GtkWidget *control, const char *text)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, NULL);

  /* Or else a wide row of buttons would squeeze it to a word a line. GTK warns if a text is
   * narrower than it is said to be. */
  if (g_utf8_strlen(text, -1) > 16)
    gtk_label_set_width_chars(GTK_LABEL(label), 10);
  gtk_widget_add_css_class(label, "dim-label");
  st_set_accessible_label(control, text);
  return label;
}

void
st_form_add_row(StForm *form, const char *label, GtkWidget *control)
{
  gtk_widget_set_hexpand(control, TRUE);
  gtk_grid_attach(form->grid, label_for(control, label), 0, form->rows, 1, 1);
  gtk_grid_attach(form->grid, control, 1, form->rows++, 1, 1);
}

static GtkWidget *
add_entry(StForm *form, const char *label, const char *text)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text ? text : "", "width-chars", 6,
                                  "max-width-chars", 6, "enable-undo", FALSE, NULL);

  st_form_add_row(form, label, entry);
  form->first = form->first ? form->first : entry;
  return entry;
}

static void
on_text_changed(GtkEditable *entry)
{
  Binding *binding = binding_of(entry);
  g_autofree char *text = st_text_dup_clean(gtk_editable_get_text(entry));

  if (binding)
    store(binding, &(const char *){*text || binding->field->use == ST_CONTENT ? text : NULL});
}

void
st_form_add_text(StForm *form, gpointer node, const char *attribute, const char *label)
{
  const StField *field = st_element_field(((StNode *)node)->element, attribute);

  if (form->for_many)
    return;

  GtkWidget *entry = add_entry(form, label, *(char **)st_node_slot(node, field));

  bind_control(form, node, attribute, entry);
  g_signal_connect(entry, "changed", G_CALLBACK(on_text_changed), NULL);
}

static void
on_int_changed(GtkSpinButton *spin)
{
  Binding *binding = binding_of(spin);
  int value = gtk_spin_button_get_value_as_int(spin);

  if (binding)
    store(binding, &(int){value < binding->field->type->min ? ST_UNSET : value});
}

GtkWidget *
st_form_add_spin(StForm *form, const char *label, const StValueType *type, int value,
                 const char *absent)
{
  GtkWidget *spin = gtk_spin_button_new_with_range(type->min - (absent != NULL), type->max, 1);

  g_object_set(spin, "width-chars", 4, "max-width-chars", 4, "value", (double)value, "valign",
               GTK_ALIGN_CENTER, NULL);
  st_field_attach_spin(GTK_SPIN_BUTTON(spin), absent);
  st_form_add_row(form, label, spin);
  return spin;
}

void
st_form_add_int(StForm *form, gpointer node, const char *attribute, const char *label,
                const char *absent)
{
  const StField *field = st_element_field(((StNode *)node)->element, attribute);
  GtkWidget *spin = st_form_add_spin(form, label, field->type,
                                     MAX(*(int *)st_node_slot(node, field), -1), absent);

  bind_control(form, node, attribute, spin);
  g_signal_connect(spin, "value-changed", G_CALLBACK(on_int_changed), NULL);
}

static char *
refuse(GtkEditable *entry, const char *advice)
{
  st_widget_toast(GTK_WIDGET(entry), advice);
  return g_strdup(advice);
}

static char *
store_numbers(GtkEditable *entry, const char *typed, gpointer data)
{
  Binding *binding = binding_of(entry);
  g_autofree char *text = g_strstrip(g_strdelimit(g_strdup(typed), ",", ' '));
  StInts numbers = {0};

  if (!binding)
    return NULL;
  if (*text && !st_value_parse(binding->field->type, &numbers, text))
    return refuse(entry, data);
  store(binding, &numbers);
  g_free(numbers.items);
  return NULL;
}

void
st_form_add_numbers(StForm *form, gpointer node, const char *attribute, const char *label,
                    const char *advice)
{
  g_autofree char *text =
      st_figure_dup_as_typed(node, st_element_field(((StNode *)node)->element, attribute));
  GtkWidget *entry = add_entry(form, label, text);

  gtk_entry_set_placeholder_text(GTK_ENTRY(entry), _("Usual"));
  bind_control(form, node, attribute, entry);
  st_field_attach(GTK_EDITABLE(entry), store_numbers, (gpointer)advice);
}

char *
st_form_dup_length(const StForm *form, double metres, StLengthUnit unit)
{
  if (isnan(metres))
    return NULL;
  return g_strdup_printf("%.9g %s", st_scale_length(st_form_scale(form), metres, unit, 2).amount,
                         st_length_symbol(unit));
}

static void
show_length(GtkEditable *entry, const Binding *binding, double metres)
{
  g_autofree char *text = st_form_dup_length(binding->form, metres, binding->unit);

  st_field_show(entry, text);
}

static char *
store_length(GtkEditable *entry, const char *text, gpointer data)
{
  Binding *binding = binding_of(entry);
  double metres;

  if (!binding)
    return NULL;

  const StField *field = binding->field;

  if (!st_figure_read_metres(field, text, binding->unit, st_form_metres_per_cm(binding->form),
                             &metres))
    /* Translators: the units in the examples are typed as they are, so keep "in". */
    return refuse(entry, _("Type a length that fits, such as 120 m, 12 cm or 8 in"));
  if (field->type == &st_point_type) {
    StPoint at = *(StPoint *)st_node_slot(binding->node, field);

    *(binding->is_y ? &at.y : &at.x) = metres;
    store(binding, &at);
  } else {
    store(binding, &metres);
  }
  show_length(entry, binding, metres);
  return NULL;
}

static Binding *
add_length(StForm *form, gpointer node, const char *attribute, const char *label, double metres,
           StLengthUnit unit, double usual)
{
  g_autofree char *text = st_form_dup_length(form, metres, unit);
  g_autofree char *placeholder = st_form_dup_length(form, usual, unit);
  GtkWidget *entry = add_entry(form, label, text);
  Binding *binding = bind_control(form, node, attribute, entry);

  st_field_attach(GTK_EDITABLE(entry), store_length, NULL);
  gtk_entry_set_placeholder_text(GTK_ENTRY(entry), placeholder);
  binding->unit = unit;
  return binding;
}

void
st_form_add_length(StForm *form, gpointer node, const char *attribute, const char *label,
                   StLengthUnit unit, double usual)
{
  add_length(form, node, attribute, label,
             *(double *)st_node_slot(node, st_element_field(((StNode *)node)->element, attribute)),
             unit, usual);
}

void
st_form_add_place(StForm *form, gpointer node)
{
  StPoint at = st_edit_anchor(node);

  if (form->for_many)
    return;

  add_length(form, node, "at", _("From west"), at.x, st_distance_unit(st_form_scale(form)), NAN);
  add_length(form, node, "at", _("From north"), at.y, st_distance_unit(st_form_scale(form)), NAN)
      ->is_y = TRUE;
}

GtkTextBuffer *
st_form_add_text_area(StForm *form, const char *label, const char *text, int height,
                      GtkWidget *button)
{
  GtkWidget *view =
      g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                   "top-margin", 8, "bottom-margin", 8, "left-margin", 8, "right-margin", 8, NULL);
  GtkWidget *scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER,
                   "height-request", height, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), *name = label_for(view, label);

  gtk_text_buffer_set_enable_undo(buffer, FALSE);
  gtk_text_buffer_set_text(buffer, text, -1);
  gtk_widget_add_css_class(scroller, "card");
  gtk_widget_set_hexpand(name, TRUE);
  gtk_box_append(GTK_BOX(heading), name);
  gtk_box_append(GTK_BOX(heading), button);
  st_form_add_wide(form, heading);
  st_form_add_wide(form, scroller);
  return buffer;
}

GArray *
st_choices_new(const char *none)
{
  GArray *choices = g_array_new(FALSE, FALSE, sizeof(StChoice));

  if (none)
    st_choices_add(choices, NULL, none);
  return choices;
}

void
st_choices_add(GArray *choices, const char *value, const char *name)
{
  g_array_append_vals(choices, &(StChoice){value, name}, 1);
}

static void
on_choice_changed(GtkDropDown *drop_down)
{
  Binding *binding = binding_of(drop_down);
  guint index = gtk_drop_down_get_selected(drop_down);

  if (!binding || index >= binding->values->len)
    return;
  st_history_stop_merging(st_session_get_history(binding->form->session));
  if (binding->chosen)
    binding->chosen(binding->form, binding->node, binding->attribute,
                    binding->values->pdata[index]);
  else if (binding->field->type->storage == ST_STORE_CHOICE)
    store(binding, &(int){st_form_word_index(binding->node, binding->attribute,
                                             binding->values->pdata[index])});
  else
    store(binding, &binding->values->pdata[index]);
}

void
st_form_add_choice(StForm *form, gpointer node, const char *attribute, const char *label,
                   GArray *choices, const char *current, StChosen chosen)
{
  if (form->for_many && (chosen || ST_IS(node, st_weapon_element)))
    return;

  GtkDropDown *drop_down = GTK_DROP_DOWN(gtk_drop_down_new(NULL, NULL));
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  GPtrArray *values = g_ptr_array_new();
  guint selected;

  for (guint i = 0; i < choices->len; i++) {
    g_ptr_array_add(values, (gpointer)g_intern_string(g_array_index(choices, StChoice, i).value));
    g_ptr_array_add(names, (gpointer)g_array_index(choices, StChoice, i).name);
  }
  if (!g_ptr_array_find(values, g_intern_string(current), &selected)) {
    selected = values->len;
    g_ptr_array_add(values, (gpointer)g_intern_string(current));
    g_ptr_array_add(names, (gpointer)(current ? current : ""));
  }
  st_drop_down_make_yielding(drop_down);
  st_drop_down_set_items(drop_down, (const char *const *)names->pdata, names->len, selected);

  Binding *binding = bind_control(form, node, attribute, drop_down);

  g_signal_connect(drop_down, "notify::selected", G_CALLBACK(on_choice_changed), NULL);
  binding->values = values;
  binding->chosen = chosen;
  st_form_add_row(form, label, GTK_WIDGET(drop_down));
}

int
st_form_word_index(gconstpointer node, const char *attribute, const char *word)
{
  int index = ST_UNSET;

  if (word)
    st_value_parse(st_element_field(((const StNode *)node)->element, attribute)->type, &index,
                   word);
  return index;
}

void
st_form_add_words(StForm *form, gpointer node, const char *attribute, const char *label,
                  const char *const *names, const char *none, StChosen chosen)
{
  const StField *field = st_element_field(((StNode *)node)->element, attribute);
  int current = *(int *)st_node_slot(node, field);
  g_autoptr(GArray) choices = st_choices_new(none);

  for (guint i = 0; names[i]; i++)
    st_choices_add(choices, field->type->words[i], names[i]);
  st_form_add_choice(form, node, attribute, label, choices,
                     current == ST_UNSET ? NULL : field->type->words[current], chosen);
}

static void
on_switched(GtkSwitch *control)
{
  Binding *binding = binding_of(control);

  if (binding)
    store(binding, &(int){gtk_switch_get_active(control)});
}

GtkWidget *
st_form_add_switch(StForm *form, gpointer node, const char *attribute, const char *label)
{
  GtkWidget *control =
      g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
  const Binding *binding = bind_control(form, node, attribute, control);

  gtk_switch_set_active(GTK_SWITCH(control), *(int *)st_node_slot(node, binding->field) == TRUE);
  g_signal_connect(control, "notify::active", G_CALLBACK(on_switched), NULL);
  st_form_add_row(form, label, control);
  return control;
}
