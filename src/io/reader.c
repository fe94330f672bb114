#include "io/reader.h"

#include "base/limits.h"
#include "io/file-paths.h"
#include "io/skim.h"
#include "io/tree-builder.h"
#include "io/xml-errors.h"
#include "io/xml-parse.h"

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
open_buffered(const Source *source, StTreeBuilder *builder)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GInputStream) stream = open_source(source, &error);

  if (!stream)
    st_tree_builder_fail_to_read(builder, error);
  return stream ? g_buffered_input_stream_new_sized(stream, 1 << 16) : NULL;
}

/* Finds what is wrong with the file as a whole: its size, however much of it is pictures, and the
 * encoding that it declares. */
static gboolean
is_worth_parsing(const Source *source, const char *name, StProblems *problems)
{
  g_autoptr(GError) limit = NULL;

  if (!st_file_counts_allow_size(&(StFileCounts){.picture_bytes = source->size}, source->size,
                                 &limit)) {
    st_problems_add(problems, ST_ERROR, name, 0, "%s", limit->message);
    return FALSE;
  }

  g_autoptr(GInputStream) stream = open_source(source, NULL);
  g_autofree char *fault =
      stream ? st_xml_dup_mislabelling(stream, MIN(source->size, ST_MAX_FILE_MEGABYTES << 20))
             : NULL;

  if (fault)
    st_problems_add(problems, ST_ERROR, name, 1, "%s", fault);
  return !fault;
}

/* A file too small for the most steps costs little to refuse anyway. */
static gboolean
passes_skim(const Source *source, const char *name, StProblems *problems)
{
  gboolean is_large = source->size >= ST_MAX_STEPS * strlen("<turn/>");
  g_autoptr(GInputStream) stream = is_large ? open_source(source, NULL) : NULL;

  return !stream || st_skim_is_within_limits(stream, source->size, name, problems);
}

/* If `doubtful` is given, the schema may be checked on another thread. That can only say that
 * something is wrong and not what, and then this sets it. */
static StNode *
read_once(const Source *source, StReadOptions *options, StProblems *problems, gboolean *doubtful)
{
  StXmlInput input = {.size = source->size};
  StTreeBuilder builder;

  st_tree_builder_init(&builder, options->name, problems);
  input.stream = open_buffered(source, &builder);
  if (doubtful && source->size >= LARGE_FILE_BYTES)
    input.twin = open_source(source, NULL);
  if (input.stream && !st_xml_parse(&input, &builder, options) && doubtful)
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

  if (!is_worth_parsing(source, options->name, problems) ||
      !passes_skim(source, options->name, problems))
    return NULL;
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
