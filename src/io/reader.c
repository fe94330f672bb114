#include "io/reader.h"

#include "base/limits.h"
#include "io/file-paths.h"
#include "io/limit-check.h"
#include "io/tree-builder.h"
#include "io/xml-encoding.h"
#include "io/xml-parse.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

enum {
  /* From here on, the schema is worth a thread of its own. */
  LARGE_FILE_BYTES = 1 << 17
};

/* What is read: bytes or a file. */
typedef struct {
  GBytes *bytes;
  GFile *file;
  gsize size;
} Source;

static GInputStream *
open_source(const Source *source, GError **error)
{
  return source->bytes ? g_memory_input_stream_new_from_bytes(source->bytes)
                       : G_INPUT_STREAM(g_file_read(source->file, NULL, error));
}

static GInputStream *
open_decoded(GInputStream *stream, StXmlInput *input, StTreeBuilder *builder)
{
  g_autofree char *bytes = g_malloc(input->size + 1);
  g_autoptr(GError) error = NULL;
  gsize length;
  guint line;

  if (!g_input_stream_read_all(stream, bytes, input->size, &length, NULL, &error)) {
    st_tree_builder_fail_to_read(builder, error);
    return NULL;
  }

  char *text = st_xml_decode(bytes, length, &line);

  if (!text) {
    st_tree_builder_fail(
        builder, line,
        _("The text is damaged here, or changes its encoding. Save the file as UTF-8."));
    return NULL;
  }
  input->decoded = TRUE;
  input->size = strlen(text);
  return g_memory_input_stream_new_from_data(text, (gssize)input->size, g_free);
}

/* What the parser should read, or NULL after adding an error. */
static GInputStream *
open_text(const Source *source, StXmlInput *input, StTreeBuilder *builder)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GInputStream) stream = open_source(source, &error);
  g_autoptr(GInputStream) buffered = stream ? g_buffered_input_stream_new(stream) : NULL;
  gsize length;

  if (!stream ||
      g_buffered_input_stream_fill(G_BUFFERED_INPUT_STREAM(buffered), -1, NULL, &error) < 0) {
    st_tree_builder_fail_to_read(builder, error);
    return NULL;
  }

  const char *start =
      g_buffered_input_stream_peek_buffer(G_BUFFERED_INPUT_STREAM(buffered), &length);

  return st_xml_needs_decoding(start, length) ? open_decoded(buffered, input, builder)
                                              : g_steal_pointer(&buffered);
}

/* Leaves the stream at its start. */
static gboolean
is_within_limits(const StXmlInput *input, StTreeBuilder *builder)
{
  g_autoptr(GError) error = NULL;

  if (!st_file_is_within_limits(input->stream, input->size, builder->name, builder->problems))
    builder->faulty = TRUE;
  else if (!g_seekable_seek(G_SEEKABLE(input->stream), 0, G_SEEK_SET, NULL, &error))
    st_tree_builder_fail_to_read(builder, error);
  return !builder->faulty;
}

/* If `doubtful` is given, the schema may be checked on another thread. That can only say that
 * something is wrong and not what, and then this sets it. */
static StNode *
read_once(const Source *source, StReadOptions *options, StProblems *problems, gboolean *doubtful)
{
  StXmlInput input = {.size = source->size};
  StTreeBuilder builder;

  st_tree_builder_init(&builder, options->name, problems);
  input.stream = open_text(source, &input, &builder);
  if (doubtful && !input.decoded && source->size >= LARGE_FILE_BYTES)
    input.twin = open_source(source, NULL);
  if (input.stream && is_within_limits(&input, &builder) &&
      !st_xml_parse(&input, &builder, options) && doubtful)
    *doubtful = TRUE;
  g_clear_object(&input.stream);
  g_clear_object(&input.twin);

  StNode *file = builder.faulty ? NULL : g_steal_pointer(&builder.file);

  st_tree_builder_clear(&builder);
  return file;
}

static StNode *
read_source(const Source *source, StReadOptions *options, StProblems *problems)
{
  static gsize initialised;
  guint known = problems->len;
  gboolean doubtful = FALSE;

  if (source->size > (gsize)ST_MAX_FILE_MEGABYTES << 20) {
    st_problems_add(problems, ST_ERROR, options->name, 0, _("This file passes the limit of %d MB."),
                    ST_MAX_FILE_MEGABYTES);
    return NULL;
  }
  if (g_once_init_enter(&initialised)) {
    xmlInitParser();
    g_once_init_leave(&initialised, 1);
  }

  StNode *file = read_once(source, options, problems, &doubtful);

  if (!doubtful)
    return file;
  st_node_free(file);
  g_ptr_array_set_size(problems, (int)known);
  options->cut_off = FALSE;
  return read_once(source, options, problems, NULL);
}

StNode *
st_read_bytes(GBytes *bytes, StReadOptions *options, StProblems *problems)
{
  return read_source(&(Source){bytes, NULL, g_bytes_get_size(bytes)}, options, problems);
}

StNode *
st_read_file(const char *path, StReadOptions *options, StProblems *problems)
{
  gsize size;
  g_autoptr(GFile) file = st_regular_file_new(path, options->name, &size, problems);
  g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);

  if (!file)
    return NULL;
  /* Some in /proc say that they are empty, and then block whoever reads them. */
  return size == 0 ? st_read_bytes(nothing, options, problems)
                   : read_source(&(Source){NULL, file, size}, options, problems);
}
