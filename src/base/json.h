/* Makes one JSON document with JSON-GLib, from a zeroed StJson. `key` is NULL inside an array and
 * for the document itself. */
#pragma once

#include "base/geometry.h"

#include <json-glib/json-glib.h>

typedef struct {
  JsonNode *root, *open;
  JsonGenerator *generator;
  GString *compact;  /* the generator's latest text */
  GString *items;    /* the text of the objects in top-level arrays, a line each */
  JsonObject *empty; /* what stands for each of those in `root` */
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
