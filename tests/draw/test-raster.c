#include "draw/raster.h"
#include "support/fixture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

/* Noise compresses worst of all. Its top left corner is transparent. */
static GRefString *
dup_stored(int side, gboolean noisy, StRasterUse use)
{
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, side, side * 3 / 4);
  g_autoptr(GdkPixbuf) corner = gdk_pixbuf_new_subpixbuf(picture, 0, 0, side / 4, side / 4);
  g_autofree char *path = g_build_filename(fixture_folder(), "picture.png", NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  guint32 *pixels = (guint32 *)(gpointer)gdk_pixbuf_get_pixels(picture);

  for (int i = 0; i < side * (side * 3 / 4); i++)
    pixels[i] = GUINT32_TO_LE(0xFF000000 | (noisy ? g_rand_int(random) : 0xFF));
  gdk_pixbuf_fill(corner, 0);
  g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, "compression", "0", NULL));
  return st_picture_data_dup_from_file(path, use, NULL);
}

static guint32
corner_of(const StRaster *raster)
{
  return *(const guint32 *)g_bytes_get_data(raster->pixels, NULL);
}

static void
test_the_worst_pictures_are_kept_small(void)
{
  static const gsize megabytes[] = {[ST_RASTER_TRACING] = 4, [ST_RASTER_PHOTO] = 1};

  for (StRasterUse use = ST_RASTER_TRACING; use <= ST_RASTER_PHOTO; use++) {
    g_autoptr(GRefString) data = dup_stored(2000, TRUE, use);
    g_auto(StRaster) raster = st_picture_data_decode(data, use);
    gsize size;

    g_free(g_base64_decode(data, &size));
    g_assert_cmpuint(size, <=, megabytes[use] << 20);
    g_assert_cmpint(raster.width, >=, 1000);
    g_assert_cmpint(raster.height, ==, raster.width * 3 / 4);
    g_assert_cmphex(corner_of(&raster), ==, 0xFFFFFFFF);
  }
}

static void
test_a_drawing_is_kept_exactly(void)
{
  g_autoptr(GRefString) data = dup_stored(1200, FALSE, ST_RASTER_TRACING);
  g_auto(StRaster) raster = st_picture_data_decode(data, ST_RASTER_TRACING);
  g_auto(StRaster) thumbnail = st_picture_data_decode(data, ST_RASTER_THUMBNAIL);

  g_assert_cmpint(raster.width, ==, 1200);
  g_assert_cmphex(corner_of(&raster), ==, 0);
  g_assert_cmphex(((const guint32 *)g_bytes_get_data(raster.pixels, NULL))[300], ==, 0xFFFF0000);
  g_assert_cmpint(thumbnail.width, ==, 720);
  g_assert_cmpfloat(st_picture_data_get_aspect(data), ==, 0.75);
}

static gboolean
system_reads(const char *name)
{
  g_autoptr(GSList) formats = gdk_pixbuf_get_formats();

  for (GSList *format = formats; format; format = format->next) {
    g_auto(GStrv) endings = gdk_pixbuf_format_get_extensions(format->data);

    if (g_strv_contains((const char *const *)endings, name))
      return TRUE;
  }
  return FALSE;
}

static void
test_a_newer_format_opens_or_is_named(gconstpointer name)
{
  g_autofree char *ending = g_ascii_strdown(name, -1), *contents = NULL;
  g_autofree char *path =
      g_strdup_printf("%s/tests/draw/pictures/picture.%s", g_test_get_dir(G_TEST_DIST), ending);
  g_autofree char *cut = g_build_filename(fixture_folder(), "cut", NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GRefString) data = st_picture_data_dup_from_file(path, ST_RASTER_TRACING, &error);

  if (system_reads(ending)) {
    g_auto(StRaster) raster = st_picture_data_decode(data, ST_RASTER_TRACING);

    g_assert_no_error(error);
    g_assert_cmpint(raster.width, ==, 160);
    g_assert_cmpfloat(st_picture_data_get_aspect(data), ==, 0.75);
  } else {
    g_assert_nonnull(strstr(error->message, name));
    g_assert_nonnull(strstr(error->message, "Install"));
    g_clear_error(&error);
  }
  /* The loader of HEIC warns of a damaged file. */
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
  g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
  g_assert_true(g_file_set_contents(cut, contents, 16, NULL));
  g_assert_null(st_picture_data_dup_from_file(cut, ST_RASTER_TRACING, &error));
  g_assert_nonnull(strstr(error->message, name));
}

static void
test_copies_of_a_game_share_its_photos(void)
{
  g_autoptr(StNode) photo = st_node_new(&st_photo_element);

  ((StText *)photo)->text = g_ref_string_new("AAAA");

  g_autoptr(StNode) copy = st_node_copy(photo);

  g_assert_true(((StText *)copy)->text == ((StText *)photo)->text);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/raster/worst-pictures", test_the_worst_pictures_are_kept_small);
  g_test_add_func("/raster/drawing", test_a_drawing_is_kept_exactly);
  g_test_add_data_func("/raster/webp", "WebP", test_a_newer_format_opens_or_is_named);
  g_test_add_data_func("/raster/heic", "HEIC", test_a_newer_format_opens_or_is_named);
  g_test_add_func("/raster/shared", test_copies_of_a_game_share_its_photos);
  return g_test_run();
}
