/* Runs libxml2 over a file that reader.c has opened: feeds a tree builder, validates against the
 * schema, and recovers a game that is cut off. */
#pragma once

#include "io/reader.h"
#include "io/tree-builder.h"

#include <gio/gio.h>

/* The streams are borrowed. */
typedef struct {
  GInputStream *stream;
  gsize size;
  GInputStream
      *twin; /* the same bytes again, to check against the schema on another thread; or NULL */
} StXmlInput;

/* Faults go to the builder. The other thread can only tell that something is wrong and not what,
 * and then this returns FALSE: parse again without a twin. */
gboolean st_xml_parse(const StXmlInput *input, StTreeBuilder *builder, StReadOptions *options);
