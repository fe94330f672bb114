/* For a bin of wrapped text that takes whatever width it is given. GTK would otherwise search for
 * the text's best width after every change, laying it out dozens of times. */
#pragma once

#include <gtk/gtk.h>

/* The widget has one child, which can be as narrow as need be. Where no width is offered, as in a
 * scrolled window, it asks for the height that its child would have at its width-request. */
void st_column_layout_attach(GtkWidget *bin);
