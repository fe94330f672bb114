/* The key to a map: a sample and a name for each thing that is on it. Units are points. */
#pragma once

#include "draw/pen.h"
#include "model/scenario.h"

typedef struct StLegend StLegend;

/* Both are borrowed. With `plans` it has the set-up zones and arrows too. */
StLegend *st_legend_new(const StScenario *scenario, const StRuleset *rules, gboolean plans);
void st_legend_free(StLegend *legend);

/* Of its widest entry. With a `width` of 0, the two below put each on a line of its own. */
double st_legend_width(const StLegend *legend);
/* 0 if there is nothing on the map. */
double st_legend_height(const StLegend *legend, double width);
void st_paint_legend(const StPen *pen, const StLegend *legend, StPoint corner, double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StLegend, st_legend_free)
