#pragma once

#include <gtk/gtk.h>

/* Lets `text` be dragged out of the widget. The pointer carries a picture of `look`, which it holds
 * `grip` pixels from the top and the left. */
void st_widget_make_draggable(GtkWidget *widget, const char *text, GtkWidget *look, int grip);
