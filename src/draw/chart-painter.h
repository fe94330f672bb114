/* Paints a chart on any output. Series differ in lightness, pattern and marker as well as in hue,
 * so it reads in greyscale. It paints no background. */
#pragma once

#include "base/geometry.h"
#include "draw/chart.h"

#include <cairo.h>

typedef struct {
  double text_size; /* in the cairo_t's units; everything else is in proportion */
  gboolean dark;    /* the background is */
} StChartLook;

/* A height that suits the chart at that width. */
double st_chart_height(const StChart *chart, double width, StChartLook look);

void st_paint_chart(cairo_t *cr, StRect box, const StChart *chart, StChartLook look);

/* What is painted at a point; FALSE if nothing. `series` is a grid's row, and otherwise -1. */
gboolean st_chart_pick(const StChart *chart, StRect box, StChartLook look, StPoint at,
                       guint *category, int *series);
