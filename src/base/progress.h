/* How far long work has come, and whether someone wants it stopped. One thread works while another
 * watches. Every function takes NULL, for work that nobody watches. */
#pragma once

#include <glib.h>

/* Zeroed, it is at the start. */
typedef struct {
  int millionths;
  int cancelled;
} StProgress;

/* What work sets when it stops for that reason. The code is 0. */
#define ST_CANCELLED_ERROR (g_quark_from_static_string("st-cancelled-error"))

/* The worker's side. FALSE, with ST_CANCELLED_ERROR, means that it should give up. */
gboolean st_progress_report(StProgress *progress, double fraction, GError **error);

double st_progress_get_fraction(const StProgress *progress);
void st_progress_cancel(StProgress *progress);
gboolean st_progress_is_cancelled(const StProgress *progress);
