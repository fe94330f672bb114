/* libxml2's errors in words that say what to do. */
#pragma once

#include <glib.h>
#include <libxml/parser.h>

/* `input` is where the parser stands, or NULL. */
char *st_xml_error_dup_message(const xmlError *error, const xmlParserInput *input);

/* Whether the parser is still in step with the file afterwards, so that later errors are real. */
gboolean st_xml_error_is_local(const xmlError *error);
