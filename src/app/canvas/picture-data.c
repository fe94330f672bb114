#include "app/canvas/picture-data.h"

#include "base/limits.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gtk/gtk.h>
#include <string.h>

enum {
  KEPT_SIDE = 3000,
  MOST_MEGABYTES = 64
};

static const char *
format_of(const guchar *data, gsize size)
{
  if (size > 4 && memcmp(data, "\x89PNG", 4) == 0)
    return "png";
  return size > 3 && memcmp(data, "\xFF\xD8\xFF", 3) == 0 ? "jpeg" : NULL;
}

static void
on_size_known(GdkPixbufLoader *loader, int width, int height, gboolean *too_large)
{
  double shrink = (double)KEPT_SIDE / MAX(width, height);

  *too_large = MAX(width, height) > ST_MAX_PICTURE_SIDE;
  if (*too_large)
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  else if (shrink < 1)
    gdk_pixbuf_loader_set_size(loader, MAX((int)(width * shrink), 1),
                               MAX((int)(height * shrink), 1));
}

static GdkPixbuf *
decode(const guchar *data, gsize size, GError **error)
{
  g_autoptr(GdkPixbufLoader) loader =
      format_of(data, size) ? gdk_pixbuf_loader_new_with_type(format_of(data, size), NULL) : NULL;
  gboolean too_large = FALSE, good = FALSE;

  if (loader) {
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_known), &too_large);
    good = gdk_pixbuf_loader_write(loader, data, size, NULL);
    good &= gdk_pixbuf_loader_close(loader, NULL);
  }
  if (too_large)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("It passes the limit of %d pixels a side."), ST_MAX_PICTURE_SIDE);
  else if (!good || !gdk_pixbuf_loader_get_pixbuf(loader))
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("It is not a whole PNG or JPEG picture."));
  else
    return gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
  return NULL;
}

/* In short lines, which editors cope with. */
static char *
dup_base64(const guchar *data, gsize size)
{
  enum {
    BYTES_A_LINE = 72
  };
  GString *text = g_string_new("\n");

  for (gsize done = 0; done < size; done += BYTES_A_LINE) {
    g_autofree char *line = g_base64_encode(data + done, MIN(size - done, BYTES_A_LINE));

    g_string_append_printf(text, "%s\n", line);
  }
  return g_string_free(text, FALSE);
}

char *
st_picture_data_dup_from_file(const char *path, GError **error)
{
  g_autofree char *contents = NULL, *encoded = NULL;
  GStatBuf status;
  gsize size;

  if (g_stat(path, &status) == 0 &&
      (!S_ISREG(status.st_mode) || status.st_size > (goffset)MOST_MEGABYTES << 20)) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("A picture is an ordinary file within the limit of %d MB."), MOST_MEGABYTES);
    return NULL;
  }
  if (!g_file_get_contents(path, &contents, &size, error))
    return NULL;

  g_autoptr(GdkPixbuf) picture = decode((const guchar *)contents, size, error);

  if (!picture ||
      !gdk_pixbuf_save_to_buffer(picture, &encoded, &size,
                                 format_of((const guchar *)contents, size), error, NULL))
    return NULL;
  return dup_base64((const guchar *)encoded, size);
}

StRaster
st_picture_data_decode(const char *base64)
{
  gsize size = 0;
  g_autofree guchar *data = g_base64_decode(base64 ? base64 : "", &size);
  g_autoptr(GdkPixbuf) picture = decode(data, size, NULL);

  if (!picture)
    return (StRaster){0};

  g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(picture);
  StRaster raster = {NULL, gdk_texture_get_width(texture), gdk_texture_get_height(texture)};
  gsize stride = (gsize)raster.width * 4;
  guchar *pixels = g_malloc_n((gsize)raster.height, stride);

  gdk_texture_download(texture, pixels, stride);
  raster.pixels = g_bytes_new_take(pixels, stride * (gsize)raster.height);
  return raster;
}
