/* A figure of the rules as a designer reads and types it: "8 in", "Yes", "1,5", "Roll high". */
#pragma once

#include "base/scale.h"
#include "model/node.h"

#define ST_FIGURE_ERROR (g_quark_from_static_string("st-figure-error"))

/* Empty when it is absent. */
char *st_figure_dup_as_typed(gconstpointer node, const StField *field);

/* It also takes a file's spelling. A length with no unit keeps the one it has, and empty text
 * clears what may be absent. On FALSE the node is as it was, and the error says what to type. */
gboolean st_figure_set_text(gpointer node, const StField *field, const char *text, GError **error);

/* For a field that holds metres, or either part of a place. A bare number is in `unit`, and empty
 * text is NAN if the field may be absent. With no scale (NAN), lengths of table are refused. */
gboolean st_figure_read_metres(const StField *field, const char *text, StLengthUnit unit,
                               double metres_per_cm, double *metres);
/* As st_scale_parse_typed(), within the limits of a map. */
gboolean st_figure_read_scale(const char *text, StScale *scale);
/* What to say if it fails. */
const char *st_scale_advice(void);

/* Whatever their case, and whichever kind of space they use. */
gboolean st_texts_match(const char *first, const char *second);
gboolean st_text_is_among(const char *text, const char *const *words);
