/* Moving over terrain, hidden or in the open. */
#pragma once

#include "rules/battle.h"

/* What a path costs, in metres weighted by the terrain's cost. Climbing counts as `across`. */
typedef struct {
  double across, along_road;
  double impassable; /* plain metres */
  const StTerrain *obstacle;
} StGoing;

/* A counter that starts in impassable terrain may leave it. */
StGoing st_going(const StGround *ground, StPoint start, StPath path, gboolean vehicle);

/* The share of one whole move that the path takes the slowest unit of `mover`, once `slack` metres
 * are let off. INFINITY if it cannot be done. A fake moves on foot, as far as it may stay hidden.
 */
double st_move_share(const StBattle *battle, const StCounter *mover, StPath path, double slack);

/* One move over open ground, in metres. */
double st_move_allowance(const StBattle *battle, const StCounter *mover);

/* What bounds a move, apart from the number of orders. */
typedef struct {
  double share;       /* of one whole move, that the cheapest order pays for */
  gboolean stretches; /* an order may be longer than that, and cost more */
  double metres;      /* that the counter may still cover in this turn; usually INFINITY */
} StMoveLimits;

StMoveLimits st_move_limits(const StBattle *battle, const StCounter *mover);
/* Whether the state of its units lets a move end there. */
gboolean st_move_may_end_at(const StBattle *battle, const StCounter *mover, StPoint end);

/* Of the counters on the table that are not that side's, the nearest to `at`. NULL for none. */
const StCounter *st_nearest_enemy(const StBattle *battle, const StSide *side, StPoint at);
