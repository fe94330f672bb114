#include "draw/raster.h"

#include "base/limits.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

enum {
  MOST_MEGABYTES = 64
};

/* In base64, each stays well under the 10 MB that libxml2, and so librsvg, takes in one piece. */
static const struct {
  int side;
  gsize bytes;
} kept[] = {[ST_RASTER_TRACING] = {3000, 4 << 20},
            [ST_RASTER_PHOTO] = {2000, 1 << 20},
            [ST_RASTER_THUMBNAIL] = {720, 0},
            [ST_RASTER_COUNTER] = {240, 200 << 10}};

typedef struct {
  int most, found;
} LongerSide;

static gboolean
is_png(const guchar *data)
{
  return memcmp(data, "\x89PNG", 4) == 0;
}

static const char *
mime_type_of(const guchar *data, gsize size)
{
  if (size > 4 && is_png(data))
    return "image/png";
  return size > 3 && memcmp(data, "\xFF\xD8\xFF", 3) == 0 ? "image/jpeg" : NULL;
}

/* Those that telephones and browsers save. Each needs a loader that the system may lack. */
typedef struct {
  const char *name, *mime_type, *package;
  const char *box, *brands[6]; /* at the offsets 0 or 4, and 8 */
} NewerFormat;

static const NewerFormat *
newer_format_of(const guchar *data, gsize size)
{
  static const NewerFormat formats[] = {
      {"WebP", "image/webp", "webp-pixbuf-loader", "RIFF", {"WEBP"}},
      {"HEIC", "image/heif", "heif-gdk-pixbuf", "ftyp", {"heic", "heix", "hevc", "mif1", "msf1"}},
      {"AVIF", "image/avif", "heif-gdk-pixbuf", "ftyp", {"avif"}},
  };
  char brand[5] = {0};

  if (size < 12)
    return NULL;
  memcpy(brand, data + 8, 4);
  for (const NewerFormat *format = formats; format < formats + G_N_ELEMENTS(formats); format++)
    if ((memcmp(data, format->box, 4) == 0 || memcmp(data + 4, format->box, 4) == 0) &&
        g_strv_contains(format->brands, brand))
      return format;
  return NULL;
}

static void
on_size_known(GdkPixbufLoader *loader, int width, int height, LongerSide *side)
{
  double shrink = (double)side->most / MAX(width, height);

  side->found = MAX(width, height);
  if (side->found > ST_MAX_PICTURE_SIDE)
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  else if (shrink < 1)
    gdk_pixbuf_loader_set_size(loader, MAX((int)(width * shrink), 1),
                               MAX((int)(height * shrink), 1));
}

/* `newer` is NULL for PNG and JPEG. `unchanged` tells whether it was neither shrunk nor turned. */
static GdkPixbuf *
decode(const guchar *data, gsize size, const NewerFormat *newer, StRasterUse use,
       gboolean *unchanged, GError **error)
{
  const char *mime_type = newer ? newer->mime_type : mime_type_of(data, size);
  g_autoptr(GdkPixbufLoader) loader =
      mime_type ? gdk_pixbuf_loader_new_with_mime_type(mime_type, NULL) : NULL;
  gboolean good = FALSE;
  LongerSide side = {kept[use].side, 0};

  if (loader) {
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_known), &side);
    good = gdk_pixbuf_loader_write(loader, data, size, NULL);
    good &= gdk_pixbuf_loader_close(loader, NULL);
  }

  GdkPixbuf *picture = good ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;

  if (side.found > ST_MAX_PICTURE_SIDE) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("It passes the limit of %d pixels a side."), ST_MAX_PICTURE_SIDE);
    return NULL;
  }
  if (!picture && newer) {
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
        loader
            ? _("This %1$s picture is damaged, or of a kind that %2$s cannot read.")
            : _("This system cannot read %1$s pictures. Install %2$s, or save it as PNG or JPEG."),
        newer->name, newer->package);
    return NULL;
  }
  if (!picture) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("It is not a whole PNG or JPEG picture."));
    return NULL;
  }
  *unchanged = side.found <= side.most && !gdk_pixbuf_get_option(picture, "orientation");
  return gdk_pixbuf_apply_embedded_orientation(picture);
}

/* JPEG has no transparency, so it lies on white. */
static GBytes *
dup_jpeg(GdkPixbuf *picture, double scale)
{
  g_autoptr(GdkPixbuf) flat = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8,
                                             MAX((int)(gdk_pixbuf_get_width(picture) * scale), 1),
                                             MAX((int)(gdk_pixbuf_get_height(picture) * scale), 1));
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_fill(flat, 0xFFFFFFFF);
  gdk_pixbuf_composite(picture, flat, 0, 0, gdk_pixbuf_get_width(flat), gdk_pixbuf_get_height(flat),
                       0, 0, scale, scale, scale < 1 ? GDK_INTERP_BILINEAR : GDK_INTERP_NEAREST,
                       255);
  gdk_pixbuf_save_to_buffer(flat, &data, &size, "jpeg", NULL, "quality", "85", NULL);
  return g_bytes_new_take(data, size);
}

/* A drawing stays a PNG, and so sharp, while that is small enough. */
static GBytes *
dup_encoded(GdkPixbuf *picture, gboolean try_png, gsize most_bytes)
{
  GBytes *encoded = NULL;
  double scale = 1;
  char *data;
  gsize size;

  if (try_png && gdk_pixbuf_save_to_buffer(picture, &data, &size, "png", NULL, NULL))
    encoded = g_bytes_new_take(data, size);
  while (!encoded || g_bytes_get_size(encoded) > most_bytes) {
    g_clear_pointer(&encoded, g_bytes_unref);
    encoded = dup_jpeg(picture, scale);
    scale *= 0.8;
  }
  return encoded;
}

/* In short lines, which editors cope with. */
static GRefString *
dup_base64(const guchar *data, gsize size)
{
  enum {
    BYTES_A_LINE = 72
  };
  g_autoptr(GString) text = g_string_new("\n");

  for (gsize done = 0; done < size; done += BYTES_A_LINE) {
    g_autofree char *line = g_base64_encode(data + done, MIN(size - done, BYTES_A_LINE));

    g_string_append_printf(text, "%s\n", line);
  }
  return g_ref_string_new_len(text->str, (gssize)text->len);
}

GRefString *
st_picture_data_dup_from_file(const char *path, StRasterUse use, GError **error)
{
  g_autofree char *contents = NULL;
  gboolean unchanged;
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

  const NewerFormat *newer = newer_format_of((const guchar *)contents, size);
  g_autoptr(GdkPixbuf) picture =
      decode((const guchar *)contents, size, newer, use, &unchanged, error);

  if (!picture)
    return NULL;

  g_autoptr(GBytes) encoded =
      dup_encoded(picture, is_png((const guchar *)contents) || gdk_pixbuf_get_has_alpha(picture),
                  kept[use].bytes);

  return dup_base64(g_bytes_get_data(encoded, NULL), g_bytes_get_size(encoded));
}

static GBytes *
dup_premultiplied(const GdkPixbuf *picture)
{
  gsize width = (gsize)gdk_pixbuf_get_width(picture),
        height = (gsize)gdk_pixbuf_get_height(picture);
  gsize channels = (gsize)gdk_pixbuf_get_n_channels(picture);
  guint32 *pixels = g_new(guint32, width * height);

  for (gsize y = 0; y < height; y++) {
    const guint8 *in =
        gdk_pixbuf_read_pixels(picture) + y * (gsize)gdk_pixbuf_get_rowstride(picture);

    for (gsize x = 0; x < width; x++, in += channels) {
      guint32 alpha = channels == 4 ? in[3] : 255;

      pixels[y * width + x] =
          alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 | in[2] * alpha / 255;
    }
  }
  return g_bytes_new_take(pixels, width * height * sizeof *pixels);
}

/* Without this, Cairo would compress the pixels without loss, to many megabytes for a photo. */
static GBytes *
dup_for_documents(GdkPixbuf *picture, const guchar *data, gsize size, gboolean unchanged,
                  gsize most_bytes)
{
  gboolean png = is_png(data);
  /* JFIF is grey or colour; the other kinds of JPEG may be inks, which readers invert. */
  gboolean jfif = memcmp(data, "\xFF\xD8\xFF\xE0", 4) == 0;

  if (unchanged && (png || jfif) && size <= most_bytes)
    return g_bytes_new(data, size);
  return dup_encoded(picture, png && size <= most_bytes, most_bytes);
}

StRaster
st_picture_data_decode(const char *base64, StRasterUse use)
{
  gsize size = 0;
  gboolean unchanged = FALSE;
  g_autofree guchar *data = g_base64_decode(base64 ? base64 : "", &size);
  g_autoptr(GdkPixbuf) picture = decode(data, size, NULL, use, &unchanged, NULL);

  if (!picture)
    return (StRaster){0};

  StRaster raster = {dup_premultiplied(picture), gdk_pixbuf_get_width(picture),
                     gdk_pixbuf_get_height(picture), NULL, NULL};

  if (use != ST_RASTER_THUMBNAIL) {
    char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA1, data, size);

    raster.digest = g_bytes_new_take(digest, strlen(digest));
    raster.encoded = dup_for_documents(picture, data, size, unchanged, kept[use].bytes);
  }
  return raster;
}

static void
on_aspect_known(GdkPixbufLoader *loader, int width, int height, double *aspect)
{
  *aspect = (double)height / width;
  gdk_pixbuf_loader_set_size(loader, 0, 0);
}

double
st_picture_data_get_aspect(const char *base64)
{
  enum {
    PIECE = 4096
  };
  g_autoptr(GdkPixbufLoader) loader = NULL;
  guchar data[PIECE];
  double aspect = 0;
  guint save = 0;
  int state = 0;

  for (gsize length; base64 && *base64 && aspect == 0; base64 += length) {
    for (length = 0; length < PIECE && base64[length];)
      length++;

    gsize size = g_base64_decode_step(base64, length, data, &state, &save);

    if (!loader && mime_type_of(data, size)) {
      loader = gdk_pixbuf_loader_new_with_mime_type(mime_type_of(data, size), NULL);
      g_signal_connect(loader, "size-prepared", G_CALLBACK(on_aspect_known), &aspect);
    }
    if (!loader || !gdk_pixbuf_loader_write(loader, data, size, NULL))
      break;
  }
  if (loader)
    gdk_pixbuf_loader_close(loader, NULL);
  return aspect > 0 ? aspect : 1;
}

static GBytes *
share(GBytes *bytes)
{
  return bytes ? g_bytes_ref(bytes) : NULL;
}

StRaster
st_raster_copy(const StRaster *raster)
{
  return (StRaster){share(raster->pixels), raster->width, raster->height, share(raster->digest),
                    share(raster->encoded)};
}

void
st_raster_clear(StRaster *raster)
{
  g_clear_pointer(&raster->pixels, g_bytes_unref);
  g_clear_pointer(&raster->digest, g_bytes_unref);
  g_clear_pointer(&raster->encoded, g_bytes_unref);
}

static void
attach(cairo_surface_t *surface, const char *mime_type, GBytes *bytes)
{
  if (bytes)
    cairo_surface_set_mime_data(surface, mime_type, g_bytes_get_data(bytes, NULL),
                                g_bytes_get_size(bytes), (cairo_destroy_func_t)g_bytes_unref,
                                g_bytes_ref(bytes));
}

gboolean
st_raster_is_png(const StRaster *raster)
{
  return raster->encoded && is_png(g_bytes_get_data(raster->encoded, NULL));
}

void
st_paint_raster(const StPen *pen, const StRaster *raster, StRect box, double opacity)
{
  if (!raster->pixels || opacity <= 0 || !st_rect_overlaps(box, st_pen_visible(pen)))
    return;

  /* A surface of its own, since threads may share pixels but not a surface. */
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
      (guchar *)g_bytes_get_data(raster->pixels, NULL), CAIRO_FORMAT_ARGB32, raster->width,
      raster->height, raster->width * 4);

  attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, raster->digest);
  attach(surface, st_raster_is_png(raster) ? CAIRO_MIME_TYPE_PNG : CAIRO_MIME_TYPE_JPEG,
         raster->encoded);
  cairo_save(pen->cr);
  cairo_translate(pen->cr, box.x0, box.y0);
  cairo_scale(pen->cr, (box.x1 - box.x0) / raster->width, (box.y1 - box.y0) / raster->height);
  st_pen_image(pen, surface, CAIRO_FILTER_GOOD, opacity);
  cairo_restore(pen->cr);
}

GBytes *
st_image_dup_jpeg(cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width(image), height = cairo_image_surface_get_height(image);
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *data = NULL;
  gsize size = 0;

  cairo_surface_flush(image);
  for (gsize y = 0; y < (gsize)height; y++) {
    const guint32 *in = (gconstpointer)(cairo_image_surface_get_data(image) +
                                        y * (gsize)cairo_image_surface_get_stride(image));
    guchar *out = gdk_pixbuf_get_pixels(picture) + y * (gsize)gdk_pixbuf_get_rowstride(picture);

    for (int x = 0; x < width; x++)
      for (int shift = 16; shift >= 0; shift -= 8)
        *out++ = in[x] >> shift & 255;
  }
  gdk_pixbuf_save_to_buffer(picture, &data, &size, "jpeg", NULL, "quality", "90", NULL);
  return g_bytes_new_take(data, size);
}
