/* Shares a side's counters out among the objectives. */
#pragma once

#include "player/situation.h"

/* Gives each mover its assignment, and adds to the worth of those that an objective hangs on. */
void st_assign_objectives(StSituation *situation);
/* Only what the enemy's counters are worth, of all that st_assign_objectives() works out. */
void st_weigh_enemies(StSituation *situation);
/* The share of what a place is worth that each move towards it gains. */
double st_assignment_haste(const StSituation *situation, double spare_turns);
/* From 0 to 1: how far a mover can be counted on to get to where those costs lead in time. */
double st_assignment_promise(const StSituation *situation, const StTroop *mover, const float *costs,
                             int turns_left);
