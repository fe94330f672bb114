#include "app/editor/source/cursor-scroll.h"

#include "app/kit/widgets.h"

static const char key[] = "cursor-scroll";
static const double way_down = 0.3;

typedef struct {
  GtkTextView *view;
  guint tick, idle;
} Scroll;

static GtkTextMark *
cursor_of(GtkTextView *view)
{
  return gtk_text_buffer_get_insert(gtk_text_view_get_buffer(view));
}

static void
jump_to_cursor(GtkTextView *view)
{
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
  GdkRectangle cursor, in_sight;
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_mark(gtk_text_view_get_buffer(view), &place, cursor_of(view));
  gtk_text_view_get_iter_location(view, &place, &cursor);
  gtk_text_view_get_visible_rect(view, &in_sight);

  int distance = cursor.y - in_sight.y - (int)(way_down * (in_sight.height - cursor.height));

  gtk_adjustment_set_value(scrolling, gtk_adjustment_get_value(scrolling) + distance);
}

static void
stop(GtkWidget *view)
{
  Scroll *scroll = g_object_get_data(G_OBJECT(view), key);

  if (scroll->tick != 0)
    gtk_widget_remove_tick_callback(view, scroll->tick);
  scroll->tick = 0;
  g_clear_handle_id(&scroll->idle, g_source_remove);
}

static gboolean
on_laid_out(gpointer data)
{
  Scroll *scroll = data;

  scroll->idle = 0;
  stop(GTK_WIDGET(scroll->view));
  jump_to_cursor(scroll->view);
  return G_SOURCE_REMOVE;
}

static gboolean
on_frame(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Scroll *scroll = data;

  if (gtk_widget_get_height(view) == 0)
    return G_SOURCE_CONTINUE;
  jump_to_cursor(scroll->view);
  /* GTK lays out lines at a higher priority, so this waits for the last of them. */
  if (scroll->idle == 0)
    scroll->idle = g_idle_add(on_laid_out, scroll);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_event(GtkWidget *view, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);

  if (type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS || type == GDK_SCROLL ||
      type == GDK_TOUCH_BEGIN)
    stop(view);
  return GDK_EVENT_PROPAGATE;
}

void
st_cursor_scroll_attach(GtkTextView *view, GtkWidget *pane)
{
  GtkEventController *events = gtk_event_controller_legacy_new();
  Scroll *scroll = g_new0(Scroll, 1);

  scroll->view = view;
  g_object_set_data_full(G_OBJECT(view), key, scroll, g_free);
  g_signal_connect(view, "unmap", G_CALLBACK(stop), NULL);
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  ST_CONNECT(events, "event", on_event, view);
  gtk_widget_add_controller(pane, events);
}

void
st_cursor_scroll_start(GtkTextView *view)
{
  Scroll *scroll = g_object_get_data(G_OBJECT(view), key);

  if (!gtk_widget_get_mapped(GTK_WIDGET(view)))
    return;
  stop(GTK_WIDGET(view));
  /* This has the lines around the cursor laid out first. */
  gtk_text_view_scroll_to_mark(view, cursor_of(view), 0, TRUE, 1, way_down);
  scroll->tick = gtk_widget_add_tick_callback(GTK_WIDGET(view), on_frame, scroll, NULL);
}
