/* Seeded maps, each with a twin whose shapes are cut into pieces. */
#pragma once

#include "model/document.h"

enum {
  RANDOM_MAP_METRES = 400
};

/* A point of the map; `on_grid`, at whole tens of metres. */
StPoint random_map_point(GRand *dice, gboolean on_grid);
/* A scenario with one shape of each of `terrains`, which ends with NULL, in any order. `on_grid`,
 * areas are upright boxes, which often share corners and sides. */
StDocument *random_map_new(guint32 seed, const char *const *terrains, gboolean on_grid);
/* Puts two pieces in the place of each shape. Areas must be convex. */
void random_map_cut(StDocument *document, GRand *dice, gboolean on_grid);
