/* Writes one JSON document, from a zeroed StJson. JSON-GLib's generator would print the position
 * 988.3 as 988.29999999999995. `key` is NULL inside an array and for the document itself. */
#pragma once

#include "base/geometry.h"

typedef struct {
  GString *text;
  char closers[8];
  guint depth;
  gboolean needs_comma;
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
