/* A player that gives any legal order, and passes only when it can think of none. */
#pragma once

#include "rules/sequence.h"

/* `battle` is made from the side's own view. Returns a legal order, or NULL. */
StStep *st_random_player_choose(const StBattle *battle, const StDue *due, StDice *dice);
