/* Any dice, as a player types them. "D10 7 3" is two tens that he rolled, "3D10" has the program
 * roll three, and "D20 17 2D6" mixes both. */
#pragma once

#include "base/dice.h"
#include "model/game.h"

/* Gives the step those dice. Numbers before any size are dice of `usual` faces. Returns NULL, or
 * else advice for the caller to free, and then leaves the step alone. */
char *st_step_read_dice(StStep *step, const char *text, int usual, StDice *source);
/* What gives the step's dice when it is read. */
char *st_step_dup_typed_dice(const StStep *step);
