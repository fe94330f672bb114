/* A figure of the rules as a designer reads and types it: "8 in", "Yes", "1,5", "Roll high". */
#pragma once

#include "model/node.h"

#define ST_FIGURE_ERROR (g_quark_from_static_string("st-figure-error"))

/* Empty when it is absent. */
char *st_figure_dup_as_typed(gconstpointer node, const StField *field);

/* It also takes a file's spelling. A length with no unit keeps the one it has, and empty text
 * clears what may be absent. On FALSE the node is as it was, and the error says what to type. */
gboolean st_figure_set_text(gpointer node, const StField *field, const char *text, GError **error);

/* Whatever their case, and whichever kind of space they use. */
gboolean st_texts_match(const char *first, const char *second);
gboolean st_text_is_among(const char *text, const char *const *words);
