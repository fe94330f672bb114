#include "app/kit/stopwatch.h"

#define DOMAIN_NAME "Stopwatch"

typedef struct {
  gint64 began;
  gboolean drawn;
} Frame;

static gboolean
is_running(void)
{
  return !g_log_writer_default_would_drop(G_LOG_LEVEL_DEBUG, DOMAIN_NAME);
}

void
st_stopwatch_log(const char *what, gint64 began)
{
  if (is_running())
    g_log(DOMAIN_NAME, G_LOG_LEVEL_DEBUG, "%s took %" G_GINT64_FORMAT " us", what,
          g_get_monotonic_time() - began);
}

static void
on_before_paint(Frame *frame)
{
  *frame = (Frame){g_get_monotonic_time(), FALSE};
}

static void
on_after_paint(Frame *frame)
{
  if (frame->drawn && frame->began > 0)
    st_stopwatch_log("frame", frame->began);
}

static Frame *
frame_of(GdkFrameClock *clock)
{
  Frame *frame = g_object_get_data(G_OBJECT(clock), "stopwatch");

  if (!frame) {
    frame = g_new0(Frame, 1);
    g_object_set_data_full(G_OBJECT(clock), "stopwatch", frame, g_free);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), frame);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_after_paint), frame);
  }
  return frame;
}

void
st_stopwatch_log_drawing(GtkWidget *widget, gint64 began)
{
  if (!is_running())
    return;
  st_stopwatch_log("drawing", began);
  frame_of(gtk_widget_get_frame_clock(widget))->drawn = TRUE;
}

void
st_stopwatch_time_frame(GtkWidget *widget)
{
  if (is_running())
    frame_of(gtk_widget_get_frame_clock(widget))->drawn = TRUE;
}
