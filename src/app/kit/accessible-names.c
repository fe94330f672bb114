#include "app/kit/accessible-names.h"

#include "app/kit/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static void
set_name(GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  st_set_accessible_label(widget, name);
}

static void
copy_text(GtkWidget *widget, GParamSpec *property, GtkLabel *label)
{
  set_name(widget, gtk_label_get_text(label));
}

static void
name_after_label(GtkWidget *widget, GtkLabel *label)
{
  copy_text(widget, NULL, label);
  ST_CONNECT(label, "notify::label", copy_text, widget);
}

/* Later versions name a button after its text, even if it was given a fuller name. A plain one
 * falls back on its text without being told to, which a toggle does not. */
static void
prefer_own_name(GtkWidget *widget)
{
  if (gtk_get_minor_version() >= 12 && G_OBJECT_TYPE(widget) == GTK_TYPE_BUTTON &&
      gtk_button_get_label(GTK_BUTTON(widget)))
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* A button spoils its name again after it has changed its label. */
static void
on_button_relabelled(GtkWidget *button)
{
  GtkWidget *child = gtk_button_get_child(GTK_BUTTON(button));

  if (GTK_IS_LABEL(child))
    copy_text(button, NULL, GTK_LABEL(child));
}

static void
share_name(GtkWidget *widget, GtkWidget *named)
{
  gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
  gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY, named,
                                 NULL, -1);
}

static gboolean
has_role(GtkWidget *widget, GtkAccessibleRole role)
{
  return widget && gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == role;
}

static gboolean
is_menu_item(GtkWidget *widget)
{
  return g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton");
}

/* Later versions name it after a label that they hide, and do so again whenever it changes. */
static void
name_menu_item(GtkWidget *item)
{
  for (ST_WIDGETS_IN(child, item))
    if (GTK_IS_LABEL(child)) {
      copy_text(item, NULL, GTK_LABEL(child));
      return;
    }
}

static void
mend_menu_item(GtkWidget *item)
{
  name_menu_item(item);
  g_signal_connect(item, "notify", G_CALLBACK(name_menu_item), NULL);
}

/* The label that stands for the widget on the screen, or NULL. */
static GtkWidget *
label_of(GtkWidget *widget)
{
  g_autoptr(GList) mnemonics = gtk_widget_list_mnemonic_labels(widget);

  if (GTK_IS_EXPANDER(widget))
    return gtk_expander_get_label_widget(GTK_EXPANDER(widget));
  if (GTK_IS_CHECK_BUTTON(widget) && gtk_check_button_get_use_underline(GTK_CHECK_BUTTON(widget)))
    return gtk_widget_get_last_child(widget);
  if (GTK_IS_BUTTON(widget) && has_role(widget, GTK_ACCESSIBLE_ROLE_TAB))
    return gtk_button_get_child(GTK_BUTTON(widget));
  return mnemonics ? mnemonics->data : NULL;
}

/* A row adds its title to the name of what it activates. */
static void
mend_row(AdwActionRow *row)
{
  GtkWidget *control = adw_action_row_get_activatable_widget(row);

  if (GTK_IS_DROP_DOWN(control))
    set_name(control, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
}

/* One chooses the section, and the other searches. */
static void
mend_shortcuts_button(GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON(widget) ||
      (GTK_IS_BUTTON(widget) && GTK_IS_MENU_BUTTON(gtk_widget_get_parent(widget))))
    set_name(widget, _("Keyboard shortcuts"));
  else if (GTK_IS_TOGGLE_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget)))
    set_name(widget, g_dgettext("gtk40", "Search Shortcuts"));
}

static void
mend(GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget), *child = gtk_widget_get_first_child(widget);
  GtkWidget *label = label_of(widget);

  prefer_own_name(widget);
  if (GTK_IS_EXPANDER(widget) && gtk_expander_get_child(GTK_EXPANDER(widget)))
    g_object_bind_property(widget, "expanded", gtk_expander_get_child(GTK_EXPANDER(widget)),
                           "can-focus", G_BINDING_SYNC_CREATE);
  if (GTK_IS_LABEL(label))
    name_after_label(widget, GTK_LABEL(label));
  else if (GTK_IS_DROP_DOWN(widget)) /* Later versions name it by its value. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (GTK_IS_BUTTON(widget) && gtk_button_get_use_underline(GTK_BUTTON(widget)))
    g_signal_connect(widget, "notify::label", G_CALLBACK(on_button_relabelled), NULL);
  else if (GTK_IS_BUTTON(widget) && GTK_IS_DROP_DOWN(parent))
    share_name(widget, parent);
  else if (GTK_IS_LIST_VIEW(parent) && has_role(child, GTK_ACCESSIBLE_ROLE_LABEL))
    share_name(widget, child);
  else if (is_menu_item(widget))
    mend_menu_item(widget);
  else if (ADW_IS_ACTION_ROW(widget))
    mend_row(ADW_ACTION_ROW(widget));
  else if (g_str_equal(G_OBJECT_TYPE_NAME(gtk_widget_get_root(widget)), "GtkShortcutsWindow"))
    mend_shortcuts_button(widget);
  else if (gtk_widget_has_css_class(widget, "tab-close-button"))
    set_name(widget, _("Close the document"));
}

static gboolean
on_map(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object(values);

  if (!g_object_get_data(widget, "name-mended")) {
    g_object_set_data(widget, "name-mended", widget);
    mend(GTK_WIDGET(widget));
  }
  return TRUE;
}

void
st_accessible_names_watch(void)
{
  /* A signal exists only while its class does. */
  g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
}
