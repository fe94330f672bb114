/* The score so far. */
#pragma once

#include "rules/battle.h"

/* "Red 3 · Blue 0", as if the game ended now; NULL where nothing is scored. Of a side's battle, it
 * counts only what that side knows. */
char *st_battle_dup_standing(const StBattle *battle);
