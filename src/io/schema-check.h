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

/* Compiled when it is first needed, and kept. Any thread may use it. */
xmlSchema *st_compiled_schema(const StElement *root);

/* A plain yes or no, worked out on a thread of its own while the caller reads the same file. */
typedef struct StSchemaCheck StSchemaCheck;

/* Takes `stream`. */
StSchemaCheck *st_schema_check_start(const StElement *root, GInputStream *stream);
/* Frees it. Unless the answer is `wanted`, it stops short and gives FALSE. */
gboolean st_schema_check_finish(StSchemaCheck *check, gboolean wanted);
