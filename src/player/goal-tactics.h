/* How a player pursues its goals, and foils those of the enemy that it knows of. */
#pragma once

#include "player/situation.h"

/* Adds the goals to hold an objective to its stakes, and gives each its deadline. */
void st_goals_raise_stakes(StSituation *situation);
/* Gives an assignment to the movers that are to leave the table or to hunt a unit down. */
void st_goals_assign(StSituation *situation);
/* What the side's own goals have earned it, and what those to leave or to destroy may yet. */
double st_goals_promise(const StSituation *situation);
/* Adds to the worth of each unit that a goal hangs on. */
void st_goals_weigh_units(StSituation *situation);
