/* Text as editors and spreadsheets save it, turned into UTF-8. */
#pragma once

#include <glib.h>

/* "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE" or "UTF-32BE", going by a byte order mark or by where
 * the zero bytes fall; NULL if the bytes do not say. `mark` gets the length of the mark, or 0. */
const char *st_encoding_detect(const char *bytes, gsize length, gsize *mark);

/* NULL if the bytes are not text in that encoding, with the line of the first bad one in `line`. */
char *st_encoding_convert(const char *bytes, gsize length, const char *encoding, guint *line);

/* For text that does not name its encoding: what st_encoding_detect() finds, or else UTF-8 if it is
 * valid, or else Windows-1252. The mark is left out. Fails as st_encoding_convert() does. */
char *st_encoding_decode(const char *bytes, gsize length, guint *line);
