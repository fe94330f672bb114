/* Clips, mends and simplifies shapes for one table, through GEOS. It belongs to one thread. */
#pragma once

#include "model/scenario.h"

typedef struct StShears StShears;

/* No point moves by more than `tolerance` metres. */
StShears *st_shears_new(StRect table, double tolerance);
void st_shears_free(StShears *shears);

/* These borrow the paths, and append new nodes without a terrain to `shapes`, in pieces if the
 * table's edge cuts them. FALSE if the input is too tangled to make sense of. */

/* What closed rings enclose by the even-odd rule. They may cross and touch. */
gboolean st_shears_cut_area(StShears *shears, const StPath *rings, guint n, GPtrArray *shapes);
/* Lines that meet end to end become one. */
gboolean st_shears_cut_lines(StShears *shears, const StPath *lines, guint n, GPtrArray *shapes);
/* The parts of the table that lie to the right of the lines. */
gboolean st_shears_cut_sea(StShears *shears, const StPath *shores, guint n, GPtrArray *shapes);

/* A point well inside an area. */
StPoint st_shears_find_middle(StShears *shears, const StShape *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StShears, st_shears_free)
