/* Long work on a thread of its own. If it lasts, a dialog shows its progress and can cancel it. */
#pragma once

#include "base/progress.h"

#include <gtk/gtk.h>

typedef struct {
  const char *title;   /* "Exporting" */
  const char *failure; /* the heading over the error, if `work` gives one */
  /* Runs on the thread, so it may touch `data` and nothing that the window can change.
   * FALSE comes with an error, which may be that of a cancelled `progress`. */
  gboolean (*work)(gpointer data, StProgress *progress, GError **error);
  /* Runs on the main thread, if the work succeeded and `parent` is still in a window. */
  void (*done)(GtkWidget *parent, gpointer data);
  gpointer data;
  GDestroyNotify free_data; /* runs last, on the main thread, whatever happened */
} StJob;

/* Copies the job and its texts. The program does not end before the job does. */
void st_job_start(GtkWidget *parent, const StJob *job);
