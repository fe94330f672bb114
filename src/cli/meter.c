#include "cli/meter.h"

#include "base/platform.h"
#include "base/time-left.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define TICK (250 * G_TIME_SPAN_MILLISECOND)
#define WIPE_LINE "\r\033[K"

struct StMeter {
  StProgress progress;
  const char *activity;
  GThread *thread;
  GAsyncQueue *stop;
};

static gpointer
tick(gpointer data)
{
  StMeter *meter = data;
  g_autoptr(GTimer) timer = g_timer_new();
  gboolean shown = FALSE;

  while (!g_async_queue_timeout_pop(meter->stop, TICK)) {
    g_autofree char *done = st_dup_progress_text(st_progress_get_fraction(&meter->progress),
                                                 g_timer_elapsed(timer, NULL));
    g_autofree char *line = g_strdup_printf(_("%s: %s"), meter->activity, done);

    (void)fprintf(stderr, WIPE_LINE "%s", line);
    shown = TRUE;
  }
  if (shown)
    (void)fputs(WIPE_LINE, stderr);
  return NULL;
}

StMeter *
st_meter_start(const char *activity)
{
  StMeter *meter = g_new0(StMeter, 1);

  meter->activity = activity;
  if (st_is_terminal(stderr)) {
    meter->stop = g_async_queue_new();
    meter->thread = g_thread_new("meter", tick, meter);
  }
  return meter;
}

StProgress *
st_meter_progress(StMeter *meter)
{
  return &meter->progress;
}

void
st_meter_stop(StMeter *meter)
{
  if (meter->thread) {
    g_async_queue_push(meter->stop, meter);
    g_thread_join(meter->thread);
    g_async_queue_unref(meter->stop);
  }
  g_free(meter);
}
