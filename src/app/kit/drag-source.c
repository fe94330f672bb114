#include "app/kit/drag-source.h"

enum {
  HOLD_MS = 500 /* GTK's timer takes 100 */
};

static gboolean
let_go(gpointer source)
{
  return G_SOURCE_REMOVE;
}

/* GTK 4.22 sets a timer at each press, but cancels only the last when the source is freed. After a
 * double click the first would write to freed memory. Ours comes later, even under load. */
static gboolean
on_begin(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *gesture = g_value_get_object(values);

  if (GTK_IS_DRAG_SOURCE(gesture))
    g_timeout_add_full(G_PRIORITY_LOW, HOLD_MS, let_go, g_object_ref(gesture), g_object_unref);
  return TRUE;
}

void
st_drag_sources_watch(void)
{
  /* A signal exists only while its class does. */
  g_type_class_ref(GTK_TYPE_GESTURE);
  g_signal_add_emission_hook(g_signal_lookup("begin", GTK_TYPE_GESTURE), 0, on_begin, NULL, NULL);
}

void
st_widget_make_draggable(GtkWidget *widget, const char *text, GtkWidget *look, int grip)
{
  GtkDragSource *source = gtk_drag_source_new();
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_STRING, text);
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(look);

  gtk_drag_source_set_content(source, content);
  gtk_drag_source_set_icon(source, icon, grip, grip);
  /* A button would keep the press to itself. */
  if (GTK_IS_BUTTON(widget))
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(source));
}
