#include "base/progress.h"

#include <glib/gi18n.h>

#define MILLION 1e6

gboolean
st_progress_report(StProgress *progress, double fraction, GError **error)
{
  if (!progress)
    return TRUE;
  g_atomic_int_set(&progress->millionths, fraction > 0 ? (int)(MIN(fraction, 1) * MILLION) : 0);
  if (!st_progress_is_cancelled(progress))
    return TRUE;
  g_set_error_literal(error, ST_CANCELLED_ERROR, 0, _("It was cancelled."));
  return FALSE;
}

double
st_progress_get_fraction(const StProgress *progress)
{
  return progress ? g_atomic_int_get(&progress->millionths) / MILLION : 0;
}

void
st_progress_cancel(StProgress *progress)
{
  if (progress)
    g_atomic_int_set(&progress->cancelled, TRUE);
}

gboolean
st_progress_is_cancelled(const StProgress *progress)
{
  return progress && g_atomic_int_get(&progress->cancelled);
}
