/* All that can be seen from one point, by the rules' own line of sight to the middle of each cell
 * of a grid. A crowded map takes seconds, so the work is done a row at a time. */
#pragma once

#include "measure/lattice.h"
#include "measure/smoke-screens.h"

enum {
  ST_USUAL_SIGHT_CELLS = 300 /* along the longer side */
};

typedef struct {
  StPoint eye;
  StViewpoint *viewpoint;
  const StSmokeScreens *screens;
  StLattice grid;  /* without values */
  double *xs, *ys; /* of its cells' middles */
  guint8 *seen;    /* 1 or 0 for each cell of the rows that are done */
  guint rows_done, n_seen;
} StVisibility;

/* It borrows the ground and the screens. */
StVisibility *st_visibility_new(const StGround *ground, const StSmokeScreens *screens, StEye eye,
                                StRect table, guint most_cells);
void st_visibility_free(StVisibility *visibility);

gboolean st_visibility_is_done(const StVisibility *visibility);

static inline const guint8 *
st_visibility_row(const StVisibility *visibility, guint row)
{
  return visibility->seen + (gsize)row * visibility->grid.columns;
}

/* Works out one more row, if one is left. */
void st_visibility_advance(StVisibility *visibility);
/* The share of the table that is seen, once it is done. */
double st_visibility_share(const StVisibility *visibility);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StVisibility, st_visibility_free)
