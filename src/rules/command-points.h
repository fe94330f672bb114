/* Command points: a side's commander gives it points to spend on orders or keep for reaction fire.
 */
#pragma once

#include "base/dice.h"
#include "model/ruleset.h"

/* What one commander gives. Quality 0 is no commander. Appends the dice to `faces`. */
int st_command_points_roll(const StRuleset *rules, int quality, StDice *dice, StInts *faces);
