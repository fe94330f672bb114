/* The computer's players in a recorded game. Each is handed only its own side's view. */
#pragma once

#include "rules/sequence.h"

typedef struct StOpponents StOpponents;

/* Borrows the battle and the array of the steps that it has recorded. They may grow, but must not
 * otherwise change. */
StOpponents *st_opponents_new(const StBattle *truth, const GPtrArray *steps, guint64 seed);
void st_opponents_free(StOpponents *opponents);

/* An order for the side whose chance it is, or NULL to pass the chance up. */
StStep *st_opponents_choose(StOpponents *opponents, const StDue *due);
