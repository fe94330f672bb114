#include "app/kit/popovers.h"

#include "app/kit/widgets.h"

/* The next one outwards, or NULL. */
static GtkViewport *
viewport_around(gpointer widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget);

  return parent ? GTK_VIEWPORT(gtk_widget_get_ancestor(parent, GTK_TYPE_VIEWPORT)) : NULL;
}

/* What the popover points at, on the viewport's whole page. */
static graphene_rect_t
find_anchor(GtkPopover *popover, GtkViewport *viewport)
{
  GdkRectangle box = {0};
  graphene_point_t corner;

  gtk_popover_get_pointing_to(popover, &box);
  if (!gtk_widget_compute_point(gtk_widget_get_parent(GTK_WIDGET(popover)),
                                gtk_viewport_get_child(viewport),
                                &GRAPHENE_POINT_INIT((float)box.x, (float)box.y), &corner))
    corner = GRAPHENE_POINT_INIT_ZERO;
  return GRAPHENE_RECT_INIT(corner.x, corner.y, (float)box.width, (float)box.height);
}

static gboolean
shows_some_of(GtkAdjustment *scrolling, double start, double length)
{
  double value = gtk_adjustment_get_value(scrolling);

  return start + length >= value && start <= value + gtk_adjustment_get_page_size(scrolling);
}

static gboolean
is_in_sight(GtkPopover *popover, GtkViewport *viewport)
{
  graphene_rect_t anchor = find_anchor(popover, viewport);

  return shows_some_of(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport)), anchor.origin.x,
                       anchor.size.width) &&
         shows_some_of(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), anchor.origin.y,
                       anchor.size.height);
}

/* A popover is placed as it opens, so the page cannot wait for the next frame to move. */
static void
scroll_to_anchor(GtkPopover *popover)
{
  for (GtkViewport *viewport = viewport_around(popover); viewport;
       viewport = viewport_around(viewport)) {
    graphene_rect_t anchor = find_anchor(popover, viewport);
    int width = gtk_widget_get_width(GTK_WIDGET(viewport));
    int height = gtk_widget_get_height(GTK_WIDGET(viewport));

    if (is_in_sight(popover, viewport) || width == 0)
      continue;
    gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport)),
                              anchor.origin.x, anchor.origin.x + anchor.size.width);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              anchor.origin.y, anchor.origin.y + anchor.size.height);
    GTK_WIDGET_GET_CLASS(viewport)->size_allocate(GTK_WIDGET(viewport), width, height, -1);
  }
}

void
st_popover_show(GtkPopover *popover)
{
  scroll_to_anchor(popover);
  gtk_popover_popup(popover);
}

static void
on_scrolled(GtkPopover *popover)
{
  for (GtkViewport *viewport = viewport_around(popover); viewport;
       viewport = viewport_around(viewport))
    if (gtk_widget_get_mapped(GTK_WIDGET(popover)) && !is_in_sight(popover, viewport))
      gtk_popover_popdown(popover);
}

/* GTK 4.8 hides it a moment later, which never comes if it has left the window by then. It would
 * keep its grab, and the window would ignore every click and key. */
static void
on_unmap(GtkWidget *popover)
{
  gtk_widget_set_visible(popover, FALSE);
}

static gboolean
on_map(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *popover = g_value_get_object(values);

  if (!GTK_IS_POPOVER(popover) || g_object_get_data(popover, "watched"))
    return TRUE;
  g_object_set_data(popover, "watched", popover);
  g_signal_connect(popover, "unmap", G_CALLBACK(on_unmap), NULL);
  for (GtkViewport *viewport = viewport_around(popover); viewport;
       viewport = viewport_around(viewport)) {
    ST_CONNECT(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport)), "value-changed",
               on_scrolled, popover);
    ST_CONNECT(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), "value-changed",
               on_scrolled, popover);
  }
  return TRUE;
}

/* In a drop-down or a menu button, the popover comes after the toggle that opens it. */
static gboolean
on_toggled(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkToggleButton *toggle = g_value_get_object(values);
  GtkWidget *popover = gtk_widget_get_next_sibling(GTK_WIDGET(toggle));

  if (GTK_IS_POPOVER(popover) && gtk_toggle_button_get_active(toggle))
    scroll_to_anchor(GTK_POPOVER(popover));
  return TRUE;
}

void
st_popovers_watch(void)
{
  /* A signal exists only while its class does. */
  g_type_class_ref(GTK_TYPE_TOGGLE_BUTTON);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
  g_signal_add_emission_hook(g_signal_lookup("toggled", GTK_TYPE_TOGGLE_BUTTON), 0, on_toggled,
                             NULL, NULL);
}

void
st_widget_close_popovers(GtkWidget *widget)
{
  for (ST_WIDGETS_IN(child, widget))
    if (gtk_widget_get_mapped(child))
      st_widget_close_popovers(child);
  if (GTK_IS_POPOVER(widget))
    gtk_popover_popdown(GTK_POPOVER(widget));
}
