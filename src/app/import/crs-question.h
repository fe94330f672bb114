/* Asks for the coordinate system of a file that does not say. */
#pragma once

#include <gtk/gtk.h>

typedef void (*StCrsGiven)(GtkWindow *window, const char *path, int epsg);

/* `cause` says what is wrong. `given` is not called if the user cancels. */
void st_ask_for_crs(GtkWindow *window, const char *path, const char *cause, StCrsGiven given);
