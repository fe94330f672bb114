#include "app/editor/source/source-pane.h"

#include "app/editor/source/source-view.h"
#include "app/kit/widgets.h"

enum {
  ROOM_FOR_TWO_COLUMNS = 700
};

struct _StSourcePane {
  AdwBin parent_instance;
  StPage *page;
  StSession *session;
  StSourceView *view;
  gboolean open, placed;
};

G_DEFINE_FINAL_TYPE(StSourcePane, st_source_pane, ADW_TYPE_BIN)

static StSourcePane *
pane_of(StPage *page)
{
  return page ? g_object_get_data(G_OBJECT(page), "source-pane") : NULL;
}

static gboolean
should_show(StSourcePane *self)
{
  return self->open && !st_document_view(st_page_get_shown(self->page));
}

static void
update_visibility(StSourcePane *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self), should_show(self));
}

/* In a small window it goes under the map, where both are still wide enough to read. */
static gboolean
share_room(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *split = gtk_widget_get_parent(widget);
  int width = gtk_widget_get_width(split);
  GtkOrientation way =
      width >= ROOM_FOR_TWO_COLUMNS ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  if (width == 0)
    return G_SOURCE_CONTINUE;
  if (!ST_SOURCE_PANE(widget)->placed ||
      way != gtk_orientable_get_orientation(GTK_ORIENTABLE(split))) {
    gtk_orientable_set_orientation(GTK_ORIENTABLE(split), way);
    gtk_paned_set_position(GTK_PANED(split), gtk_widget_get_size(split, way) / 2);
  }
  ST_SOURCE_PANE(widget)->placed = TRUE;
  return G_SOURCE_REMOVE;
}

/* The layout cannot change while it is being worked out. */
static void
share_room_soon(GtkWidget *widget)
{
  gtk_widget_add_tick_callback(widget, share_room, NULL, NULL);
}

static void
fill(StSourcePane *self)
{
  GtkWidget *split = gtk_widget_get_parent(GTK_WIDGET(self));

  self->view = st_source_view_new(self->session);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
  /* Until the room is known, this is the way that cannot widen the window. */
  gtk_orientable_set_orientation(GTK_ORIENTABLE(split), GTK_ORIENTATION_VERTICAL);
  ST_CONNECT(split, "notify::max-position", share_room_soon, self);
  /* GTK 4.8 only reallocates a pane whose divider moves. The text asks for a new size as it wraps
   * again, and the widgets around the pane could be left unpainted, waiting for theirs. */
  g_signal_connect(split, "notify::position", G_CALLBACK(gtk_widget_queue_resize), NULL);
}

gboolean
st_source_is_open(StPage *page)
{
  StSourcePane *self = pane_of(page);

  return self && should_show(self);
}

void
st_source_set_open(StPage *page, gboolean open)
{
  StSourcePane *self = pane_of(page);

  if (!self || self->open == open)
    return;
  self->open = open;
  if (!self->view)
    fill(self);
  if (open)
    share_room_soon(GTK_WIDGET(self));
  st_page_changed(page);
  gtk_widget_grab_focus(should_show(self) ? GTK_WIDGET(self->view)
                                          : GTK_WIDGET(st_page_get_canvas(page)));
}

void
st_source_flush(StPage *page)
{
  StSourcePane *self = pane_of(page);

  if (self && self->view)
    st_source_view_flush(self->view);
}

gboolean
st_source_undo_unparsed(StPage *page)
{
  StSourcePane *self = pane_of(page);

  st_source_flush(page);
  return self && self->view && st_session_get_unparsed(self->session) &&
         st_source_view_undo_typing(self->view);
}

GtkWidget *
st_source_pane_new(StPage *page, StSession *session)
{
  StSourcePane *self = g_object_new(ST_TYPE_SOURCE_PANE, "visible", FALSE, NULL);

  self->page = page;
  self->session = session;
  g_object_set_data(G_OBJECT(page), "source-pane", self);
  ST_CONNECT(page, "changed", update_visibility, self);
  ST_CONNECT(session, "unparsed-changed", st_page_changed, page);
  return GTK_WIDGET(self);
}

static void
st_source_pane_class_init(StSourcePaneClass *class)
{
}

static void
st_source_pane_init(StSourcePane *self)
{
}
