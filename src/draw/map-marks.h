/* What a scenario writes on the ground: place names, objectives and set-up zones. */
#pragma once

#include "draw/counters.h"
#include "draw/lettering.h"
#include "model/scenario.h"

/* Where the place names in `seen` are written, for st_label_box(). The pen may lack its cairo_t. */
GArray *st_place_names_new(const StPen *pen, const StMap *map, const StCounterLayout *counters,
                           StRect seen);
/* The box around a label's own place and its text, which may have stepped aside. */
StRect st_label_box(const StLabel *label, double point, const GArray *names);

/* A name steps aside from objectives and from the set-up of `counters`, which may be NULL, so it
 * keeps its place through a game. It takes its box in `space`, if given, whatever is there. */
void st_paint_place_names(const StPen *pen, const StMap *map, const StCounterLayout *counters,
                          StLabelSpace *space);
/* Takes the boxes that they have on a map without counters, for a picture painted in parts. */
void st_reserve_place_names(const StMap *map, double point, StLabelSpace *space);
void st_paint_zone(const StPen *pen, StPath ring, StColour colour);
void st_paint_zones(const StPen *pen, const StScenario *scenario);
/* Where there is room. */
void st_paint_zone_names(const StPen *pen, const StScenario *scenario, StLabelSpace *space);
void st_paint_objective(const StPen *pen, const StObjective *objective);
void st_paint_objectives(const StPen *pen, const StScenario *scenario);
/* With the points that they score. One that finds no room goes where it covers least. */
void st_paint_objective_names(const StPen *pen, const StScenario *scenario, const StRuleset *rules,
                              StLabelSpace *space);
