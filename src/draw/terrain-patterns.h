/* What is strewn or ruled over an area: trees, tufts, stones, furrows, hatching and waves. */
#pragma once

#include "draw/terrain-plan.h"

/* Furrows go on with the area's fill, so that a field on top covers them. The rest go on later. */
void st_paint_furrows(const StPen *pen, const StFeature *field);
void st_paint_pattern(const StPen *pen, const StFeature *area);
