/* How a player reads one counter: what it is, what it is worth and where it stands. For
 * situation.c, which owns the troops and says when. */
#pragma once

#include "player/situation.h"

/* Brings the troop up to date with the counter, which is in play and which it borrows. */
void st_troop_read(StSituation *situation, StTroop *troop, const StCounter *counter);
/* After the units under it. It fights as the longest-ranged of them, and moves as the slowest. */
void st_troop_read_hip(const StSituation *situation, StTroop *hip);
/* What its passengers add to a carrier's worth. */
double st_troop_worth_aboard(const StSituation *situation, const StCounter *carrier);
