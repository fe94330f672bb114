/* libxml2's validation against our XSDs. */
#pragma once

#include "model/node.h"

#include <gio/gio.h>
#include <libxml/xmlschemas.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError StXmlErrorArgument;
#else
typedef xmlError StXmlErrorArgument;
#endif

/* Our own limits stand in for libxml2's, which refuse a run of long outlines as one huge piece. */
#define ST_XML_OPTIONS (XML_PARSE_NONET | XML_PARSE_HUGE)

/* Compiled when it is first needed, and kept. Any thread may use it. */
xmlSchema *st_compiled_schema(const StElement *root);

/* Whether the parser is in a tag with far too many attributes. Stop feeding it then, since before
 * version 2.12 it goes on to compare each with every other. */
gboolean st_xml_tag_is_swollen(const xmlParserCtxt *parser);

/* A plain yes or no, worked out on a thread of its own while the caller reads the same file. */
typedef struct StSchemaCheck StSchemaCheck;

/* Takes `stream`. */
StSchemaCheck *st_schema_check_start(const StElement *root, GInputStream *stream);
/* Frees it. Unless the answer is `wanted`, it stops short and gives FALSE. */
gboolean st_schema_check_finish(StSchemaCheck *check, gboolean wanted);
