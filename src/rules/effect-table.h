/* Reads the HE effect table. */
#pragma once

#include "model/ruleset.h"

/* From 0 at the left, after the shift. -1 when the firepower is below the first column. */
int st_effect_column(const StRuleset *rules, int firepower, int shift);

/* Suppression points, ST_CELL_ELIMINATED, or 0 for nothing. A roll off the table stops at its edge.
 */
int st_effect_cell(const StRuleset *rules, int firepower, int shift, int roll);

/* The same for a column that the table has. */
int st_effect_cell_at(const StRuleset *rules, int column, int roll);
/* The shift for a target's protection: its cover or its armour, whichever is better. */
int st_effect_protection(const StRuleset *rules, const StType *target, int cover);
