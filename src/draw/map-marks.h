/* What a scenario writes on the ground: place names, objectives and set-up zones. */
#pragma once

#include "draw/counters.h"
#include "draw/lettering.h"
#include "model/scenario.h"

/* The box around a label's own place and its text, which may have stepped aside. */
StRect st_label_box(const StLabel *label, double point, const StCounterLayout *counters);

/* A name steps aside from objectives and from the set-up of `counters`, which may be NULL, so it
 * keeps its place through a game. It takes its box in `space`, whatever is there already. */
void st_paint_place_names(const StPen *pen, const StMap *map, const StCounterLayout *counters,
                          StLabelSpace *space);
void st_paint_zones(const StPen *pen, const StScenario *scenario);
/* Where there is room. */
void st_paint_zone_names(const StPen *pen, const StScenario *scenario, StLabelSpace *space);
void st_paint_objectives(const StPen *pen, const StScenario *scenario);
/* With the points that they score. One that finds no room goes where it covers least. */
void st_paint_objective_names(const StPen *pen, const StScenario *scenario, const StRuleset *rules,
                              StLabelSpace *space);
