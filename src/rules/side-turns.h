/* The turn steps of the sequences in which each side has a turn of its own. */
#pragma once

#include "rules/sequence.h"

/* The parts of StSequence that deal with a turn step. */
gboolean st_turns_allow(const StCase *c, GError **error);
void st_turns_record(StBattle *battle, const StStep *turn);
/* The next side's turn, the next turn, or the end of the game. */
StDue st_turns_next(const StBattle *battle);
