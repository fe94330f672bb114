#include "export/gif.h"

#include <gif_lib.h>
#include <math.h>
#include <string.h>

#if GIFLIB_MAJOR >= 6
/* The library still has it, but its header does not. */
int GifQuantizeBuffer(unsigned int width, unsigned int height, int *n_colours,
                      const GifByteType *red, const GifByteType *green, const GifByteType *blue,
                      GifByteType *indices, GifColorType *colours);
#endif

enum {
  UNCHANGED = 255, /* the transparent colour */
  N_SHADES = 1 << 18
};

struct StGif {
  GifFileType *file;
  GByteArray *out;
  GifColorType colours[256];
  guint8 *nearest; /* for each shade of 6 bits a channel; UNCHANGED until it is needed */
  guint8 *shown, *changes;
  int width, height;
};

static int
write_bytes(GifFileType *file, const GifByteType *bytes, int length)
{
  g_byte_array_append(file->UserData, bytes, (guint)length);
  return length;
}

/* giflib sorts colours by 5 bits a channel, so each entry is then moved to its pixels' true mean.
 */
static void
choose_colours(StGif *gif, const GArray *samples)
{
  gsize n = samples->len;
  g_autofree guint8 *planes = g_malloc(4 * n);
  guint64 sums[256][4] = {0};
  int n_colours = UNCHANGED;

  for (gsize i = 0; i < n; i++)
    for (gsize channel = 0; channel < 3; channel++)
      planes[channel * n + i] = (guint8)(g_array_index(samples, guint32, i) >> (16 - 8 * channel));
  if (GifQuantizeBuffer(samples->len, 1, &n_colours, planes, planes + n, planes + 2 * n,
                        planes + 3 * n, gif->colours) != GIF_OK)
    return;
  for (gsize i = 0; i < n; i++)
    for (gsize channel = 0; channel < 4; channel++)
      sums[planes[3 * n + i]][channel] += channel < 3 ? planes[channel * n + i] : 1;
  for (int i = 0; i < n_colours; i++)
    if (sums[i][3] > 0)
      gif->colours[i] =
          (GifColorType){(guint8)(sums[i][0] / sums[i][3]), (guint8)(sums[i][1] / sums[i][3]),
                         (guint8)(sums[i][2] / sums[i][3])};
}

StGif *
st_gif_new(int width, int height, const GArray *samples)
{
  StGif *gif = g_new0(StGif, 1);
  gsize size = (gsize)width * (gsize)height;

  *gif = (StGif){.out = g_byte_array_new(),
                 .nearest = memset(g_malloc(N_SHADES), UNCHANGED, N_SHADES),
                 .shown = memset(g_malloc(size), UNCHANGED, size),
                 .changes = g_malloc(size),
                 .width = width,
                 .height = height};
  choose_colours(gif, samples);
  gif->file = EGifOpen(gif->out, write_bytes, NULL);
  EGifSetGifVersion(gif->file, true);
  EGifPutScreenDesc(gif->file, width, height, 8, 0, &(ColorMapObject){256, 8, false, gif->colours});
  /* It repeats for ever. */
  EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0");
  EGifPutExtensionBlock(gif->file, 3, (const guint8[]){1, 0, 0});
  EGifPutExtensionTrailer(gif->file);
  return gif;
}

static guint8
find_nearest(StGif *gif, guint32 pixel)
{
  guint8 *nearest =
      &gif->nearest[(pixel >> 6 & 0x3F000) | (pixel >> 4 & 0xFC0) | (pixel >> 2 & 0x3F)];

  if (*nearest != UNCHANGED)
    return *nearest;
  for (int i = 0, least = G_MAXINT; i < UNCHANGED; i++) {
    int red = gif->colours[i].Red - (int)((pixel >> 16 & 0xFC) + 2);
    int green = gif->colours[i].Green - (int)((pixel >> 8 & 0xFC) + 2);
    int blue = gif->colours[i].Blue - (int)((pixel & 0xFC) + 2);
    int distance = red * red + green * green + blue * blue;

    if (distance < least) {
      least = distance;
      *nearest = (guint8)i;
    }
  }
  return *nearest;
}

void
st_gif_add_frame(StGif *gif, cairo_surface_t *image, double seconds)
{
  GraphicsControlBlock control = {DISPOSE_DO_NOT, false, (int)lround(100 * seconds), UNCHANGED};
  int left = gif->width - 1, top = gif->height - 1, right = 0, bottom = 0;
  gsize stride = (gsize)cairo_image_surface_get_stride(image), at = 0;
  GifByteType extension[4];

  cairo_surface_flush(image);
  for (int y = 0; y < gif->height; y++) {
    const guint32 *row = (gconstpointer)(cairo_image_surface_get_data(image) + (gsize)y * stride);

    for (int x = 0; x < gif->width; x++, at++) {
      guint8 colour = find_nearest(gif, row[x]);

      gif->changes[at] = colour == gif->shown[at] ? UNCHANGED : colour;
      if (colour == gif->shown[at])
        continue;
      gif->shown[at] = colour;
      left = MIN(left, x), right = MAX(right, x), top = MIN(top, y), bottom = y;
    }
  }
  left = MIN(left, right), top = MIN(top, bottom);
  EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, extension),
                   extension);
  EGifPutImageDesc(gif->file, left, top, right - left + 1, bottom - top + 1, false, NULL);
  for (int y = top; y <= bottom; y++)
    EGifPutLine(gif->file, gif->changes + (gsize)y * (gsize)gif->width + left, right - left + 1);
}

GBytes *
st_gif_finish(StGif *gif)
{
  EGifCloseFile(g_steal_pointer(&gif->file), NULL);
  return g_byte_array_free_to_bytes(g_byte_array_ref(gif->out));
}

void
st_gif_free(StGif *gif)
{
  if (gif->file)
    EGifCloseFile(gif->file, NULL);
  g_byte_array_unref(gif->out);
  g_free(gif->nearest);
  g_free(gif->shown);
  g_free(gif->changes);
  g_free(gif);
}
