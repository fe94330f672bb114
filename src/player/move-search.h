/* Finds the best place for one counter to move to. */
#pragma once

#include "player/options.h"

/* What holds a move back. */
typedef struct {
  double most_cost, most_metres;
  const StTroop *pursuer; /* whom a routed unit must run from, or NULL */
} StMoveBounds;

/* Sets the mover's plan, but for when it was made. Its gain is -INFINITY if it has nowhere to go.
 */
void st_search_move(const StOptions *options, StTroop *mover, StMoveBounds bounds);
