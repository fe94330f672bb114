/* The look of each kind of area. Patterns are fixed to the ground, so tiles meet without seams. */
#pragma once

#include "draw/pen.h"
#include "draw/terrain-plan.h"

/* Adds the feature's outline or centre line to the path, as smooth as its look has it. */
void st_feature_trace(const StPen *pen, const StFeature *feature);

/* The colours of a look. */
StColour st_look_fill(StLook look);
StColour st_look_edge(StLook look);

/* The same value for the same place on every machine, from 0 up to 1. */
double st_ground_noise(double x, double y, guint salt);

void st_paint_area(const StPen *pen, const StFeature *area);
/* A hill's line and height, which go over whatever grows on it. */
void st_paint_contour(const StPen *pen, const StFeature *hill);
void st_paint_building_shadow(const StPen *pen, const StFeature *building);
