/* What is under each of a side's counters, and where to put it with a tape. */
#pragma once

#include "print/sheets/sheet.h"

/* `blanks` adds lines for players who choose their own set-up. */
void st_write_roster(StFlow *flow, const StSheet *sheet, const char *heading, gboolean blanks);

/* Whether it has hidden counters, or is given a supply of them to set up with. */
gboolean st_side_hides(const StSide *side);
/* The numbers of a player's HIP counters, rising: those that he has on the table, and free ones to
 * make up his set. No two players of the side get the same one. `player` is NULL in a side that
 * lists none. An array of int. */
GArray *st_dup_hip_numbers(const StRuleset *rules, const StSide *side, const StGroup *player);
