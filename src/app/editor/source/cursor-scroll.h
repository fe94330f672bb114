/* Scrolls a text view to its cursor, even while the text is still being laid out.
 *
 * GTK glides to a place that it works out at the start, when the lines above may have no height
 * yet. In a long text that place is pages short. */
#pragma once

#include <gtk/gtk.h>

/* `pane` holds the view and its scroll bar. The view owns what this sets up. */
void st_cursor_scroll_attach(GtkTextView *view, GtkWidget *pane);

/* Keeps the cursor three tenths of the way down until every line is laid out, or the user
 * presses or scrolls in the pane. Does nothing while the view is hidden. */
void st_cursor_scroll_start(GtkTextView *view);
