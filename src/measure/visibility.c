#include "measure/visibility.h"

StVisibility *
st_visibility_new(const StGround *ground, const StSmokeScreens *screens, StEye eye, StRect table,
                  guint most_cells)
{
  StVisibility *visibility = g_new0(StVisibility, 1);

  visibility->eye = eye.at;
  visibility->viewpoint = st_viewpoint_new(ground, eye);
  visibility->screens = screens;
  visibility->seen = st_lattice_new(table, most_cells, NAN);
  return visibility;
}

void
st_visibility_free(StVisibility *visibility)
{
  st_lattice_clear(&visibility->seen);
  st_viewpoint_free(visibility->viewpoint);
  g_free(visibility);
}

gboolean
st_visibility_is_done(const StVisibility *visibility)
{
  return visibility->rows_done == visibility->seen.rows;
}

void
st_visibility_advance(StVisibility *visibility)
{
  if (st_visibility_is_done(visibility))
    return;

  guint row = visibility->rows_done++;

  for (guint column = 0; column < visibility->seen.columns; column++) {
    StPoint at = st_lattice_centre(&visibility->seen, column, row);
    gboolean clear = st_viewpoint_sees(visibility->viewpoint, at) &&
                     !st_smoke_screens_hide(visibility->screens, visibility->eye, at);

    *st_lattice_cell(&visibility->seen, column, row) = clear ? 1 : 0;
    visibility->n_seen += clear ? 1 : 0;
  }
}

double
st_visibility_share(const StVisibility *visibility)
{
  return (double)visibility->n_seen / visibility->seen.columns / visibility->seen.rows;
}
