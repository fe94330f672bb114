#include "app/kit/stray-drops.h"

#include "app/kit/widgets.h"

static gboolean
refuse_drop(GtkWidget *native, GdkEvent *event)
{
  if (gdk_event_get_event_type(event) != GDK_DROP_START)
    return GDK_EVENT_PROPAGATE;

  GdkDrop *drop = gdk_dnd_event_get_drop(event);

  /* Or a field would delete the text that it thought had moved. */
  gdk_drop_status(drop, 0, 0);
  gdk_drop_finish(drop, 0);
  return GDK_EVENT_STOP;
}

/* A window or a popover is the last to be offered an event. */
static gboolean
on_realize(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object(values);

  if (GTK_IS_NATIVE(widget) && !g_object_get_data(widget, "refuses-drops"))
    g_object_set_data(widget, "refuses-drops",
                      st_widget_listen(widget, gtk_event_controller_legacy_new(), "event",
                                       G_CALLBACK(refuse_drop)));
  return TRUE;
}

void
st_stray_drops_watch(void)
{
  /* A signal exists only while its class does. */
  g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL,
                             NULL);
}
