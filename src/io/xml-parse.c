#include "io/xml-parse.h"

#include "base/limits.h"
#include "io/schema-check.h"
#include "io/xml-errors.h"
#include "model/game.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

/* SAX2 hands over five pointers for each attribute. */
typedef struct {
  const xmlChar *name, *prefix, *uri, *value, *end;
} SaxAttribute;

typedef struct {
  const StXmlInput *input;
  StTreeBuilder *builder;
  StReadOptions *options;
  gsize unread;
  char tail[sizeof "</game>"]; /* the last printing characters that were read */
  xmlParserCtxt *parser;
  GArray *attributes; /* of StAttribute, pointing into `strings` */
  GStringChunk *strings;
  gboolean malformed;
  gboolean undecodable; /* some bytes were no text in the file's encoding, which ends the input */
  gboolean lost;        /* the parser is out of step with the file */

  /* The state when the latest child of the root began, to return to if it is cut off. */
  guint problems_before_child;
  gboolean faulty_before_child;

  StSchemaCheck *aside;
  xmlSchemaValidCtxt *validator;
  xmlSchemaSAXPlugStruct *plug;
  xmlSAXHandler *schema_sax;
  void *schema_data;
} Reader;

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
    st_tree_builder_fail(reader->builder, reader->builder->open->line, "%s", message);
}

static void
start_validating(Reader *reader, const StElement *root)
{
  if (reader->input->twin) {
    reader->aside = st_schema_check_start(root, g_object_ref(reader->input->twin));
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
  return reader->plug && !reader->builder->faulty;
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
refuse_attributes(Reader *reader)
{
  st_tree_builder_fail(reader->builder, current_line(reader),
                       _("This tag passes the limit of %u attributes."), ST_MAX_ATTRIBUTES);
  reader->builder->gave_up = TRUE;
}

static void
on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
         const xmlChar **attributes)
{
  Reader *reader = data;
  StTreeBuilder *builder = reader->builder;
  gboolean is_root = builder->open == builder->file;

  if (!builder->gave_up && n_attributes + n_namespaces > ST_MAX_ATTRIBUTES)
    refuse_attributes(reader);
  if (builder->gave_up) {
    xmlStopParser(reader->parser);
    return;
  }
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

  st_tree_builder_close(reader->builder);
  if (is_validating(reader))
    reader->schema_sax->endElementNs(reader->schema_data, name, prefix, uri);
}

static void
on_text(void *data, const xmlChar *text, int length)
{
  Reader *reader = data;

  /* After a fatal error libxml2 2.9 still passes on text, including the remains of a broken tag. */
  if (reader->parser->wellFormed)
    st_tree_builder_text(reader->builder, (const char *)text, (gsize)length, current_line(reader));
}

static void
on_comment(void *data, const xmlChar *text)
{
  Reader *reader = data;

  st_tree_builder_remark(reader->builder, &st_comment_element, (const char *)text,
                         current_line(reader));
}

static void
on_instruction(void *data, const xmlChar *target, const xmlChar *rest)
{
  Reader *reader = data;
  g_autofree char *text = g_strjoin(" ", (const char *)target, rest, NULL);

  st_tree_builder_remark(reader->builder, &st_instruction_element, text, current_line(reader));
}

static void
on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Reader *reader = data;

  st_tree_builder_fail(reader->builder, current_line(reader),
                       _("A DOCTYPE is not allowed. Remove it; the schemas do its job."));
  reader->builder->gave_up = TRUE;
  xmlStopParser(reader->parser);
}

/* If the error is that a game stops short after its set-up, drops the broken step. */
static gboolean
recover_cut_off_game(Reader *reader)
{
  StTreeBuilder *builder = reader->builder;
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

/* Later versions of libxml2 report bytes that they cannot convert before they have parsed up to
 * them. */
static guint
line_of_error(const xmlError *error, const xmlParserInput *input)
{
  guint line = (guint)error->line;
  const char *p = (const char *)input->cur, *end = p;

  if (error->domain == XML_FROM_IO && error->code == XML_ERR_INVALID_ENCODING)
    g_utf8_validate_len(p, (gsize)(input->end - input->cur), &end);
  for (; p < end; p++)
    line += *p == '\n';
  return line;
}

static void
on_parser_error(void *data, StXmlErrorArgument *error)
{
  Reader *reader = data;

  if (error->code == XML_ERR_DOCUMENT_END)
    st_tree_builder_note_size(reader->builder, reader->input->size);
  if (error->level < XML_ERR_ERROR || reader->lost || reader->builder->gave_up)
    return;

  /* Versions of libxml2 differ on whether `wellFormed` already counts this error. */
  gboolean is_first = !reader->malformed;

  reader->malformed |= error->level == XML_ERR_FATAL;
  reader->lost = TRUE;
  if (is_first && !reader->undecodable && error->code != XML_ERR_TAG_NAME_MISMATCH &&
      recover_cut_off_game(reader))
    return;

  const xmlParserInput *input = reader->parser->input;
  g_autofree char *message =
      reader->undecodable && input->cur >= input->end
          ? g_strdup(
                _("The text is damaged here, or changes its encoding. Save the file as UTF-8."))
          : st_xml_error_dup_message(error, input);

  st_tree_builder_fail(reader->builder, line_of_error(error, input), "%s", message);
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

static int
on_read(void *data, char *buffer, int size)
{
  Reader *reader = data;
  g_autoptr(GError) error = NULL;

  st_tree_builder_note_size(reader->builder, reader->input->size - reader->unread);
  if (!reader->builder->gave_up && st_xml_tag_is_swollen(reader->parser))
    refuse_attributes(reader);
  if (reader->lost || reader->builder->gave_up)
    return 0;

  gssize got = g_input_stream_read(reader->input->stream, buffer, MIN((gsize)size, reader->unread),
                                   NULL, &error);

  if (got < 0) {
    st_tree_builder_fail_to_read(reader->builder, error);
    return 0;
  }
  reader->unread -= (gsize)got;
  remember_tail(reader, buffer, (gsize)got);
  return (int)got;
}

static void
on_encoding_error(void *data, const char *format, ...)
{
  ((Reader *)data)->undecodable = TRUE;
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

  /* Faults in an encoding are printed through this, while the parser only sees its input end. */
  xmlSetGenericErrorFunc(reader, on_encoding_error);
  reader->parser =
      xmlCreateIOParserCtxt(&sax, reader, on_read, NULL, reader, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions(reader->parser, ST_XML_OPTIONS);
  xmlParseDocument(reader->parser);
  xmlSetGenericErrorFunc(NULL, NULL);
  /* The parser takes a zero byte for the end. */
  if (!reader->builder->faulty)
    st_tree_builder_note_size(reader->builder, reader->input->size);
  if (!reader->parser->wellFormed && !reader->builder->faulty && !reader->options->cut_off)
    st_tree_builder_fail(reader->builder, current_line(reader),
                         _("This is not well-formed XML. Check its encoding."));
  if (reader->plug)
    xmlSchemaSAXUnplug(reader->plug);
  xmlSchemaFreeValidCtxt(reader->validator);
  xmlFreeParserCtxt(reader->parser);
}

gboolean
st_xml_parse(const StXmlInput *input, StTreeBuilder *builder, StReadOptions *options)
{
  g_autoptr(GArray) attributes = g_array_new(FALSE, FALSE, sizeof(StAttribute));
  g_autoptr(GStringChunk) strings = g_string_chunk_new(512);
  Reader reader = {.input = input,
                   .builder = builder,
                   .options = options,
                   .unread = input->size,
                   .attributes = attributes,
                   .strings = strings};

  parse(&reader);
  return !reader.aside || st_schema_check_finish(reader.aside, !builder->faulty) || builder->faulty;
}
