#include "base/time-left.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  SECONDS_TO_TELL = 5, /* work starts slowly, while its caches fill */
  MINUTE = 60,
  HOUR = 3600
};

char *
st_dup_progress_text(double fraction, double seconds_so_far)
{
  int percent = (int)(100 * fraction);
  double left = fraction > 0 ? seconds_so_far * (1 - fraction) / fraction : 0;

  if (seconds_so_far < SECONDS_TO_TELL || left < MINUTE / 2.0)
    return g_strdup_printf(_("%.0f%%"), (double)percent);

  guint n = (guint)MIN(round(left / (left < 2 * HOUR ? MINUTE : HOUR)), G_MAXINT);

  return g_strdup_printf(
      left < 2 * HOUR ? ngettext("%d%%, about %u minute left", "%d%%, about %u minutes left", n)
                      : ngettext("%d%%, about %u hour left", "%d%%, about %u hours left", n),
      percent, n);
}
