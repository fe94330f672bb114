/* The damage that an attack did, and all that it might have done.
 *
 * Damage is a point for each point of suppression, and st_damage_of_loss() for a unit eliminated.
 * What a side's shells do to its own units is taken off. In a melee each side does its own. */
#pragma once

#include "review/distribution.h"
#include "rules/battle.h"

/* 20, or 1 under rules that have no suppression. */
int st_damage_of_loss(const StRuleset *rules);

/* In both, the step is the next one of the battle. Only units that it already knows count. */
int st_step_damage(const StBattle *battle, const StStep *step, const StSide *side);

/* Remembers what the attacks of one game have in common. */
typedef struct StDamageOdds StDamageOdds;

StDamageOdds *st_damage_odds_new(void);
void st_damage_odds_free(StDamageOdds *odds);

/* What the resolver makes of the same order with every roll of the dice, scatter and selection
 * included. It is exact unless the attack, or the game so far, has too many outcomes to list, and
 * then it is from a seeded sample.
 * Empty when the order is not sound, or depends on what a side's view lacks. */
StDistribution st_damage_odds_of(StDamageOdds *odds, const StBattle *battle, const StStep *step,
                                 const StSide *side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDamageOdds, st_damage_odds_free)
