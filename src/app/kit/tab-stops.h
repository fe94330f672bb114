/* Makes each list of the window one stop for Tab, and leaves its rows to the arrow keys. GTK would
 * stop at every row and select it, so that Tab would hardly get past a long game's steps. */
#pragma once

#include <gtk/gtk.h>

void st_tab_stops_attach(GtkWindow *window);
