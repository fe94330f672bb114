#include "app/canvas/frame-buffers.h"

#include "draw/large-image.h"
#include "draw/pen.h"

cairo_t *
st_frame_buffers_begin(StFrameBuffers *buffers, GtkWidget *widget)
{
  int density = gtk_widget_get_scale_factor(widget);
  int width = gtk_widget_get_width(widget) * density;
  int height = gtk_widget_get_height(widget) * density;
  cairo_surface_t **image = &buffers->images[buffers->turn ^= 1];

  if (!*image || cairo_image_surface_get_width(*image) != width ||
      cairo_image_surface_get_height(*image) != height) {
    g_clear_pointer(image, cairo_surface_destroy);
    *image = st_large_image_new(CAIRO_FORMAT_ARGB32, width, height);
  }

  cairo_t *cr = cairo_create(*image);

  cairo_scale(cr, density, density);
  return cr;
}

void
st_frame_buffers_show(StFrameBuffers *buffers, GtkWidget *widget, GtkSnapshot *snapshot)
{
  double density = gtk_widget_get_scale_factor(widget);
  g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                    (float)gtk_widget_get_height(widget)));

  cairo_scale(cr, 1 / density, 1 / density);
  cairo_set_source_surface(cr, buffers->images[buffers->turn], 0, 0);
  cairo_paint(cr);
}

void
st_frame_buffers_clear(StFrameBuffers *buffers)
{
  for (guint i = 0; i < G_N_ELEMENTS(buffers->images); i++)
    g_clear_pointer(&buffers->images[i], cairo_surface_destroy);
}
