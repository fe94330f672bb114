/* Cuts a stream of JSON into values small enough to parse one at a time. */
#pragma once

#include "import/import-stream.h"

#include <json-glib/json-glib.h>

/* `line` is where the object starts. It is borrowed. */
typedef void (*StJsonFound)(JsonObject *object, guint line, gpointer data);

/* Finds each object in an outermost array or in an outermost object's "features" or "elements",
 * and then that outermost object without them. Any number of outermost values may follow each
 * other. */
void st_json_split(StImportStream *stream, StJsonFound found, gpointer data);
/* The first outermost object without its list, or NULL. What it says may come after the list, so
 * this reads ahead, and then rewinds the stream. */
JsonObject *st_json_dup_outline(StImportStream *stream);
