/* The lines, bars and cells of a chart, and their samples in the legend. */
#pragma once

#include "draw/chart-layout.h"

typedef struct {
  StPen pen;
  gboolean dark;
  StColour ink, faded, ground;
} StChartPen;

StChartPen st_chart_pen(cairo_t *cr, gboolean dark);

/* How many bars stand side by side in a category. */
guint st_chart_count_lanes(const StChart *chart);

void st_paint_chart_series(const StChartPen *pen, const StChartLayout *layout);
void st_paint_chart_cells(const StChartPen *pen, const StChartLayout *layout);
void st_paint_chart_key(const StChartPen *pen, const StChart *chart, const StSeries *series,
                        StRect box);
