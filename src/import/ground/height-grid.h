/* A grid of heights in a file that GDAL has open. Only the part under a table is ever decoded.
 * Threads may share it. */
#pragma once

#include "import/dataset.h"
#include "import/ground/crs.h"
#include "import/ground/earth.h"

typedef struct StHeightGrid StHeightGrid;

/* What grids have given a place so far. Its height is `sum` over `weight`, if it is `covered`. A
 * weight under 1 lets the next tile add the cells on its side of a seam. */
typedef struct {
  double sum, weight;
  gboolean covered;
} StHeightSample;

/* Takes the dataset, whose `handle` is open, and the system. `transform` is GDAL's, from cells to
 * that system. NULL if that puts the grid nowhere on Earth. */
StHeightGrid *st_height_grid_new(StDataset *dataset, gpointer handle, StCrs *crs,
                                 const double *transform);
void st_height_grid_free(StHeightGrid *grid);

/* Four of them. */
const StFixedPlace *st_height_grid_corners(const StHeightGrid *grid);
/* The side of a cell, in metres. */
double st_height_grid_cell(const StHeightGrid *grid);

/* Adds to the sample of each place, which has its longitude as x. Gives NULL, or else says how the
 * file is damaged. */
char *st_height_grid_sample(StHeightGrid *grid, StPath places, StHeightSample *samples);
