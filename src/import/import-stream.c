#include "import/import-stream.h"

#include "base/limits.h"
#include "io/file-paths.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

enum {
  PIECE = 1 << 16,
  MEGABYTE = 1 << 20
};

struct StImportStream {
  const char *name; /* interned */
  StProgress *progress;
  StProblems *problems;
  GInputStream *input;
  GConverter *gunzip; /* NULL for a plain file */
  guint64 size, taken, given;
  gboolean failed, peeked, inside_member;
  gsize filled, packed_start, packed_end;
  char piece[PIECE], packed[PIECE];
};

void
st_import_stream_report(StImportStream *stream, StSeverity severity, guint line, const char *format,
                        ...)
{
  va_list args;

  if (stream->failed)
    return;
  va_start(args, format);

  /* A message may quote the file, cut short in the middle of a character. */
  g_autofree char *message = g_strdup_vprintf(format, args);

  st_problems_take(stream->problems, (StProblem){severity, stream->name, line,
                                                 g_utf8_make_valid(message, -1), NULL, NULL, NULL});
  va_end(args);
  stream->failed = severity >= ST_ERROR;
}

gboolean
st_import_stream_has_failed(const StImportStream *stream)
{
  return stream->failed || st_progress_is_cancelled(stream->progress);
}

static gsize
read_input(StImportStream *stream, char *buffer)
{
  g_autoptr(GError) error = NULL;
  gsize n = 0;

  if (!g_input_stream_read_all(stream->input, buffer, PIECE, &n, NULL, &error))
    st_import_stream_report(stream, ST_FAILURE, 0, _("Could not read the file: %s"),
                            error->message);
  stream->taken += n;
  return n;
}

/* A gzip file may be several members, one after the other. */
static void
unpack(StImportStream *stream)
{
  while (stream->filled < PIECE && !st_import_stream_has_failed(stream)) {
    GConverterResult result = G_CONVERTER_ERROR;
    gsize used = 0, made = 0;

    if (stream->packed_start == stream->packed_end) {
      stream->packed_start = 0;
      stream->packed_end = read_input(stream, stream->packed);
    }
    if (stream->packed_end == 0 && !stream->inside_member)
      return;
    result = g_converter_convert(stream->gunzip, stream->packed + stream->packed_start,
                                 stream->packed_end - stream->packed_start,
                                 stream->piece + stream->filled, PIECE - stream->filled,
                                 G_CONVERTER_NO_FLAGS, &used, &made, NULL);
    if (result == G_CONVERTER_ERROR)
      st_import_stream_report(stream, ST_ERROR, 0,
                              _("This gzip file is damaged or cut off. Download it again."));
    stream->packed_start += used;
    stream->filled += made;
    stream->inside_member = result != G_CONVERTER_FINISHED;
    if (!stream->inside_member)
      g_converter_reset(stream->gunzip);
  }
}

static void
fill(StImportStream *stream)
{
  stream->filled = stream->gunzip ? 0 : read_input(stream, stream->piece);
  if (stream->gunzip)
    unpack(stream);
  stream->given += stream->filled;
  if (MAX(stream->size, stream->given) > (guint64)ST_MAX_IMPORT_MEGABYTES * MEGABYTE)
    st_import_stream_report(
        stream, ST_ERROR, 0,
        _("The file passes the limit of %d MB, unpacked. Cut out a smaller part of the map."),
        ST_MAX_IMPORT_MEGABYTES);
  else if (stream->given > (guint64)8 * MEGABYTE &&
           stream->given / ST_MAX_GZIP_RATIO > stream->taken)
    st_import_stream_report(stream, ST_ERROR, 0,
                            _("The file passes the limit of unpacking to %d times its size, which "
                              "no map does. If you trust it, unpack it first."),
                            ST_MAX_GZIP_RATIO);
  st_progress_report(stream->progress, (double)stream->taken / (double)MAX(stream->size, 1), NULL);
}

/* Takes `input`. */
static StImportStream *
start(GInputStream *input, guint64 size, const char *name, StProgress *progress,
      StProblems *problems)
{
  g_autoptr(StImportStream) stream = g_new0(StImportStream, 1);

  stream->name = g_intern_string(name);
  stream->progress = progress;
  stream->problems = problems;
  stream->input = input;
  stream->size = size;
  stream->peeked = TRUE;
  fill(stream);
  if (stream->filled >= 2 && memcmp(stream->piece, "\x1f\x8b", 2) == 0) {
    stream->gunzip = G_CONVERTER(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP));
    memcpy(stream->packed, stream->piece, stream->filled);
    stream->packed_end = stream->filled;
    stream->given = 0;
    fill(stream);
  }
  return stream->failed ? NULL : g_steal_pointer(&stream);
}

StImportStream *
st_import_stream_new(GBytes *bytes, const char *name, StProgress *progress, StProblems *problems)
{
  return start(g_memory_input_stream_new_from_bytes(bytes), g_bytes_get_size(bytes), name, progress,
               problems);
}

StImportStream *
st_import_stream_open(const char *path, StProgress *progress, StProblems *problems)
{
  gsize size;
  g_autoptr(GFile) file = st_regular_file_new(path, path, &size, problems);
  g_autoptr(GError) error = NULL;
  GFileInputStream *input = file ? g_file_read(file, NULL, &error) : NULL;

  if (error)
    st_problems_add(problems, ST_FAILURE, path, 0, _("Could not read the file: %s"),
                    error->message);
  return input ? start(G_INPUT_STREAM(input), size, path, progress, problems) : NULL;
}

void
st_import_stream_free(StImportStream *stream)
{
  g_clear_object(&stream->gunzip);
  g_object_unref(stream->input);
  g_free(stream);
}

const char *
st_import_stream_peek(const StImportStream *stream, gsize *size)
{
  *size = stream->filled;
  return stream->piece;
}

gboolean
st_import_stream_next(StImportStream *stream, const char **piece, gsize *size)
{
  if (!stream->peeked && !st_import_stream_has_failed(stream))
    fill(stream);
  stream->peeked = FALSE;
  *piece = stream->piece;
  *size = stream->filled;
  return stream->filled > 0 && !st_import_stream_has_failed(stream);
}

void
st_import_stream_rewind(StImportStream *stream)
{
  g_seekable_seek(G_SEEKABLE(stream->input), 0, G_SEEK_SET, NULL, NULL);
  if (stream->gunzip)
    g_converter_reset(stream->gunzip);
  stream->taken = stream->given = stream->packed_start = stream->packed_end = 0;
  stream->inside_member = stream->peeked = FALSE;
}

GBytes *
st_import_stream_dup_bytes(StImportStream *stream, guint megabytes)
{
  gsize most = (gsize)megabytes * MEGABYTE, room = MIN(stream->size, most), length = 0, size;
  g_autofree char *bytes = g_malloc(stream->size <= most ? room : 0);
  const char *piece;

  /* A GString would double its room, which is too much here. */
  while (stream->size <= most && st_import_stream_next(stream, &piece, &size) &&
         (length += size) <= most) {
    if (length > room)
      bytes = g_realloc(bytes, room = MIN(length + length / 4, most));
    memcpy(bytes + length - size, piece, size);
  }
  if (MAX(stream->size, length) > most)
    st_import_stream_report(
        stream, ST_ERROR, 0,
        _("The file passes the limit of %d MB, unpacked. Cut out a smaller part of the map."),
        (int)megabytes);
  return st_import_stream_has_failed(stream) ? NULL
                                             : g_bytes_new_take(g_steal_pointer(&bytes), length);
}

const char *
st_import_stream_get_name(const StImportStream *stream)
{
  return stream->name;
}

guint64
st_import_stream_get_size(const StImportStream *stream)
{
  return stream->size;
}

StProgress *
st_import_stream_get_progress(const StImportStream *stream)
{
  return stream->progress;
}

StProblems *
st_import_stream_get_problems(const StImportStream *stream)
{
  return stream->problems;
}

GBytes *
st_import_dup_bytes(const char *path, gsize most, StProgress *progress, StProblems *problems)
{
  g_autoptr(StImportStream) stream = st_import_stream_open(path, progress, problems);
  g_autoptr(GString) bytes = g_string_new(NULL);
  const char *piece;
  gsize size;

  while (stream && bytes->len <= most && st_import_stream_next(stream, &piece, &size))
    g_string_append_len(bytes, piece, (gssize)size);
  return stream && !st_import_stream_has_failed(stream)
             ? g_string_free_to_bytes(g_steal_pointer(&bytes))
             : NULL;
}
