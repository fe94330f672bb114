/* Reads what decides a game from what was done in many. docs/balancing.md has the thresholds. */
#pragma once

#include "playtest/deeds.h"
#include "playtest/playtest.h"

/* Adds to the playtest's findings, unless its games are too few to tell. */
void st_findings_draw(StPlaytest *playtest, const StLedger *ledger);
