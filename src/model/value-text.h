/* Values as files spell them. */
#pragma once

#include "model/value.h"

#define ST_LONGEST_ID 100

/* Replaces what `slot` holds. On FALSE the slot is as it was. */
gboolean st_value_parse(const StValueType *type, gpointer slot, const char *text);
/* Whether that would succeed. Not for text or pictures, where it always does. */
gboolean st_value_is_valid(const StValueType *type, const char *text);

/* Appends the canonical spelling of a value that is set, without XML escapes. */
void st_value_append(const StValueType *type, gconstpointer slot, GString *out);

/* Where the first item of a list that does not parse starts, or else the end of `text`. `number`
 * gets its place, from 1. */
const char *st_value_find_bad_item(const StValueType *type, const char *text, guint *number);
