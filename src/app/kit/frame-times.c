#include "app/kit/frame-times.h"

typedef struct {
  gint64 began;
  gboolean drawn;
} Frame;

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
  if (!st_stopwatch_is_running())
    return;
  st_stopwatch_log("drawing", began);
  frame_of(gtk_widget_get_frame_clock(widget))->drawn = TRUE;
}

void
st_stopwatch_time_frame(GtkWidget *widget)
{
  if (st_stopwatch_is_running())
    frame_of(gtk_widget_get_frame_clock(widget))->drawn = TRUE;
}
