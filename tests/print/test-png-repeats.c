/* A compressor that hashes its own address gives other bytes at so few addresses that a dozen runs
 * of a program would not meet one. This tries thousands, on a picture with a small hash table. */
#include "draw/pen.h"
#include "print/png.h"

enum {
  ADDRESSES = 2000,
  WIDTH = 16,
  HEIGHT = 4,
  WEDGE_BYTES = 1 << 16 /* ISA-L's faster levels ignore an address's lowest 16 bits */
};

static GBytes *
dup_png(cairo_surface_t *image)
{
  GByteArray *png = g_byte_array_new();

  st_png_append(png, image);
  return g_byte_array_free_to_bytes(png);
}

static void
test_the_bytes_do_not_depend_on_addresses(void)
{
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  guint32 *pixels = (gpointer)cairo_image_surface_get_data(image);
  g_autoptr(GPtrArray) wedges = g_ptr_array_new_full(ADDRESSES, g_free);

  /* Rows that are alike, so that the first bytes are worth finding again. */
  for (guint i = 0; i < WIDTH * HEIGHT; i++)
    pixels[i] = (i % WIDTH + 1) * (i % WIDTH + 1) * 2654435761U;

  g_autoptr(GBytes) first = dup_png(image);

  for (int i = 0; i < ADDRESSES; i++) {
    g_ptr_array_add(wedges, g_malloc(WEDGE_BYTES));

    g_autoptr(GBytes) again = dup_png(image);

    g_assert_true(g_bytes_equal(again, first));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/png/any-address", test_the_bytes_do_not_depend_on_addresses);
  return g_test_run();
}
