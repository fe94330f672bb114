/* Times for the benchmarks. They are logged only with G_MESSAGES_DEBUG=Stopwatch. */
#pragma once

#include <gtk/gtk.h>

void st_stopwatch_log(const char *what, gint64 microseconds);

/* Call it at the end of a snapshot that `began` then. It logs "drawing", which includes turning
 * `recording` into pixels, and later "frame", from the frame's start until GTK has shown it. */
void st_stopwatch_log_drawing(GtkWidget *widget, gint64 began, cairo_surface_t *recording);
