/* Streams an OpenStreetMap file as elements with attributes, whether it is XML or Overpass's JSON.
 * What the elements mean is for osm-reader.c. */
#pragma once

#include "import/import-stream.h"

enum {
  ST_OSM_LONGEST_VALUE = 256
};

typedef struct StOsmParser StOsmParser;

/* A reader starts with this struct, and fills in the first four members. */
struct StOsmParser {
  StImportStream *stream;
  void (*open)(StOsmParser *parser, const char *name);
  void (*close)(StOsmParser *parser);
  void (*text)(StOsmParser *parser, const char *text, int length);

  int depth; /* of the element concerned; the root's is 1 */
  /* While an element opens: gives its attribute, or "" if it is absent. It may copy it into
   * `value`, of ST_OSM_LONGEST_VALUE bytes. */
  const char *(*get)(const StOsmParser *parser, const char *name, char *value);
  guint (*line)(const StOsmParser *parser);
  gpointer syntax; /* private */
};

/* These call the callbacks until the stream ends or fails. Text that is damaged, cut off or past a
 * limit fails it. */
void st_osm_parse_xml(StOsmParser *osm);
void st_osm_parse_json(StOsmParser *osm);
