#include "app/kit/tab-stops.h"

#include "app/kit/widgets.h"

static gboolean
selects_rows(GtkWidget *list)
{
  return GTK_IS_LIST_VIEW(list) ||
         (GTK_IS_LIST_BOX(list) &&
          gtk_list_box_get_selection_mode(GTK_LIST_BOX(list)) != GTK_SELECTION_NONE);
}

static gboolean
on_key(GtkWindow *window, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus(window);
  GtkWidget *list = focus ? gtk_widget_get_parent(focus) : NULL;

  if ((key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab) ||
      modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !selects_rows(list) ||
      gtk_widget_get_native(list) != GTK_NATIVE(window))
    return GDK_EVENT_PROPAGATE;

  g_autoptr(GtkWidget) held = g_object_ref(list);

  gtk_widget_set_can_focus(held, FALSE);
  g_signal_emit_by_name(window, "move-focus",
                        modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus(held, TRUE);
  return GDK_EVENT_STOP;
}

void
st_tab_stops_attach(GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  st_widget_listen(window, keys, "key-pressed", G_CALLBACK(on_key));
}
