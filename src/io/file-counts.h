/* Counts what a file holds against the limits. The reader and the writer both use it, so that they
 * agree on what is too much. */
#pragma once

#include "model/node.h"

/* It starts as zeros. */
typedef struct {
  guint elements, features, points, steps, sides, objectives, rule_elements, counters;
  gsize picture_bytes; /* the caller's to add, since a reader meets them bit by bit */
} StFileCounts;

/* These give FALSE, with an error that names the limit, once one is passed. */

/* Counts a node that has its place and its attributes, but not its children. NULL stands for an
 * element that is not kept. */
gboolean st_file_counts_add(StFileCounts *counts, const StNode *node, GError **error);
/* Adds the elements, steps, features and points of `more`. */
gboolean st_file_counts_add_many(StFileCounts *counts, const StFileCounts *more, GError **error);
/* Of a file of that many bytes, which include the pictures. */
gboolean st_file_counts_allow_size(const StFileCounts *counts, gsize size, GError **error);
