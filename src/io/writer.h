/* Writes nodes as canonical UTF-8 XML: one element a line, attributes in a fixed order, comments
 * and element order as they are. Characters that XML cannot hold are left out. */
#pragma once

#include "io/file-counts.h"

/* All that goes to the disk comes from these two. They give NULL, with an error that names the
 * cause, if the reader would refuse the file: for a limit, or for a value that is missing or out of
 * bounds. */
GBytes *st_write_file(const StNode *file, GError **error);
/* The last child of the root, just as it stands in the whole file. Without it, that has `size`
 * bytes and holds `counts`, which are worked out if they are zeros. The child is added to them. */
GBytes *st_write_last_child(const StNode *root, gsize size, StFileCounts *counts, GError **error);

/* For showing, and so never refused. A file node gives a whole file; any other just that element.
 */
GBytes *st_write_bytes(gconstpointer node);
