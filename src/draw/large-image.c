#include "draw/large-image.h"

#include <glib.h>
#include <stdint.h>
#include <sys/mman.h>

cairo_surface_t *
st_large_image_new(cairo_format_t format, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create(format, width, height);

#ifdef MADV_HUGEPAGE
  const gsize huge_page = 2 << 20;
  guchar *pixels = cairo_image_surface_get_data(image);
  gsize size = (gsize)cairo_image_surface_get_stride(image) * (gsize)height;
  gsize before_first = -(uintptr_t)pixels % huge_page;

  if (pixels && size >= before_first + huge_page)
    (void)madvise(pixels + before_first, (size - before_first) / huge_page * huge_page,
                  MADV_HUGEPAGE);
#endif
  return image;
}
