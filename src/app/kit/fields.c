#include "app/kit/fields.h"

#include "app/kit/widgets.h"
#include "base/decimal.h"

#include <glib/gi18n.h>

typedef struct {
  StFieldStore store;
  gpointer data;
  char *accepted;
  gboolean typed; /* since it was last stored or refused */
  const char *least;
  gboolean keeps_text; /* a spin button's, which it has just refused */
} Field;

static void
free_field(gpointer field)
{
  g_free(((Field *)field)->accepted);
  g_free(field);
}

static Field *
field_of(gpointer widget)
{
  return g_object_get_data(widget, "st-field");
}

static void
on_typed(GtkWidget *widget)
{
  field_of(widget)->typed = TRUE;
  st_widget_set_error(widget, NULL);
}

static void
attach(gpointer widget, Field field)
{
  g_object_set_data_full(widget, "st-field", g_memdup2(&field, sizeof field), free_field);
  g_signal_connect(widget, "changed", G_CALLBACK(on_typed), NULL);
}

void
st_field_show(GtkEditable *entry, const char *text)
{
  Field *field = field_of(entry);
  char *accepted = g_strdup(text ? text : "");

  g_free(field->accepted);
  field->accepted = accepted;
  if (!g_str_equal(gtk_editable_get_text(entry), accepted)) {
    gtk_editable_set_text(entry, accepted);
    gtk_editable_set_position(entry, -1);
  }
  field->typed = FALSE;
  st_widget_set_error(GTK_WIDGET(entry), NULL);
}

static void
finish_entry(GtkEditable *entry)
{
  Field *field = field_of(entry);

  if (!field->typed)
    return;
  field->typed = FALSE;

  g_autofree char *text = g_strdup(gtk_editable_get_text(entry));
  g_autofree char *advice = field->store(entry, text, field->data);

  if (advice)
    st_widget_set_error(GTK_WIDGET(entry), advice);
  else
    st_field_show(entry, gtk_editable_get_text(entry));
}

static gboolean
holds_focus(GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root(widget);
  GtkWidget *focus = window ? gtk_root_get_focus(window) : NULL;

  return focus && gtk_widget_is_ancestor(focus, widget);
}

/* A look at another window is not the end of typing. */
static void
on_left(GtkWidget *entry)
{
  if (!holds_focus(entry))
    finish_entry(GTK_EDITABLE(entry));
}

static gboolean
on_key(GtkEditable *entry, guint key, guint code, GdkModifierType modifiers)
{
  const char *accepted = field_of(entry)->accepted;
  gboolean restores = key == GDK_KEY_Escape && !g_str_equal(gtk_editable_get_text(entry), accepted);

  if (restores)
    st_field_show(entry, accepted);
  return restores;
}

void
st_field_attach(GtkEditable *entry, StFieldStore store, gpointer data)
{
  attach(entry, (Field){store, data, .accepted = g_strdup(gtk_editable_get_text(entry))});
  g_signal_connect(entry, "activate", G_CALLBACK(finish_entry), NULL);
  st_widget_listen(entry, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_left));
  st_widget_listen(entry, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
}

static int
on_spin_input(GtkSpinButton *spin, double *value, gpointer data)
{
  Field *field = field_of(spin);
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(spin))));
  const char *rest = g_strdelimit(text, ",", '.'), *point = strchr(text, '.');
  guint digits = gtk_spin_button_get_digits(spin);
  double least, most;

  gtk_spin_button_get_range(spin, &least, &most);
  *value = least;
  if (field->least && (!*text || g_str_equal(text, field->least)))
    return TRUE;
  least += field->least != NULL;
  if (st_decimal_scan(&rest, value) && !*rest && *value >= least && *value <= most &&
      (!point || strlen(point + 1) <= digits))
    return TRUE;

  g_autofree char *advice =
      digits == 0 ? g_strdup_printf(_("Type a whole number from %.0f to %.0f"), least, most)
                  : g_strdup_printf(_("Type a number from %.*f to %.*f"), (int)digits, least,
                                    (int)digits, most);

  st_widget_set_error(GTK_WIDGET(spin), advice);
  field->keeps_text = TRUE;
  *value = gtk_spin_button_get_value(spin);
  return TRUE;
}

static gboolean
on_spin_output(GtkSpinButton *spin)
{
  Field *field = field_of(spin);
  GtkAdjustment *range = gtk_spin_button_get_adjustment(spin);

  if (field->keeps_text) {
    field->keeps_text = FALSE;
    return TRUE;
  }
  if (!field->least || gtk_adjustment_get_value(range) > gtk_adjustment_get_lower(range))
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(spin), field->least);
  return TRUE;
}

void
st_field_attach_spin(GtkSpinButton *spin, const char *least)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(spin));

  /* A numeric one would drop the colon of "1:5", and take 15. */
  gtk_spin_button_set_numeric(spin, FALSE);
  attach(spin, (Field){.least = least});
  g_signal_connect(spin, "input", G_CALLBACK(on_spin_input), NULL);
  g_signal_connect(spin, "output", G_CALLBACK(on_spin_output), NULL);
  on_spin_output(spin);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

gboolean
st_fields_finish(GtkWidget *within)
{
  gboolean accepted = TRUE;

  if (!field_of(within)) {
    for (ST_WIDGETS_IN(child, within))
      accepted &= !gtk_widget_get_visible(child) || st_fields_finish(child);
    return accepted;
  }
  if (!GTK_IS_SPIN_BUTTON(within))
    finish_entry(GTK_EDITABLE(within));
  else if (holds_focus(within))
    gtk_spin_button_update(GTK_SPIN_BUTTON(within));
  return !gtk_widget_is_sensitive(within) || !gtk_widget_has_css_class(within, "error");
}
