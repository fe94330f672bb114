/* Times for the benchmarks. They are logged only with G_MESSAGES_DEBUG=Stopwatch. */
#pragma once

#include <gtk/gtk.h>

/* `began` is from g_get_monotonic_time(). */
void st_stopwatch_log(const char *what, gint64 began);

/* Call it at the end of a snapshot. It logs "drawing", and later "frame", which runs from the start
 * of the frame until GTK has shown it. */
void st_stopwatch_log_drawing(GtkWidget *widget, gint64 began);
/* Has "frame" logged for the present frame, even if it draws no map. */
void st_stopwatch_time_frame(GtkWidget *widget);
