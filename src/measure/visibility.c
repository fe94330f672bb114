#include "measure/visibility.h"

StVisibility *
st_visibility_new(const StGround *ground, const StSmokeScreens *screens, StEye eye, StRect table,
                  guint most_cells)
{
  StVisibility *visibility = g_new0(StVisibility, 1);
  StLattice grid = visibility->grid = st_lattice_without_values(table, most_cells);

  visibility->eye = eye.at;
  visibility->screens = screens;
  visibility->seen = g_malloc((gsize)grid.columns * grid.rows);
  visibility->xs = g_new(double, grid.columns);
  visibility->ys = g_new(double, grid.rows);
  for (guint i = 0; i < grid.columns; i++)
    visibility->xs[i] = st_lattice_centre(&grid, i, 0).x;
  for (guint i = 0; i < grid.rows; i++)
    visibility->ys[i] = st_lattice_centre(&grid, 0, i).y;
  visibility->viewpoint = st_viewpoint_new(
      ground, eye, (StTargets){visibility->xs, visibility->ys, grid.columns, grid.rows});
  return visibility;
}

void
st_visibility_free(StVisibility *visibility)
{
  g_free(visibility->seen);
  g_free(visibility->xs);
  g_free(visibility->ys);
  st_viewpoint_free(visibility->viewpoint);
  g_free(visibility);
}

gboolean
st_visibility_is_done(const StVisibility *visibility)
{
  return visibility->rows_done == visibility->grid.rows;
}

void
st_visibility_advance(StVisibility *visibility)
{
  if (st_visibility_is_done(visibility))
    return;

  guint row = visibility->rows_done++, columns = visibility->grid.columns, n_seen = 0;
  guint8 *seen = visibility->seen + (gsize)row * columns;

  st_viewpoint_look(visibility->viewpoint, row, seen);
  for (guint i = 0; visibility->screens && i < columns; i++)
    seen[i] = seen[i] && !st_smoke_screens_hide(visibility->screens, visibility->eye,
                                                (StPoint){visibility->xs[i], visibility->ys[row]});
  for (guint i = 0; i < columns; i++)
    n_seen += seen[i];
  visibility->n_seen += n_seen;
}

double
st_visibility_share(const StVisibility *visibility)
{
  return (double)visibility->n_seen / visibility->grid.columns / visibility->grid.rows;
}
