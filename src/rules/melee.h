/* Morschauser's melee: each side rolls against its own power to destroy the other. */
#pragma once

#include "base/dice.h"
#include "model/ruleset.h"

/* Who alone survives. */
typedef enum {
  ST_MELEE_ATTACKER,
  ST_MELEE_DEFENDER,
  ST_MELEE_NEITHER
} StMeleeOutcome;

/* At least one of the two must have a melee power. Appends the dice to an array of ints. */
StMeleeOutcome st_melee_fight(const StRuleset *rules, const StType *attacker,
                              const StType *defender, StDice *dice, GArray *faces);
