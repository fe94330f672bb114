#include "io/reader.h"

#include "base/limits.h"
#include "io/census.h"
#include "io/file-paths.h"
#include "io/schema-check.h"
#include "io/tree-builder.h"
#include "io/xml-encoding.h"
#include "io/xml-errors.h"
#include "model/game.h"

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

/* SAX2 hands over five pointers for each attribute. */
typedef struct {
  const xmlChar *name, *prefix, *uri, *value, *end;
} SaxAttribute;

typedef struct {
  StTreeBuilder builder;
  StReadOptions *options;
  const Source *source;
  GInputStream *stream;
  gsize unread;
  gboolean decoded;            /* the stream is UTF-8, whatever it declares */
  char tail[sizeof "</game>"]; /* the last printing characters that were read */
  xmlParserCtxt *parser;
  GArray *attributes; /* of StAttribute, pointing into `strings` */
  GStringChunk *strings;
  gboolean malformed;
  gboolean lost; /* the parser is out of step with the file */

  /* The state when the latest child of the root began, to return to if it is cut off. */
  guint problems_before_child;
  gboolean faulty_before_child;

  gboolean may_check_aside;
  StSchemaCheck *aside;
  xmlSchemaValidCtxt *validator;
  xmlSchemaSAXPlugStruct *plug;
  xmlSAXHandler *schema_sax;
  void *schema_data;
} Reader;

static GInputStream *
open_source(const Source *source, GError **error)
{
  return source->bytes ? g_memory_input_stream_new_from_bytes(source->bytes)
                       : G_INPUT_STREAM(g_file_read(source->file, NULL, error));
}

static guint
current_line(const Reader *reader)
{
  return (guint)xmlSAX2GetLineNumber(reader->parser);
}

/* The parser stands at the end of a start tag, which may span lines. */
static guint
line_of_tag(const Reader *reader)
{
  const xmlParserInput *input = reader->parser->input;
  guint line = current_line(reader);

  for (const xmlChar *p = input->cur; p > input->base && p[-1] != '<'; p--)
    line -= p[-1] == '\n';
  return line;
}

static void
on_schema_error(void *data, StXmlErrorArgument *error)
{
  Reader *reader = data;
  g_autofree char *message = st_xml_error_dup_message(error, NULL);

  if (error->level >= XML_ERR_ERROR)
    st_tree_builder_fail(&reader->builder, reader->builder.open->line, "%s", message);
}

static void
start_validating(Reader *reader, const StElement *root)
{
  GInputStream *again =
      reader->may_check_aside && !reader->decoded ? open_source(reader->source, NULL) : NULL;

  if (again) {
    reader->aside = st_schema_check_start(root, again);
    return;
  }
  reader->validator = xmlSchemaNewValidCtxt(st_compiled_schema(root));
  xmlSchemaSetValidStructuredErrors(reader->validator, on_schema_error, reader);
  reader->plug = xmlSchemaSAXPlug(reader->validator, &reader->schema_sax, &reader->schema_data);
}

/* The builder's messages are the better ones, so the schema is heard only while it has none. */
static gboolean
is_validating(const Reader *reader)
{
  return reader->plug && !reader->builder.faulty;
}

static const char *
qualified_name(Reader *reader, const xmlChar *prefix, const xmlChar *name)
{
  g_autofree char *joined = prefix ? g_strconcat((const char *)prefix, ":", name, NULL) : NULL;

  return joined ? g_string_chunk_insert(reader->strings, joined) : (const char *)name;
}

static void
collect_attribute(Reader *reader, const SaxAttribute *sax)
{
  char *value =
      g_string_chunk_insert_len(reader->strings, (const char *)sax->value, sax->end - sax->value);
  gboolean of_schema = g_strcmp0((const char *)sax->uri, ST_SCHEMA_NAMESPACE) == 0;
  StAttribute attribute = {
      qualified_name(reader, of_schema ? BAD_CAST "xsi" : sax->prefix, sax->name), value};

  /* Without entity substitution, libxml2 passes an ampersand on as a character reference. */
  for (char *p = value; (p = strstr(p, "&#38;")); p++)
    memmove(p + 1, p + 5, strlen(p + 5) + 1);
  g_array_append_val(reader->attributes, attribute);
}

static void
on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
         const xmlChar **attributes)
{
  Reader *reader = data;
  StTreeBuilder *builder = &reader->builder;
  gboolean is_root = builder->open == builder->file;

  if (!is_root && builder->open->parent == builder->file && builder->skipped_depth == 0) {
    reader->problems_before_child = builder->problems->len;
    reader->faulty_before_child = builder->faulty;
  }
  if (uri && is_root)
    st_tree_builder_fail(builder, line_of_tag(reader),
                         _("Sandtable files have no namespace. Remove xmlns from <%s>."), name);
  g_array_set_size(reader->attributes, 0);
  for (int i = 0; i < n_attributes; i++)
    collect_attribute(reader, (const SaxAttribute *)attributes + i);
  st_tree_builder_open(builder, qualified_name(reader, prefix, name),
                       (const StAttribute *)(gconstpointer)reader->attributes->data,
                       reader->attributes->len, line_of_tag(reader));
  if (n_attributes > 0)
    g_string_chunk_clear(reader->strings);

  if (is_root && !builder->faulty && !reader->options->trusted)
    start_validating(reader, builder->open->element);
  if (is_validating(reader))
    reader->schema_sax->startElementNs(reader->schema_data, name, prefix, uri, n_namespaces,
                                       namespaces, n_attributes, n_defaulted, attributes);
  if (builder->gave_up)
    xmlStopParser(reader->parser);
}

static void
on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *reader = data;

  st_tree_builder_close(&reader->builder);
  if (is_validating(reader))
    reader->schema_sax->endElementNs(reader->schema_data, name, prefix, uri);
}

static void
on_text(void *data, const xmlChar *text, int length)
{
  Reader *reader = data;

  /* After a fatal error libxml2 2.9 still passes on text, including the remains of a broken tag. */
  if (reader->parser->wellFormed)
    st_tree_builder_text(&reader->builder, (const char *)text, (gsize)length, current_line(reader));
}

static void
on_comment(void *data, const xmlChar *text)
{
  st_tree_builder_remark(&((Reader *)data)->builder, &st_comment_element, (const char *)text);
}

static void
on_instruction(void *data, const xmlChar *target, const xmlChar *rest)
{
  g_autofree char *text = g_strjoin(" ", (const char *)target, rest, NULL);

  st_tree_builder_remark(&((Reader *)data)->builder, &st_instruction_element, text);
}

static void
on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Reader *reader = data;

  st_tree_builder_fail(&reader->builder, current_line(reader),
                       _("A DOCTYPE is not allowed. Remove it; the schemas do its job."));
  reader->builder.gave_up = TRUE;
  xmlStopParser(reader->parser);
}

/* If the error is that a game stops short after its set-up, drops the broken step. */
static gboolean
recover_cut_off_game(Reader *reader)
{
  StTreeBuilder *builder = &reader->builder;
  const xmlParserInput *input = reader->parser->input;
  StGame *game = st_node_enclosing(builder->open, &st_game_element);
  StNode *broken = builder->open;

  if (!game || reader->unread > 0 || memchr(input->cur, '>', (gsize)(input->end - input->cur)))
    return FALSE;
  /* The end is there, but a comment that was never closed has swallowed it. */
  if (g_str_equal(reader->tail, "</game>"))
    return FALSE;
  while (broken != &game->node && broken->parent != &game->node)
    broken = broken->parent;
  if (broken == &game->node && builder->skipped_depth == 0)
    broken = NULL;
  else if (broken->element->fields->type == &st_version_type && broken != &game->node)
    return FALSE;
  if (!game->scenario && !st_node_child(game, &st_scenario_element))
    return FALSE;
  if (broken) {
    g_ptr_array_set_size(builder->problems, (int)reader->problems_before_child);
    builder->faulty = reader->faulty_before_child;
    builder->open = &game->node;
    if (broken != &game->node)
      st_node_free(broken);
  }
  st_problems_add(builder->problems, ST_WARNING, builder->name, current_line(reader),
                  _("The game is cut off here. It was read up to its last whole step."));
  return reader->options->cut_off = TRUE;
}

static void
on_parser_error(void *data, StXmlErrorArgument *error)
{
  Reader *reader = data;

  if (error->level < XML_ERR_ERROR || reader->lost || reader->builder.gave_up)
    return;

  /* Versions of libxml2 differ on whether `wellFormed` already counts this error. */
  gboolean is_first = !reader->malformed;

  reader->malformed |= error->level == XML_ERR_FATAL;
  reader->lost = TRUE;
  if (is_first && error->code != XML_ERR_TAG_NAME_MISMATCH && recover_cut_off_game(reader))
    return;

  g_autofree char *message = st_xml_error_dup_message(error, reader->parser->input);

  st_tree_builder_fail(&reader->builder, (guint)error->line, "%s", message);
  reader->lost = !st_xml_error_is_local(error);
}

static void
remember_tail(Reader *reader, const char *block, gsize length)
{
  enum {
    ENOUGH = 256
  };

  for (gsize i = length - MIN(length, ENOUGH); i < length; i++) {
    if (g_ascii_isgraph(block[i])) {
      memmove(reader->tail, reader->tail + 1, sizeof reader->tail - 2);
      reader->tail[sizeof reader->tail - 2] = block[i];
    }
  }
}

static void
fail_to_read(Reader *reader, const GError *error)
{
  g_assert(error != NULL);
  st_problems_add(reader->builder.problems, ST_FAILURE, reader->builder.name, 0,
                  _("Could not read the file: %s"), error->message);
  reader->builder.faulty = reader->builder.gave_up = TRUE;
}

static int
on_read(void *data, char *buffer, int size)
{
  Reader *reader = data;
  g_autoptr(GError) error = NULL;
  gssize got = reader->lost ? 0
                            : g_input_stream_read(reader->stream, buffer,
                                                  MIN((gsize)size, reader->unread), NULL, &error);

  if (got < 0) {
    fail_to_read(reader, error);
    return 0;
  }
  reader->unread -= (gsize)got;
  remember_tail(reader, buffer, (gsize)got);
  return (int)got;
}

static void
ignore_message(void *data, const char *format, ...)
{
}

static void
parse(Reader *reader)
{
  xmlSAXHandler sax = {
      .initialized = XML_SAX2_MAGIC,
      .startElementNs = on_start,
      .endElementNs = on_end,
      .characters = on_text,
      .ignorableWhitespace = on_text,
      .cdataBlock = on_text,
      .comment = on_comment,
      .processingInstruction = on_instruction,
      .internalSubset = on_doctype,
      .serror = on_parser_error,
  };

  /* Faults in an encoding are printed through this as well as reported to the parser. */
  xmlSetGenericErrorFunc(NULL, ignore_message);
  reader->parser =
      xmlCreateIOParserCtxt(&sax, reader, on_read, NULL, reader, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions(reader->parser, XML_PARSE_NONET | (reader->decoded ? XML_PARSE_IGNORE_ENC : 0));
  xmlParseDocument(reader->parser);
  if (!reader->parser->wellFormed && !reader->builder.faulty && !reader->options->cut_off)
    st_tree_builder_fail(&reader->builder, current_line(reader),
                         _("This is not well-formed XML. Check its encoding."));
  if (reader->plug)
    xmlSchemaSAXUnplug(reader->plug);
  xmlSchemaFreeValidCtxt(reader->validator);
  xmlFreeParserCtxt(reader->parser);
}

static GInputStream *
open_decoded(Reader *reader, GInputStream *stream)
{
  g_autofree char *bytes = g_malloc(reader->unread + 1);
  g_autoptr(GError) error = NULL;
  gsize length;
  guint line;

  if (!g_input_stream_read_all(stream, bytes, reader->unread, &length, NULL, &error)) {
    fail_to_read(reader, error);
    return NULL;
  }

  char *text = st_xml_decode(bytes, length, &line);

  if (!text) {
    st_tree_builder_fail(
        &reader->builder, line,
        _("The text is damaged here, or changes its encoding. Save the file as UTF-8."));
    return NULL;
  }
  reader->decoded = TRUE;
  reader->unread = strlen(text);
  return g_memory_input_stream_new_from_data(text, (gssize)reader->unread, g_free);
}

/* What the parser should read, or NULL after adding an error. */
static GInputStream *
open_text(Reader *reader)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GInputStream) stream = open_source(reader->source, &error);
  g_autoptr(GInputStream) buffered = stream ? g_buffered_input_stream_new(stream) : NULL;
  gsize length;

  if (!stream ||
      g_buffered_input_stream_fill(G_BUFFERED_INPUT_STREAM(buffered), -1, NULL, &error) < 0) {
    fail_to_read(reader, error);
    return NULL;
  }

  const char *start =
      g_buffered_input_stream_peek_buffer(G_BUFFERED_INPUT_STREAM(buffered), &length);

  return st_xml_needs_decoding(start, length) ? open_decoded(reader, buffered)
                                              : g_steal_pointer(&buffered);
}

/* Leaves the stream at its start. */
static gboolean
is_within_limits(Reader *reader)
{
  StTreeBuilder *builder = &reader->builder;
  g_autoptr(GError) error = NULL;

  if (!st_census_take(reader->stream, reader->unread, builder->name, builder->problems))
    builder->faulty = TRUE;
  else if (!g_seekable_seek(G_SEEKABLE(reader->stream), 0, G_SEEK_SET, NULL, &error))
    fail_to_read(reader, error);
  return !builder->faulty;
}

/* If `doubtful` is given, the schema may be checked aside. That can only say that something is
 * wrong and not what, and then this sets it. */
static StNode *
read_once(const Source *source, StReadOptions *options, StProblems *problems, gboolean *doubtful)
{
  g_autoptr(GArray) attributes = g_array_new(FALSE, FALSE, sizeof(StAttribute));
  g_autoptr(GStringChunk) strings = g_string_chunk_new(512);
  Reader reader = {.options = options,
                   .source = source,
                   .unread = source->size,
                   .attributes = attributes,
                   .strings = strings,
                   .may_check_aside = doubtful && source->size >= LARGE_FILE_BYTES};

  st_tree_builder_init(&reader.builder, options->name, problems);
  reader.stream = open_text(&reader);
  if (reader.stream && is_within_limits(&reader))
    parse(&reader);
  g_clear_object(&reader.stream);

  gboolean whole = !reader.builder.faulty;

  if (doubtful && reader.aside && !st_schema_check_finish(reader.aside, whole) && whole)
    *doubtful = TRUE;

  StNode *file = whole ? g_steal_pointer(&reader.builder.file) : NULL;

  st_tree_builder_clear(&reader.builder);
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
