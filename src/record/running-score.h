/* The score so far: as it was last set by hand, or else as if the game ended now. Of a side's
 * battle, it counts only what that side knows. */
#pragma once

#include "rules/battle.h"

/* "Red 3 · Blue 0". NULL where nothing is scored. */
char *st_battle_dup_running_score(const StBattle *battle);
/* Gives the step a score for each side, and an end its winner. */
void st_step_add_running_score(StStep *step, const StBattle *battle);
/* The side whose score in the step is highest, or NULL in a tie. */
StId st_step_leader_on_points(const StStep *step);
