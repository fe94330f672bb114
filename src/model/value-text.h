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

/* They look like a space, or like nothing, but XML takes them for text. */
#define ST_ODD_SPACES "\u00A0\u2002\u2003\u2007\u2009\u200B\u202F\u3000\uFEFF"

/* A copy of `text` that XML can hold: valid UTF-8 without control characters. */
char *st_text_dup_clean(const char *text);
/* The same on one line, and cut short enough to quote in a message. */
char *st_text_dup_excerpt(const char *text);

/* Typed prose as it should be set: no indentation, and one line break between paragraphs. A line
 * that is indented continues the one before it; any other line starts a paragraph. NULL gives "".
 */
char *st_text_dup_flowed(const char *text);
