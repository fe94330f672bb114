/* Washes of colour over the map, from a number for each cell. They leave the counters clear. */
#pragma once

#include "draw/counter-layout.h"
#include "draw/pen.h"
#include "measure/visibility.h"

/* Lights what is seen and dims the rest, as far as it has been worked out. */
void st_paint_seen(const StPen *pen, const StVisibility *view, const StCounterLayout *counters);
/* In bands that darken as the chance grows. */
void st_paint_chances(const StPen *pen, const StLattice *chances, const StCounterLayout *counters);
/* The bands side by side, with their bounds written in them. */
void st_paint_chance_key(const StPen *pen, StRect box);
