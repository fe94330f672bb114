/* A map's names sit on the very houses and churches that they name, which would hide them. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

/* Moves each label a little, to where it covers least of the buildings. Of a hamlet, farm and
 * station of one name, only the first label stays. */
void st_map_settle_labels(StMap *map, const StRuleset *rules);
