/* A photo of the table, as a thumbnail that is decoded on a thread. It opens large on a click. */
#pragma once

#include <gtk/gtk.h>

/* It shares `base64`, which may be NULL. */
GtkWidget *st_step_photo_new(GRefString *base64);
