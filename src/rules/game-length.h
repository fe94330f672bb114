/* When the game ends: by a goal that wins outright, after the last turn, or by a roll. */
#pragma once

#include "rules/sequence.h"

/* Notes a step that has just been applied to the position. */
void st_game_length_record(StBattle *battle, const StStep *step);
/* Whether a side has won outright, and the end should be the next step. */
gboolean st_battle_is_won(const StBattle *battle);
/* The end of the game or the roll for another turn, where the present turn leads to one; or NULL.
 */
const StStepKind *st_game_length_due(const StBattle *battle);
/* Refuses an order that comes when the game, or its turn, should be over. */
gboolean st_game_length_allows(const StCase *c, GError **error);
/* The same for the start of a new turn. */
gboolean st_game_length_allows_turn(const StCase *c, GError **error);
