/* Clips, mends and simplifies shapes for one table, through GEOS. It belongs to one thread. */
#pragma once

#include "model/scenario.h"

typedef struct StClipper StClipper;

/* No point moves by more than `tolerance` metres. */
StClipper *st_clipper_new(StRect table, double tolerance);
void st_clipper_free(StClipper *clipper);

/* These borrow the paths, and append new nodes without a terrain to `shapes`, in pieces if the
 * table's edge cuts them. FALSE if the input is too tangled to make sense of. */

/* What closed rings enclose by the even-odd rule. They may cross and touch. */
gboolean st_clipper_cut_area(StClipper *clipper, const StPath *rings, guint n, GPtrArray *shapes);
/* Lines that meet end to end become one. */
gboolean st_clipper_cut_lines(StClipper *clipper, const StPath *lines, guint n, GPtrArray *shapes);
/* The parts of the table that lie to the right of the lines. */
gboolean st_clipper_cut_sea(StClipper *clipper, const StPath *shores, guint n, GPtrArray *shapes);

/* A point well inside an area. */
StPoint st_clipper_find_middle(StClipper *clipper, const StShape *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StClipper, st_clipper_free)
