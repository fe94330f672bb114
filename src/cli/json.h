/* Prints one JSON document to standard output. JSON-GLib's generator would print the position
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
/* Ending the outermost one prints the document and frees it. */
void st_json_end(StJson *json);

/* NULL and an unset point are null. */
void st_json_string(StJson *json, const char *key, const char *value);
void st_json_point(StJson *json, const char *key, StPoint value);
void st_json_number(StJson *json, const char *key, double value);
