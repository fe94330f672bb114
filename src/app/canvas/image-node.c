#include "app/canvas/image-node.h"

#include "draw/pen.h"

static cairo_surface_t *
lend(cairo_pattern_t *pattern, void *image, cairo_surface_t *target,
     const cairo_rectangle_int_t *extents)
{
  return image;
}

static void
get_back(cairo_pattern_t *pattern, void *image, cairo_surface_t *lent)
{
}

static cairo_status_t
on_copied(cairo_pattern_t *pattern, void *image, const cairo_pattern_t *original)
{
  cairo_surface_reference(image);
  return CAIRO_STATUS_SUCCESS;
}

static void
on_finished(cairo_pattern_t *pattern, void *image)
{
  cairo_surface_destroy(image);
}

void
st_snapshot_take_image(GtkSnapshot *snapshot, cairo_surface_t *image, int density)
{
  int width = cairo_image_surface_get_width(image), height = cairo_image_surface_get_height(image);
  cairo_pattern_t *pattern =
      cairo_pattern_create_raster_source(image, CAIRO_CONTENT_COLOR_ALPHA, width, height);
  g_autoptr(cairo_t) cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width / (float)density,
                                                              (float)height / (float)density));

  cairo_raster_source_pattern_set_acquire(pattern, lend, get_back);
  cairo_raster_source_pattern_set_copy(pattern, on_copied);
  cairo_raster_source_pattern_set_finish(pattern, on_finished);
  cairo_scale(cr, 1.0 / density, 1.0 / density);
  cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source(cr, pattern);
  cairo_paint(cr);
  cairo_pattern_destroy(pattern);
}
