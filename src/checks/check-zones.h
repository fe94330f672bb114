/* Errors in what a scenario leaves to its players, and in how its reinforcements come on. */
#pragma once

#include "model/scenario.h"

void st_check_zones(const StSide *side, StProblems *problems);

/* Whether all of a counter or marker is in the zone. One that has no place is. */
gboolean st_zone_holds(const StZone *zone, gconstpointer node);
