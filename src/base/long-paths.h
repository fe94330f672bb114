/* What keeps paths of many thousand points from taking minutes. */
#pragma once

#include "base/geometry.h"

/* Whether it runs to and fro over ST_MAX_WINDINGS times its own size. No real ground does, and its
 * sides may cross each other a billion times. */
gboolean st_path_is_scribble(StPath path);
/* At most ST_MAX_WINDINGS of its points, evenly chosen, with both ends. The caller clears it. */
StPath st_path_dup_thinned(StPath path);

/* Some sides of a ring in a row, which a question about a distant place can pass over at once. */
typedef struct {
  StPoint start; /* the corner before the first of `corners` */
  StPath corners;
  StRect box;
  gboolean ends_ring;
} StStretch;

/* Appends the ring's stretches to an array of them. They borrow its points. */
void st_stretches_add_ring(GArray *stretches, StPath ring);
/* Whether the point is in the first ring and in none of the others, just as st_ring_contains()
 * would have it. */
gboolean st_stretches_contain(const GArray *stretches, StPoint p);
