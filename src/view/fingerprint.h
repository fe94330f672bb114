/* The stamp on a copy that goes out to a player to set up in, by which it is known again. */
#pragma once

#include "model/scenario.h"

/* A digest of what everybody knows before the set-up and of what the designer gave the side.
 * No player's choices alter it, and no secret of another side. */
char *st_scenario_dup_fingerprint(const StScenario *scenario, const StSide *side);
