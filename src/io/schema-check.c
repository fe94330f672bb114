#include "io/schema-check.h"

#include "base/limits.h"
#include "io/resources.h"

#include <libxml/parser.h>

struct StSchemaCheck {
  const StElement *root;
  GInputStream *stream;
  GThread *thread;
  int failed; /* or no longer wanted */
  xmlParserCtxt *parser;
};

xmlSchema *
st_compiled_schema(const StElement *root)
{
  static GMutex mutex;
  static GHashTable *schemas;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&mutex);

  if (!schemas)
    schemas = g_hash_table_new(NULL, NULL);
  if (!g_hash_table_contains(schemas, root)) {
    g_autofree char *name = g_strconcat(root->name, ".xsd", NULL);
    g_autoptr(GBytes) text = st_resources_dup("schemas", name);
    xmlSchemaParserCtxt *parser =
        xmlSchemaNewMemParserCtxt(g_bytes_get_data(text, NULL), (int)g_bytes_get_size(text));

    g_hash_table_insert(schemas, (gpointer)root, xmlSchemaParse(parser));
    xmlSchemaFreeParserCtxt(parser);
  }
  return g_hash_table_lookup(schemas, root);
}

gboolean
st_xml_tag_is_swollen(const xmlParserCtxt *parser)
{
#if LIBXML_VERSION < 21200
  /* Its arrays grow by doubling, and have five pointers for an attribute and two for a namespace.
   */
  return parser && parser->maxatts + parser->nsNr > 100 * ST_MAX_ATTRIBUTES;
#else
  return FALSE;
#endif
}

static int
on_read(void *data, char *buffer, int size)
{
  StSchemaCheck *check = data;

  return g_atomic_int_get(&check->failed) || st_xml_tag_is_swollen(check->parser)
             ? 0
             : (int)g_input_stream_read(check->stream, buffer, (gsize)size, NULL, NULL);
}

static void
on_error(void *data, StXmlErrorArgument *error)
{
  if (error->level >= XML_ERR_ERROR)
    g_atomic_int_set(&((StSchemaCheck *)data)->failed, TRUE);
}

static void
on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  StSchemaCheck *check = data;

  g_atomic_int_set(&check->failed, TRUE);
  xmlStopParser(check->parser);
}

static gpointer
validate(gpointer data)
{
  StSchemaCheck *check = data;
  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(st_compiled_schema(check->root));
  xmlSAXHandler own = {.initialized = XML_SAX2_MAGIC, .internalSubset = on_doctype}, *sax = &own;
  void *sax_data = check;

  xmlSetStructuredErrorFunc(check, on_error);
  xmlSchemaSetValidStructuredErrors(validator, on_error, check);

  xmlSchemaSAXPlugStruct *plug = xmlSchemaSAXPlug(validator, &sax, &sax_data);

  /* Any text is valid, and the validator would join up a picture in quadratic time. */
  sax->characters = sax->ignorableWhitespace = sax->cdataBlock = NULL;
  check->parser =
      xmlCreateIOParserCtxt(sax, sax_data, on_read, NULL, check, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions(check->parser, ST_XML_OPTIONS);
  if (xmlParseDocument(check->parser) != 0)
    g_atomic_int_set(&check->failed, TRUE);
  xmlSchemaSAXUnplug(plug);
  xmlFreeParserCtxt(check->parser);
  xmlSchemaFreeValidCtxt(validator);
  return NULL;
}

StSchemaCheck *
st_schema_check_start(const StElement *root, GInputStream *stream)
{
  StSchemaCheck *check = g_new0(StSchemaCheck, 1);

  check->root = root;
  check->stream = g_buffered_input_stream_new_sized(stream, 1 << 16);
  g_object_unref(stream);
  check->thread = g_thread_new("schema", validate, check);
  return check;
}

gboolean
st_schema_check_finish(StSchemaCheck *check, gboolean wanted)
{
  if (!wanted)
    g_atomic_int_set(&check->failed, TRUE);
  g_thread_join(check->thread);

  gboolean valid = !g_atomic_int_get(&check->failed);

  g_object_unref(check->stream);
  g_free(check);
  return valid;
}
