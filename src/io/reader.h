/* Reads any of the three formats as a stream and validates it against its schema on the way. It
 * refuses a DOCTYPE and opens nothing else. Safe to call from any thread. */
#pragma once

#include "model/node.h"

#include <gio/gio.h>

typedef struct {
  const char *name; /* for problems */
  gboolean trusted; /* compiled in, so the XSD pass is skipped */
  gboolean cut_off; /* out: a game lacked its end, and was read up to its last whole step */
} StReadOptions;

/* Returns a file node, or NULL after adding at least one error. */
StNode *st_read_bytes(GBytes *bytes, StReadOptions *options, StProblems *problems);
/* Only a regular file is read, so a pipe or a device cannot hang it. */
StNode *st_read_file(const char *path, StReadOptions *options, StProblems *problems);
