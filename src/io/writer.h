/* Writes nodes as canonical UTF-8 XML: one element a line, attributes in a fixed order, comments
 * and element order as they are. */
#pragma once

#include "model/node.h"

/* A file node gives a whole file; any other gives just that element. */
GBytes *st_write_bytes(gconstpointer node);
/* A child of a root element, just as it stands in the whole file. */
GBytes *st_write_child_bytes(gconstpointer child);
