/* Small things that GTK leaves to each program. */
#pragma once

#include <gtk/gtk.h>

/* Calls `handler` with the object `owner` as its first argument, for as long as `owner` lives. */
#define ST_CONNECT(source, signal, handler, owner)                                                 \
  g_signal_connect_object(source, signal, G_CALLBACK(handler), owner, G_CONNECT_SWAPPED)

/* As in `for (ST_WIDGETS_IN(child, parent))`. The loop must not remove the child. */
#define ST_WIDGETS_IN(child, parent)                                                               \
  GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(parent));                               \
  child;                                                                                           \
  child = gtk_widget_get_next_sibling(child)

/* Gives the widget the event controller, and returns that. `handler` gets the widget first. */
gpointer st_widget_listen(gpointer widget, gpointer controller, const char *signal,
                          GCallback handler);

void st_action_set_enabled(gpointer map, const char *name, gboolean enabled);

/* The first of that very type within the widget, or NULL. */
GtkWidget *st_widget_find(GtkWidget *widget, const char *type_name);

/* Of a box, a grid or a list box. */
void st_widget_remove_children(GtkWidget *container);

/* For what is set again and again: GTK asks the display for the pointer each time, changed or not.
 */
void st_widget_update_tooltip(GtkWidget *widget, const char *text);

/* What a screen reader calls the widget. */
void st_set_accessible_label(gpointer widget, const char *label);

/* Marks a field as wrong and says why; NULL marks it as right again. */
void st_widget_set_error(GtkWidget *widget, const char *advice);

/* It leaves the list alone when that has these items already. */
void st_drop_down_set_items(GtkDropDown *drop_down, const char *const *items, guint n,
                            guint selected);
/* `items` has a pointer for each item of the list. NULL if none is chosen. */
gpointer st_drop_down_chosen(gpointer drop_down, const GPtrArray *items);
/* Lets a long item be shortened in the button, so that it does not widen the panel. The list has it
 * whole. */
void st_drop_down_make_narrow(GtkDropDown *drop_down);
/* The same for one that fills its row: it asks for no room, and takes what is left. */
void st_drop_down_make_yielding(GtkDropDown *drop_down);
