#include "print/png.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

enum {
  FILTER_LEFT = 1,
  ROWS_AT_ONCE = 64,
  CHUNK_BYTES = 1 << 18
};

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

/* Compresses what waits in the stream, a chunk at a time. */
static void
pack(GByteArray *out, struct isal_zstream *stream, guint8 *buffer)
{
  do {
    stream->next_out = buffer;
    stream->avail_out = CHUNK_BYTES;
    isal_deflate(stream);
    if (stream->avail_out < CHUNK_BYTES)
      append_chunk(out, "IDAT", buffer, CHUNK_BYTES - stream->avail_out);
  } while (stream->avail_in > 0 ||
           (stream->end_of_stream && stream->internal_state.state != ZSTATE_END));
}

void
st_png_append(GByteArray *out, cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width(image), height = cairo_image_surface_get_height(image);
  gsize row_size = 1 + 3 * (gsize)width, stride = (gsize)cairo_image_surface_get_stride(image);
  g_autofree struct isal_zstream *stream = g_new0(struct isal_zstream, 1);
  g_autofree guint8 *scratch = g_malloc0(ISAL_DEF_LVL1_DEFAULT);
  g_autofree guint8 *rows = g_malloc(row_size * ROWS_AT_ONCE), *buffer = g_malloc(CHUNK_BYTES);

  cairo_surface_flush(image);
  append_header(out, width, height);
  isal_deflate_init(stream);
  stream->level = 1;
  stream->level_buf = scratch;
  stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
  stream->gzip_flag = IGZIP_ZLIB;
  for (int top = 0; top < height; top += ROWS_AT_ONCE) {
    gsize n = (gsize)MIN(ROWS_AT_ONCE, height - top);
    const guint8 *pixels = cairo_image_surface_get_data(image) + (gsize)top * stride;

    for (gsize y = 0; y < n; y++)
      filter_row(rows + y * row_size, (gconstpointer)(pixels + y * stride), width);
    stream->next_in = rows;
    stream->avail_in = (guint32)(n * row_size);
    stream->end_of_stream = top + ROWS_AT_ONCE >= height;
    pack(out, stream, buffer);
  }
  append_chunk(out, "IEND", (const guint8 *)"", 0);
}
