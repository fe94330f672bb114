/* Keeps popovers and the controls that they point at in sight of each other. GTK would let one
 * follow its control off the screen, and then fail to place it. */
#pragma once

#include <gtk/gtk.h>

/* Once, for the whole program. A list scrolls into view before it drops down, and closes if its
 * control scrolls away or leaves the window. */
void st_popovers_watch(void);

/* Scrolls to what it points at, and opens it. */
void st_popover_show(GtkPopover *popover);

/* For what is about to be removed, so that the focus goes back to a field while that exists. */
void st_widget_close_popovers(GtkWidget *widget);
