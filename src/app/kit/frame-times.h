/* Times frames for the benchmarks. */
#pragma once

#include "base/stopwatch.h"

#include <gtk/gtk.h>

/* Call it at the end of a snapshot. It logs "drawing", and later "frame", which runs from the start
 * of the frame until GTK has shown it. */
void st_stopwatch_log_drawing(GtkWidget *widget, gint64 began);
/* Has "frame" logged for the present frame, even if it draws no map. */
void st_stopwatch_time_frame(GtkWidget *widget);
