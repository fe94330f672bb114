/* A long ring in short stretches, so that a question about one place skips most of its sides. */
#pragma once

#include "base/geometry.h"

/* Some sides of a ring in a row, which a question about a distant place can pass over at once. */
typedef struct {
  StPoint start; /* the corner before the first of `corners` */
  StPath corners;
  StRect box;
} StStretch;

/* Appends the ring's stretches to an array of them. They borrow its points. */
void st_stretches_add_ring(GArray *stretches, StPath ring);
/* Whether an odd number of the rings enclose the point, or a side is within `touch` of it. */
gboolean st_stretches_contain(const StStretch *stretches, guint n, StPoint p, double touch);
