#include "app/kit/window-drags.h"

#include <gtk/gtk.h>

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

static gboolean is_ignoring_errors;

static gboolean
is_pointer_grabbed(GdkDisplay *display)
{
  GdkSeat *seat = gdk_display_get_default_seat(display);

  return seat && gdk_display_device_is_grabbed(display, gdk_seat_get_pointer(seat));
}

static gboolean
heed_errors_after_drag(GdkDisplay *display, gpointer event, gpointer data)
{
  if (!is_pointer_grabbed(display)) {
    gdk_x11_display_error_trap_pop_ignored(display);
    g_signal_handlers_disconnect_by_func(display, heed_errors_after_drag, NULL);
    is_ignoring_errors = FALSE;
  }
  return FALSE;
}

static gboolean
on_unrealize(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object(values);
  GdkDisplay *display = GTK_IS_WINDOW(widget) ? gtk_widget_get_display(widget) : NULL;

  if (GDK_IS_X11_DISPLAY(display) && is_pointer_grabbed(display) && !is_ignoring_errors) {
    is_ignoring_errors = TRUE;
    gdk_x11_display_error_trap_push(display);
    g_signal_connect(display, "xevent", G_CALLBACK(heed_errors_after_drag), NULL);
  }
  return TRUE;
}
#endif

void
st_window_drags_watch(void)
{
#ifdef GDK_WINDOWING_X11
  /* A signal exists only while its class does. */
  g_type_class_ref(GTK_TYPE_WINDOW);
  g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, on_unrealize, NULL,
                             NULL);
#endif
}
