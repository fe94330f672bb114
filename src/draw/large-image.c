#include "draw/large-image.h"

#include "base/platform.h"

cairo_surface_t *
st_large_image_new(cairo_format_t format, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create(format, width, height);

  st_use_huge_pages(cairo_image_surface_get_data(image),
                    (gsize)cairo_image_surface_get_stride(image) * (gsize)height);
  return image;
}
