/* Text that does not name its encoding, as spreadsheets save it. Names are those of iconv. */
#pragma once

#include <glib.h>

/* UTF-8 if it is valid as that, or else uchardet's guess, which can be wrong and so should be
 * shown. Interned. */
const char *st_encoding_guess(const char *bytes, gsize length);
gboolean st_encoding_is_known(const char *encoding);

/* As UTF-8, without a byte order mark. NULL if the bytes are not text in that encoding, with the
 * line of the first bad one in `line`. */
char *st_encoding_convert(const char *bytes, gsize length, const char *encoding, guint *line);
