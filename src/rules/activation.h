/* Under command dice: which squads are active in a phase, and in what order. A squad is a unit that
 * is on the table or due to enter, or a fake. */
#pragma once

#include "rules/battle.h"

gboolean st_is_squad(const StBattle *battle, const StCounter *counter);

/* The unit that a fake passes for: a side's fakes take the first units of its hips in turn. NULL if
 * the side has no hip. */
const StUnit *st_fake_model(const StPiece *fake);

/* Borrowed. `piece` is a unit or a fake. */
StInts st_active_phases(const StRuleset *rules, const StPiece *piece);
int st_activation(const StRuleset *rules, const StPiece *piece);

/* Positive when `a` acts before `b`; 0 while they are tied. */
int st_activation_compare(const StBattle *battle, const StCounter *a, const StCounter *b);
/* Whether tied squads of the enemy went ahead so often that its side has no turn left for it. */
gboolean st_activation_was_passed_up(const StBattle *battle, const StCounter *squad);
/* Whether its side chooses it in place of the tied squad that was activated and has done nothing.
 */
gboolean st_activation_takes_over(const StBattle *battle, const StCounter *squad);

/* The squad that acts next in this phase, or else the sides or squads that must roll for that. It
 * is empty at the end of the phase. Free the items. */
StIds st_activation_dup_next(const StBattle *battle);
/* The same if only the squads that pass the test want their turns. The others still roll for ties.
 */
StIds st_activation_dup_next_among(const StBattle *battle,
                                   gboolean (*wants_turn)(const StBattle *, const StCounter *));
/* Whether it may still act in this phase. */
gboolean st_activation_has_turn_left(const StBattle *battle, const StCounter *squad);

/* For the sequence's record(). */
void st_activation_begin_phase(StBattle *battle);
void st_activation_record_tie_break(StBattle *battle, const StStep *step);
/* `ordered` if it is an order that activates the squad. */
void st_activation_record(StBattle *battle, const StCounter *squad, gboolean ordered);
