#include "app/shell/stopwatch.h"

#include "draw/pen.h"

#define DOMAIN_NAME "Stopwatch"

typedef struct {
  gint64 began;
  gboolean drawn;
  cairo_surface_t *scratch;
} Frame;

static gboolean
is_running(void)
{
  return !g_log_writer_default_would_drop(G_LOG_LEVEL_DEBUG, DOMAIN_NAME);
}

void
st_stopwatch_log(const char *what, gint64 microseconds)
{
  if (is_running())
    g_log(DOMAIN_NAME, G_LOG_LEVEL_DEBUG, "%s took %" G_GINT64_FORMAT " us", what, microseconds);
}

static void
on_before_paint(Frame *frame)
{
  frame->began = g_get_monotonic_time();
  frame->drawn = FALSE;
}

static void
on_after_paint(Frame *frame)
{
  if (frame->drawn && frame->began > 0)
    st_stopwatch_log("frame", g_get_monotonic_time() - frame->began);
}

static void
free_frame(gpointer data)
{
  cairo_surface_destroy(((Frame *)data)->scratch);
  g_free(data);
}

static Frame *
frame_of(GdkFrameClock *clock)
{
  enum {
    SCRATCH_SIDE = 2048
  };
  Frame *frame = g_object_get_data(G_OBJECT(clock), "stopwatch");

  if (!frame) {
    frame = g_new0(Frame, 1);
    frame->scratch = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SCRATCH_SIDE, SCRATCH_SIDE);
    g_object_set_data_full(G_OBJECT(clock), "stopwatch", frame, free_frame);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), frame);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_after_paint), frame);
  }
  return frame;
}

void
st_stopwatch_log_drawing(GtkWidget *widget, gint64 began, cairo_surface_t *recording)
{
  if (!is_running())
    return;

  Frame *frame = frame_of(gtk_widget_get_frame_clock(widget));
  gint64 recorded = g_get_monotonic_time();
  g_autoptr(cairo_t) cr = cairo_create(frame->scratch);

  cairo_set_source_surface(cr, recording, 0, 0);
  cairo_paint(cr);
  st_stopwatch_log("drawing", g_get_monotonic_time() - began);
  /* GTK is about to do the same again, and the frame must not count it twice. */
  if (frame->began > 0)
    frame->began += g_get_monotonic_time() - recorded;
  frame->drawn = TRUE;
}
