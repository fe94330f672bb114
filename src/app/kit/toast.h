/* Short sentences that show over a window for a few seconds. */
#pragma once

#include <adwaita.h>

/* Over the widget's window. It is plain text. */
void st_widget_toast(GtkWidget *widget, const char *sentence);

/* Stops Escape from dismissing the toasts of the overlay within the widget. libadwaita 1.2 crashes
 * when that happens just as one appears. */
void st_toasts_ignore_escape(GtkWidget *widget);
