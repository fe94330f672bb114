/* A number for each cell of a grid over some ground. */
#pragma once

#include "base/geometry.h"

typedef struct {
  StRect bounds;
  guint columns, rows;
  double *values; /* row by row; NULL in a cleared lattice */
} StLattice;

/* The longer side gets `most_cells`, and the cells are about square. `bounds` must have an area. */
static inline StLattice
st_lattice_without_values(StRect bounds, guint most_cells)
{
  double width = bounds.x1 - bounds.x0, height = bounds.y1 - bounds.y0;
  double cell = fmax(width, height) / most_cells;

  return (StLattice){bounds, (guint)fmax(round(width / cell), 1),
                     (guint)fmax(round(height / cell), 1), NULL};
}

static inline StLattice
st_lattice_new(StRect bounds, guint most_cells, double value)
{
  StLattice lattice = st_lattice_without_values(bounds, most_cells);
  gsize n = (gsize)lattice.columns * lattice.rows;

  lattice.values = g_new(double, n);
  for (gsize i = 0; i < n; i++)
    lattice.values[i] = value;
  return lattice;
}

static inline void
st_lattice_clear(StLattice *lattice)
{
  g_clear_pointer(&lattice->values, g_free);
}

static inline double *
st_lattice_cell(const StLattice *lattice, guint column, guint row)
{
  return &lattice->values[(gsize)row * lattice->columns + column];
}

static inline StPoint
st_lattice_centre(const StLattice *lattice, guint column, guint row)
{
  StRect b = lattice->bounds;

  return (StPoint){b.x0 + (b.x1 - b.x0) * (column + 0.5) / lattice->columns,
                   b.y0 + (b.y1 - b.y0) * (row + 0.5) / lattice->rows};
}

/* The column or row at that place, or the nearest. */
static inline guint
st_lattice_column(const StLattice *lattice, double x)
{
  double share = (x - lattice->bounds.x0) / (lattice->bounds.x1 - lattice->bounds.x0);

  return (guint)fmin(fmax(share * lattice->columns, 0), lattice->columns - 1);
}

static inline guint
st_lattice_row(const StLattice *lattice, double y)
{
  double share = (y - lattice->bounds.y0) / (lattice->bounds.y1 - lattice->bounds.y0);

  return (guint)fmin(fmax(share * lattice->rows, 0), lattice->rows - 1);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StLattice, st_lattice_clear)
