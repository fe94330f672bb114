#include "base/stopwatch.h"

#define DOMAIN_NAME "Stopwatch"

gboolean
st_stopwatch_is_running(void)
{
  return !g_log_writer_default_would_drop(G_LOG_LEVEL_DEBUG, DOMAIN_NAME);
}

void
st_stopwatch_log(const char *what, gint64 began)
{
  if (st_stopwatch_is_running())
    g_log(DOMAIN_NAME, G_LOG_LEVEL_DEBUG, "%s took %" G_GINT64_FORMAT " us", what,
          g_get_monotonic_time() - began);
}
