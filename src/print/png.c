#include "print/png.h"

#include "base/cores.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

enum {
  FILTER_LEFT = 1,
  BAND_ROWS = 64,
  SAMPLED_PART = 8, /* of a band, to choose its codes by */
  ADLER_MODULUS = 65521
};

/* Rows that are compressed by themselves, so that every core can take some. */
typedef struct {
  guint8 *packed;
  gsize packed_size, plain_size;
  guint32 adler;
} Band;

typedef struct {
  const guint8 *pixels;
  int width, height, stride;
  Band *bands;
} Image;

static void
append_number(GByteArray *out, guint32 number)
{
  guint32 big = GUINT32_TO_BE(number);

  g_byte_array_append(out, (const guint8 *)&big, sizeof big);
}

static void
append_chunk(GByteArray *out, const char *type, const guint8 *data, gsize size)
{
  append_number(out, (guint32)size);

  guint start = out->len;

  g_byte_array_append(out, (const guint8 *)type, 4);
  g_byte_array_append(out, data, (guint)size);
  append_number(out, crc32_gzip_refl(0, out->data + start, out->len - start));
}

/* Each pixel as its difference from the one on its left, which flat colour turns into zeros. */
static void
filter_row(guint8 *restrict out, const guint32 *restrict pixels, int width)
{
  guint32 left = 0;

  *out++ = FILTER_LEFT;
  for (int x = 0; x < width; left = pixels[x++]) {
    *out++ = (guint8)((pixels[x] >> 16) - (left >> 16));
    *out++ = (guint8)((pixels[x] >> 8) - (left >> 8));
    *out++ = (guint8)(pixels[x] - left);
  }
}

static void
append_header(GByteArray *out, int width, int height)
{
  static const guint8 eight_bit_rgb[] = {8, 2, 0, 0, 0};
  g_autoptr(GByteArray) header = g_byte_array_new();

  g_byte_array_append(out, (const guint8 *)"\x89PNG\r\n\x1A\n", 8);
  append_number(header, (guint32)width);
  append_number(header, (guint32)height);
  g_byte_array_append(header, eight_bit_rgb, sizeof eight_bit_rgb);
  append_chunk(out, "IHDR", header->data, header->len);
}

static struct isal_hufftables *
dup_codes(guint8 *rows, gsize size)
{
  g_autofree struct isal_huff_histogram *histogram = g_new0(struct isal_huff_histogram, 1);
  struct isal_hufftables *codes = g_new0(struct isal_hufftables, 1);

  isal_update_histogram(rows + size / 2, (int)(size / SAMPLED_PART), histogram);
  isal_create_hufftables(codes, histogram);
  return codes;
}

/* Raw deflate that ends on a whole byte, so the next band can follow it. It keeps to level 0: at 1
 * and 2, ISA-L hashes the stream's address, and now and then gives other bytes for one picture. */
static void
deflate_band(Band *band, guint8 *rows, gboolean is_last)
{
  g_autofree struct isal_zstream *stream = g_new0(struct isal_zstream, 1);
  g_autofree struct isal_hufftables *codes = dup_codes(rows, band->plain_size);
  /* What does not shrink is stored, at five bytes for each 64 kB. */
  gsize room = band->plain_size + band->plain_size / 1000 + 1024;

  band->packed = g_malloc(room);
  isal_deflate_stateless_init(stream);
  stream->hufftables = codes;
  stream->flush = is_last ? NO_FLUSH : FULL_FLUSH;
  stream->end_of_stream = is_last != FALSE;
  stream->next_in = rows;
  stream->avail_in = (guint32)band->plain_size;
  stream->next_out = band->packed;
  stream->avail_out = (guint32)room;
  if (isal_deflate_stateless(stream) != COMP_OK)
    g_error("A band of the picture outgrew its room");
  band->packed_size = stream->total_out;
  band->packed = g_realloc(band->packed, band->packed_size);
}

static void
pack_band(gpointer data, int number)
{
  const Image *image = data;
  Band *band = &image->bands[number];
  gsize top = (gsize)number * BAND_ROWS, n_rows = MIN(BAND_ROWS, (gsize)image->height - top);
  gsize row_size = 1 + 3 * (gsize)image->width;
  g_autofree guint8 *rows = g_malloc(row_size * n_rows);

  for (gsize y = 0; y < n_rows; y++)
    filter_row(rows + y * row_size,
               (gconstpointer)(image->pixels + (top + y) * (gsize)image->stride), image->width);
  band->plain_size = row_size * n_rows;
  band->adler = isal_adler32(1, rows, band->plain_size);
  deflate_band(band, rows, top + n_rows == (gsize)image->height);
}

/* The checksum of two runs of bytes, from that of each. */
static guint32
join_adlers(guint32 first, const Band *second)
{
  guint64 carried = (first & 0xFFFF) + ADLER_MODULUS - 1;
  guint64 low = carried + (second->adler & 0xFFFF);
  guint64 high = (first >> 16) + (second->adler >> 16) + carried * second->plain_size;

  return (guint32)(high % ADLER_MODULUS << 16 | low % ADLER_MODULUS);
}

void
st_png_append(GByteArray *out, cairo_surface_t *image)
{
  static const guint8 zlib_header[] = {0x78, 0x01};
  int height = cairo_image_surface_get_height(image);
  int n_bands = (height + BAND_ROWS - 1) / BAND_ROWS;
  g_autofree Band *bands = g_new0(Band, n_bands);
  Image whole = {cairo_image_surface_get_data(image), cairo_image_surface_get_width(image), height,
                 cairo_image_surface_get_stride(image), bands};
  guint32 adler = 1;

  cairo_surface_flush(image);
  st_run_in_parallel(&(StSharedWork){.work = pack_band, .data = &whole, .n_parts = n_bands});
  append_header(out, whole.width, height);
  append_chunk(out, "IDAT", zlib_header, sizeof zlib_header);
  for (int i = 0; i < n_bands; i++) {
    append_chunk(out, "IDAT", bands[i].packed, bands[i].packed_size);
    adler = join_adlers(adler, &bands[i]);
    g_free(bands[i].packed);
  }
  adler = GUINT32_TO_BE(adler);
  append_chunk(out, "IDAT", (const guint8 *)&adler, sizeof adler);
  append_chunk(out, "IEND", (const guint8 *)"", 0);
}
