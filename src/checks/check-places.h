/* Counters that start aboard another, or upstairs. `rules` is NULL if they could not be loaded. */
#pragma once

#include "model/unit-type.h"

void st_check_transport(const StUnit *unit, const StRuleset *rules, StProblems *problems);
void st_check_storey(const StPiece *piece, const StMap *map, const StRuleset *rules,
                     StProblems *problems);
