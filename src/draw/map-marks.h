/* What a scenario writes on the ground: place names, objectives and set-up zones. */
#pragma once

#include "draw/counters.h"
#include "draw/lettering.h"
#include "model/scenario.h"

/* The box around a label's own place and its text, which may have stepped aside. */
StRect st_label_box(const StLabel *label, double point, const StCounterLayout *counters);

/* A name steps aside from objectives, and from what is already taken in `space`. */
void st_paint_place_names(const StPen *pen, const StMap *map, StLabelSpace *space);
void st_paint_zones(const StPen *pen, const StScenario *scenario);
void st_paint_objectives(const StPen *pen, const StScenario *scenario);
/* The names of objectives, with the points that they score, and of zones, where the counters leave
 * room. */
void st_paint_mark_names(const StPen *pen, const StScenario *scenario, const StRuleset *rules,
                         gboolean zones, StLabelSpace *space);
