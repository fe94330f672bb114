/* Values as files spell them. */
#pragma once

#include "model/value.h"

#define ST_LONGEST_ID 100

/* Replaces what `slot` holds. On FALSE the slot is as it was. */
gboolean st_value_parse(const StValueType *type, gpointer slot, const char *text);

/* Appends the canonical spelling of a value that is set, without XML escapes. */
void st_value_append(const StValueType *type, gconstpointer slot, GString *out);

/* One sentence that says what to write instead of `text`. */
char *st_value_dup_advice(const StValueType *type, const char *text);

/* A copy of `text` that XML can hold: valid UTF-8 without control characters. */
char *st_text_dup_clean(const char *text);

/* Typed prose as it should be set: no indentation, and one line break between paragraphs. A line
 * that is indented continues the one before it; any other line starts a paragraph. NULL gives "".
 */
char *st_text_dup_flowed(const char *text);
