/* An editor that saves a file in another encoding leaves its XML declaration as it was, so where
 * the bytes leave no doubt they count for more. */
#pragma once

#include <glib.h>

/* Whether a file that starts like this needs st_xml_decode(). If not, it is UTF-8 or in a rarer
 * encoding that it declares, and the parser can stream it. */
gboolean st_xml_needs_decoding(const char *start, gsize length);

/* The whole file as UTF-8, whatever its declaration says. NULL with the line of a bad byte. */
char *st_xml_decode(const char *bytes, gsize length, guint *line);
