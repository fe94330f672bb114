#include "import/ground/osm-parser.h"

#include "base/limits.h"
#include "base/text.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

typedef struct {
  StOsmParser *osm;
  xmlParserCtxt *parser;
  const xmlChar **attributes; /* of the element that has just opened, five pointers for each */
  int n_attributes;
  gsize unparsed; /* bytes since the last element or text */
  gboolean ended;
} Xml;

#define FAIL(xml, ...)                                                                             \
  st_import_stream_report((xml)->osm->stream, ST_ERROR, get_line((xml)->osm), __VA_ARGS__)

static guint
get_line(const StOsmParser *osm)
{
  const Xml *xml = osm->syntax;

  return (guint)xmlSAX2GetLineNumber(xml->parser);
}

static const char *
get(const StOsmParser *osm, const char *name, char *value)
{
  const Xml *xml = osm->syntax;
  const xmlChar **attribute = xml->attributes;

  for (int i = 0; i < xml->n_attributes; i++, attribute += 5) {
    if (attribute[0][0] != (xmlChar)name[0] || !g_str_equal(attribute[0], name))
      continue;

    gsize n = 0;

    /* Without entity substitution, libxml2 spells every ampersand "&#38;". */
    for (const xmlChar *c = attribute[3]; c < attribute[4] && n < ST_OSM_LONGEST_VALUE - 1; c++) {
      value[n++] = (char)*c;
      c += *c == '&' && attribute[4] - c >= 5 ? 4 : 0;
    }
    value[n] = '\0';
    return value;
  }
  return "";
}

static void
on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
         const xmlChar **attributes)
{
  Xml *xml = data;

  xml->attributes = attributes;
  xml->n_attributes = n_attributes;
  xml->unparsed = 0;
  if (++xml->osm->depth > ST_MAX_NESTING)
    FAIL(xml, _("The file passes the limit of %d levels of nesting."), ST_MAX_NESTING);
  else
    xml->osm->open(xml->osm, (const char *)name);
}

static void
on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Xml *xml = data;

  xml->osm->close(xml->osm);
  xml->ended = --xml->osm->depth == 0;
}

static void
on_text(void *data, const xmlChar *text, int length)
{
  Xml *xml = data;

  xml->unparsed = 0;
  xml->osm->text(xml->osm, (const char *)text, length);
}

static void
on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Xml *xml = data;

  FAIL(xml, _("The file has a DOCTYPE, which OpenStreetMap XML never has. Remove it."));
  xmlStopParser(xml->parser);
}

static void
on_error(void *data, const xmlError *error)
{
  Xml *xml = data;

  if (error->level < XML_ERR_FATAL)
    return;

  g_autofree char *cause = g_strstrip(st_text_dup_clean(error->message ? error->message : ""));

  st_import_stream_report(xml->osm->stream, ST_ERROR, (guint)error->line,
                          _("The XML is damaged: %s"), cause);
}

static void
ignore_message(void *data, const char *format, ...)
{
}

static void
feed(Xml *xml)
{
  const char *piece;
  gsize size;

  for (gboolean first = TRUE; st_import_stream_next(xml->osm->stream, &piece, &size);
       first = FALSE) {
    /* Copying from a browser leaves empty lines above the declaration. */
    while (first && size > 1 && g_ascii_isspace(piece[0]) && piece[1] != '\0') {
      piece++;
      size--;
    }
    /* libxml2 compares each attribute with all before it, so a huge tag would take hours. */
    xml->unparsed += size;
    if (xml->unparsed >> 10 > ST_MAX_IMPORT_TAG_KILOBYTES)
      FAIL(xml, _("This tag or comment passes the limit of %d kB."), ST_MAX_IMPORT_TAG_KILOBYTES);
    else
      xmlParseChunk(xml->parser, piece, (int)size, FALSE);
  }
  if (st_import_stream_has_failed(xml->osm->stream))
    return;
  /* The parser may be holding back the last bytes, so only this tells whether they were there. */
  if (!xml->ended)
    xml->parser->sax->serror = NULL;
  xmlParseChunk(xml->parser, NULL, 0, TRUE);
  if (!xml->ended)
    FAIL(xml, _("The file is cut off before </osm>. Download it again."));
}

void
st_osm_parse_xml(StOsmParser *osm)
{
  Xml xml = {.osm = osm};
  xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                           .startElementNs = on_start,
                           .endElementNs = on_end,
                           .characters = on_text,
                           .internalSubset = on_doctype,
                           .serror = (xmlStructuredErrorFunc)on_error};

  /* A fault of encoding goes to this handler, which would print it. */
  xmlSetGenericErrorFunc(NULL, ignore_message);
  osm->get = get;
  osm->line = get_line;
  osm->syntax = &xml;
  xml.parser = xmlCreatePushParserCtxt(&handler, &xml, NULL, 0, NULL);
  xmlCtxtUseOptions(xml.parser, XML_PARSE_NONET);
  feed(&xml);
  xmlFreeParserCtxt(xml.parser);
  osm->syntax = NULL;
  xmlSetGenericErrorFunc(NULL, NULL);
}
