#pragma once

#include <gtk/gtk.h>

/* Lets `text` be dragged out of the widget. The pointer carries a picture of `look`, which it holds
 * `grip` pixels from the top and the left. */
void st_widget_make_draggable(GtkWidget *widget, const char *text, GtkWidget *look, int grip);

/* Once, for the whole program. It makes it safe to remove what can be dragged just after a click,
 * in GTK's own file chooser too. */
void st_drag_sources_watch(void);
