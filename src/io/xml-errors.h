/* libxml2's errors in words that say what to do. */
#pragma once

#include <gio/gio.h>
#include <libxml/parser.h>

/* `input` is where the parser stands, or NULL. */
char *st_xml_error_dup_message(const xmlError *error, const xmlParserInput *input);

/* A message if the file declares an encoding that it is plainly not in, or is in UTF-32; or NULL.
 * libxml2 would take its word, and garble every accent. It reads up to `size` bytes. */
char *st_xml_dup_mislabelling(GInputStream *stream, gsize size);

/* Whether the parser is still in step with the file afterwards, so that later errors are real. */
gboolean st_xml_error_is_local(const xmlError *error);
