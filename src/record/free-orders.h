/* Orders under the players' own rules, where pointing alone decides and nothing is refused. */
#pragma once

#include "record/orders.h"

/* As st_intent_dup_order(). Each is a whole step. */
StStep *st_free_intent_dup_order(const StIntent *intent, const StBattle *battle,
                                 StPointing pointing);
/* Whether the counter should have that verb's button. */
gboolean st_free_verb_suits(const StVerb *verb, const StCounter *counter);

/* These carry on the pattern of the game's steps, names included. */
StStep *st_free_dup_next_turn(const StBattle *battle, const GPtrArray *steps);
StStep *st_free_dup_next_phase(const StBattle *battle, const GPtrArray *steps);
