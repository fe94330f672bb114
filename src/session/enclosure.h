/* "Put a hedge round this." */
#pragma once

#include "session/session.h"

/* Whether one would put it round a field: a hedge, wall or fence. */
gboolean st_terrain_encloses(const StTerrain *terrain);

/* Lays the terrain along the edge of each selected area, and round one yard for all the selected
 * buildings. It leaves gaps for roads, water and other buildings. One undo step, which selects the
 * new lines. */
void st_enclose_selection(StSession *session, StId terrain);
