/* Under command dice: which squads are active in a phase, and in what order. A squad is a unit that
 * is on the table or due to enter, or a fake. */
#pragma once

#include "rules/battle.h"

gboolean st_is_squad(const StBattle *battle, const StCounter *counter);

/* Borrowed. `piece` is a unit or a fake. */
StInts st_active_phases(const StRuleset *rules, const StPiece *piece);
int st_activation(const StRuleset *rules, const StPiece *piece);

/* Positive when `a` acts before `b`; 0 while they are tied. */
int st_activation_compare(const StBattle *battle, const StCounter *a, const StCounter *b);

/* Those that act next in this phase: none, one, or several that must roll. Free the items. */
StIds st_activation_dup_next(const StBattle *battle);

/* For the sequence's record(). */
void st_activation_begin_phase(StBattle *battle);
void st_activation_record_tie_break(StBattle *battle, const StStep *step);
