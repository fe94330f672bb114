/* Which page of the manual tells of what. */
#pragma once

#include <gtk/gtk.h>

/* Opens the manual at the page for what the window, or a dialog of it, has on show. */
void st_help_show_for(GtkWindow *window);
