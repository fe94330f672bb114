/* A scroll bar that follows its text between frames.
 *
 * Highlighting can change a GtkSourceView's height while it is being drawn. In GTK 4.8 a bar that
 * shares its adjustment then goes undrawn for that frame, with a warning. */
#pragma once

#include <gtk/gtk.h>

/* `bar` keeps an adjustment of its own, and each moves the other. */
void st_scroll_bar_follow(GtkScrollbar *bar, GtkAdjustment *scrolling);
