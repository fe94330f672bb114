/* Command dice at one screen. To hand it over for each squad that is due would tell of hidden ones.
 * So before each squad's turn every side calls the one that it wants to act next, or passes. The
 * foremost call is granted, and the squads before it lose their turns, as the rules allow.
 *
 * Calls are no steps: a battle that is built again asks for them again. */
#pragma once

#include "rules/battle.h"

/* From now on that side's squads act only when it calls them. */
void st_calls_require(StBattle *battle, const StSide *side);

/* The side that must call or pass before play goes on, or NULL. What is hidden has no say in it. */
const StSide *st_calls_awaited(const StBattle *battle);

/* The first phase of this round, from `from` on, for which the squad can be called; or 0. */
int st_calls_first_phase(const StBattle *battle, const StCounter *squad, int from);
/* A NULL squad passes, until another side's squad has had a turn or the round ends. */
void st_calls_answer(StBattle *battle, const StSide *side, StId squad, int phase);

/* As st_activation_dup_next(), among the squads that are called or need no call. */
StIds st_calls_dup_next(const StBattle *battle);
/* Whether that order would have a squad act that was not called. */
gboolean st_calls_forbid(const StBattle *battle, const StStep *order);
/* For the sequence's record(). */
void st_calls_lapse(StBattle *battle);
