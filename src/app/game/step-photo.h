/* A photo of the table, which is decoded on a thread and opens large on a click. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *st_step_photo_new(const char *base64);
