/* Streams the XML of an OpenStreetMap file, within the limits on nesting and on the size of a tag.
 * What the elements mean is for osm-reader.c. */
#pragma once

#include "import/import-stream.h"

#include <libxml/parser.h>

enum {
  ST_OSM_LONGEST_VALUE = 256
};

typedef struct StOsmXml StOsmXml;

/* A reader starts with this struct, and fills in the first four members. */
struct StOsmXml {
  StImportStream *stream;
  void (*open)(StOsmXml *xml, const char *name);
  void (*close)(StOsmXml *xml);
  void (*text)(StOsmXml *xml, const char *text, int length);
  int depth; /* of the element concerned; the root's is 1 */

  /*< private >*/
  xmlParserCtxt *parser;
  const xmlChar **attributes; /* of the element that has just opened, five pointers for each */
  int n_attributes;
  gsize unparsed; /* bytes since the last element or text */
  gboolean ended;
};

/* Calls the callbacks until the stream ends or fails. XML that is damaged or cut off fails it. */
void st_osm_xml_parse(StOsmXml *xml);

/* While an element opens: copies its attribute into `value`, of ST_OSM_LONGEST_VALUE bytes. Gives
 * that, or "" if it is absent. */
const char *st_osm_xml_get(const StOsmXml *xml, const char *name, char *value);
guint st_osm_xml_line(const StOsmXml *xml);
