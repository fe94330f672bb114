/* Close combat. The procedure `melee` says what it does. */
#pragma once

#include "rules/setting.h"

/* Who alone survives. */
typedef enum {
  ST_MELEE_ATTACKER,
  ST_MELEE_DEFENDER,
  ST_MELEE_NEITHER,
  ST_MELEE_BOTH
} StMeleeOutcome;

/* `values` is an outcome of the rules' melee, and `data` an StSetting. Gives an StMeleeOutcome.
 */
int st_melee_survivor(const double *values, gconstpointer data);
