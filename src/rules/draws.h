/* A deck of cards and a bag of chits, which differ only in their words and usual figures. Both are
 * "cards" here. Nothing is shuffled in advance: each draw is a roll among the cards that are left.
 *
 * The cards are made up at the start of a turn from what both sides can see, and a unit that is
 * lost leaves its card in. So no draw, and no count of them, tells what is under a flag. */
#pragma once

#include "rules/battle.h"

/* The side's cards that are still to be drawn in this turn. NULL counts those that end it. */
int st_cards_left(const StBattle *battle, const StSide *side);
/* How often a card is drawn before the turn ends, on average and with its copies. It is 1 under any
 * other sequence. */
double st_draws_per_turn(const StRuleset *rules);
/* A finished step for each different card that may come next. */
GPtrArray *st_draws_dup_outcomes(const StBattle *battle, const StStep *order);
/* Whether it is a fake, and the card is not that of the platoon which it passes for. The rules let
 * it act all the same. */
gboolean st_draws_would_unmask(const StBattle *battle, const StCounter *counter);
