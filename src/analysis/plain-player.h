/* A computer player that plays legally and to the point, though not well: it rallies, calls
 * artillery, fights what it can reach, and heads for the objectives. */
#pragma once

#include "rules/sequence.h"

/* `battle` is made from the side's own view. Returns a legal order, or NULL to pass the chance up.
 */
StStep *st_plain_player_choose(const StBattle *battle, const StDue *due, StDice *whim);
