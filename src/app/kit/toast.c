#include "app/kit/toast.h"

#include "app/kit/widgets.h"

enum {
  SLIDING_MS = 550, /* at the longest */
  READING_MS = 3000
};

/* The one toast of a window. A new sentence takes it over: toasts would otherwise queue up, and
 * libadwaita 1.2 crashes when one is pushed aside or dismissed while it slides in. */
typedef struct {
  AdwToast *toast;
  gint64 first_frame;
  guint timer; /* 0 until it has slid in */
} Showing;

static void
free_showing(gpointer data)
{
  Showing *showing = data;

  g_clear_handle_id(&showing->timer, g_source_remove);
  g_object_unref(showing->toast);
  g_free(showing);
}

static void
forget_toast(GObject *overlay)
{
  g_object_set_data(overlay, "showing", NULL);
}

static gboolean
on_toast_read(gpointer data)
{
  Showing *showing = data;
  g_autoptr(AdwToast) toast = g_object_ref(showing->toast);

  showing->timer = 0;
  adw_toast_dismiss(toast);
  return G_SOURCE_REMOVE;
}

static void
start_reading(Showing *showing)
{
  g_clear_handle_id(&showing->timer, g_source_remove);
  showing->timer = g_timeout_add(READING_MS, on_toast_read, showing);
}

/* By frames, which stop while the window is out of sight, and its sliding with them. */
static gboolean
on_sliding_in(GtkWidget *toast_widget, GdkFrameClock *clock, gpointer overlay)
{
  Showing *showing = g_object_get_data(overlay, "showing");
  gint64 now = gdk_frame_clock_get_frame_time(clock);

  if (showing->first_frame == 0)
    showing->first_frame = now;
  if (now - showing->first_frame < SLIDING_MS * G_TIME_SPAN_MILLISECOND)
    return G_SOURCE_CONTINUE;
  gtk_widget_set_can_target(toast_widget, TRUE);
  gtk_widget_set_can_focus(toast_widget, TRUE);
  start_reading(showing);
  return G_SOURCE_REMOVE;
}

static void
slide_in(GtkWidget *overlay, const char *markup)
{
  Showing *showing = g_memdup2(&(Showing){.toast = adw_toast_new(markup)}, sizeof *showing);

  g_object_set_data_full(G_OBJECT(overlay), "showing", showing, free_showing);
  adw_toast_set_timeout(showing->toast, 0);
  ST_CONNECT(showing->toast, "dismissed", forget_toast, overlay);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), g_object_ref(showing->toast));

  GtkWidget *toast_widget = gtk_widget_get_last_child(overlay);

  gtk_widget_set_can_target(toast_widget, FALSE);
  gtk_widget_set_can_focus(toast_widget, FALSE);
  gtk_widget_add_tick_callback(toast_widget, on_sliding_in, overlay, NULL);
}

void
st_widget_toast(GtkWidget *widget, const char *sentence)
{
  GtkRoot *window = gtk_widget_get_root(widget);
  GtkWidget *overlay = window && ADW_IS_APPLICATION_WINDOW(window)
                           ? adw_application_window_get_content(ADW_APPLICATION_WINDOW(window))
                           : NULL;
  Showing *showing = overlay ? g_object_get_data(G_OBJECT(overlay), "showing") : NULL;
  g_autofree char *markup = g_markup_escape_text(sentence, -1);

  g_debug("Toast: %s", sentence);
  if (showing) {
    adw_toast_set_title(showing->toast, markup);
    if (showing->timer)
      start_reading(showing);
  } else if (overlay) {
    slide_in(overlay, markup);
  }
}

void
st_toasts_ignore_escape(GtkWidget *widget)
{
  GtkWidget *overlay = st_widget_find(widget, "AdwToastOverlay");
  g_autoptr(GListModel) controllers = overlay ? gtk_widget_observe_controllers(overlay) : NULL;

  for (guint i = 0; controllers && i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER(controller))
      gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
  }
}
