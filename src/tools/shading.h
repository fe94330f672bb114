/* Washes of colour over the map, from a number for each cell. They leave the counters clear. */
#pragma once

#include "draw/counter-layout.h"
#include "draw/pen.h"
#include "measure/lattice.h"

/* Lights the cells that are 1 and dims those that are 0. NAN leaves a cell alone. */
void st_paint_seen(const StPen *pen, const StLattice *seen, const StCounterLayout *counters);
/* In bands that darken as the chance grows. */
void st_paint_chances(const StPen *pen, const StLattice *chances, const StCounterLayout *counters);
/* The bands side by side, with their bounds written in them. */
void st_paint_chance_key(const StPen *pen, StRect box);
