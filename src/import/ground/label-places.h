/* A map's names sit on the very houses and churches that they name, which would hide them. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

/* Moves each label a little, to where it covers least of the buildings. */
void st_map_move_labels_off_buildings(StMap *map, const StRuleset *rules);
