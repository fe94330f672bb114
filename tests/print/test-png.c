#include "draw/pen.h"
#include "print/png.h"

#include <string.h>

static cairo_status_t
take(void *data, unsigned char *to, unsigned int length)
{
  const guint8 **from = data;

  memcpy(to, *from, length);
  *from += length;
  return CAIRO_STATUS_SUCCESS;
}

/* Noise does not compress, so the larger sizes fill several chunks. */
static void
test_libpng_reads_the_same_pixels(void)
{
  static const int sizes[][2] = {{1, 1}, {17, 64}, {3, 65}, {1500, 129}};

  for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
    int width = sizes[i][0], height = sizes[i][1];
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    guint32 *pixels = (gpointer)cairo_image_surface_get_data(image);
    g_autoptr(GByteArray) png = g_byte_array_new();

    for (int k = 0; k < width * height; k++)
      pixels[k] = (guint32)g_test_rand_int() | 0xFF000000;
    st_png_append(png, image);

    const guint8 *unread = png->data;
    g_autoptr(cairo_surface_t) read = cairo_image_surface_create_from_png_stream(take, &unread);

    g_assert_cmpint(cairo_surface_status(read), ==, CAIRO_STATUS_SUCCESS);
    g_assert_cmpint(cairo_image_surface_get_height(read), ==, height);
    g_assert_cmpmem(cairo_image_surface_get_data(read), width * height * 4, pixels,
                    width * height * 4);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/png/round-trip", test_libpng_reads_the_same_pixels);
  return g_test_run();
}
