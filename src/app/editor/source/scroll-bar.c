#include "app/editor/source/scroll-bar.h"

typedef struct {
  GtkAdjustment *own, *scrolling;
  guint idle;
  gboolean copying;
} Link;

static void
free_link(gpointer data)
{
  Link *link = data;

  g_clear_handle_id(&link->idle, g_source_remove);
  g_signal_handlers_disconnect_by_data(link->own, link);
  g_signal_handlers_disconnect_by_data(link->scrolling, link);
  g_object_unref(link->own);
  g_object_unref(link->scrolling);
  g_free(link);
}

static gboolean
copy_to_bar(gpointer data)
{
  Link *link = data;
  GtkAdjustment *from = link->scrolling;

  link->idle = 0;
  link->copying = TRUE;
  gtk_adjustment_configure(
      link->own, gtk_adjustment_get_value(from), gtk_adjustment_get_lower(from),
      gtk_adjustment_get_upper(from), gtk_adjustment_get_step_increment(from),
      gtk_adjustment_get_page_increment(from), gtk_adjustment_get_page_size(from));
  link->copying = FALSE;
  return G_SOURCE_REMOVE;
}

static void
on_scrolled(Link *link)
{
  if (link->idle == 0)
    link->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, copy_to_bar, link, NULL);
}

static void
on_bar_moved(Link *link)
{
  if (!link->copying)
    gtk_adjustment_set_value(link->scrolling, gtk_adjustment_get_value(link->own));
}

void
st_scroll_bar_follow(GtkScrollbar *bar, GtkAdjustment *scrolling)
{
  Link *link = g_new0(Link, 1);

  link->own = g_object_ref(gtk_scrollbar_get_adjustment(bar));
  link->scrolling = g_object_ref(scrolling);
  g_signal_connect_swapped(scrolling, "changed", G_CALLBACK(on_scrolled), link);
  g_signal_connect_swapped(scrolling, "value-changed", G_CALLBACK(on_scrolled), link);
  g_signal_connect_swapped(link->own, "value-changed", G_CALLBACK(on_bar_moved), link);
  g_object_set_data_full(G_OBJECT(bar), "link", link, free_link);
}
