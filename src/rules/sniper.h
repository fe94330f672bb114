/* Snipers: when they attack, and whom. */
#pragma once

#include "rules/battle.h"

/* The eligible units of a stack, by id: the concealed ones first, then those in the open. */
typedef struct {
  StIds units;
  guint n_concealed;
  StId cover; /* what the concealed ones go by while they count as one */
} StSniperTargets;

/* Rolls the selection, adds its dice to `step` if that is not NULL, and returns the units that tie
 * for highest. Free its items. */
StSniperTargets st_sniper_select(const StSniperTargets *targets, StDice *dice, StStep *step);

/* The side whose sniper the step's dice wake, or NULL. */
const StSide *st_sniper_provoked(const StBattle *battle, const StStep *step);
