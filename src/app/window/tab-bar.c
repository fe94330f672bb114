#include "app/window/tab-bar.h"

#include "app/kit/widgets.h"

#define CLICK_PENDING "click-pending"

static gboolean
is_within(GtkWidget *bar, GdkEvent *event)
{
  GtkNative *window = gtk_widget_get_native(bar);
  double x, y, left, top;
  graphene_rect_t bounds;

  gtk_native_get_surface_transform(window, &left, &top);
  return gdk_event_get_position(event, &x, &y) &&
         gtk_widget_compute_bounds(bar, GTK_WIDGET(window), &bounds) &&
         graphene_rect_contains_point(&bounds,
                                      &GRAPHENE_POINT_INIT((float)(x - left), (float)(y - top)));
}

/* While it shrinks away it has no page, but can still be dragged. */
static gboolean
has_closing_tab(GtkWidget *widget)
{
  if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "AdwTab")) {
    g_autoptr(AdwTabPage) page = NULL;

    g_object_get(widget, "page", &page, NULL);
    return page == NULL;
  }
  for (ST_WIDGETS_IN(child, widget))
    if (has_closing_tab(child))
      return TRUE;
  return FALSE;
}

static gboolean
finish_click(gpointer bar)
{
  g_object_set_data(bar, CLICK_PENDING, NULL);
  return G_SOURCE_REMOVE;
}

/* A close button acts when the program is next idle. If it were clicked again before that, version
 * 1.2 would use a tab that it has freed. */
static gboolean
on_event(GtkWidget *bar, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);

  if (type == GDK_BUTTON_RELEASE) {
    g_object_set_data(G_OBJECT(bar), CLICK_PENDING, bar);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, finish_click, g_object_ref(bar), g_object_unref);
  }
  if (type == GDK_BUTTON_PRESS)
    return g_object_get_data(G_OBJECT(bar), CLICK_PENDING) != NULL;
  return type == GDK_MOTION_NOTIFY && gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK &&
         (!is_within(bar, event) || has_closing_tab(bar));
}

void
st_tab_bar_guard(AdwTabBar *bar)
{
  GtkEventController *events = gtk_event_controller_legacy_new();

  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  st_widget_listen(bar, events, "event", G_CALLBACK(on_event));
}
