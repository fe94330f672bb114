/* Makes one JSON document with JSON-GLib, from a zeroed StJson. `key` is NULL inside an array and
 * for the document itself. */
#pragma once

#include "base/geometry.h"

#include <json-glib/json-glib.h>

typedef struct {
  JsonBuilder *builder;
  JsonBuilder *document; /* set aside while `builder` makes an object of a top-level array */
  GString *items;        /* the text of those objects, a line each */
  guint depth;
  guint objects; /* a bit for each that is open, the innermost lowest: 1 unless it is an array */
} StJson;

void st_json_begin_object(StJson *json, const char *key);
void st_json_begin_array(StJson *json, const char *key);
void st_json_close(StJson *json);
/* The document, once the outermost one is closed. */
char *st_json_steal(StJson *json);

/* NULL, NAN and an unset point are null. */
void st_json_string(StJson *json, const char *key, const char *value);
void st_json_point(StJson *json, const char *key, StPoint value);
void st_json_number(StJson *json, const char *key, double value);
void st_json_boolean(StJson *json, const char *key, gboolean value);
