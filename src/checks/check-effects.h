/* Checks of what any step may have under any rules: its dice, and the general effects. */
#pragma once

#include "model/document.h"
#include "model/position.h"

void st_check_marker(const StMarker *marker, const StMap *map, StProblems *problems);
/* Of a step or an attack. */
void st_check_dice(const StStep *roll, StProblems *problems);
/* What the step places and removes, before it is applied. */
void st_check_placings(const StDocument *document, const StPosition *before, const StStep *step,
                       StProblems *problems);
/* Its tracks and markers against their limits, once it is applied. */
void st_check_effect_limits(const StPosition *after, const StStep *step, StProblems *problems);
