/* Times for the benchmarks. They are logged only with G_MESSAGES_DEBUG=Stopwatch. */
#pragma once

#include <glib.h>

gboolean st_stopwatch_is_running(void);
/* `began` is from g_get_monotonic_time(). */
void st_stopwatch_log(const char *what, gint64 began);
