/* Where the parts of a chart go, for the files that paint them. Its units make text
 * ST_CHART_TEXT high, and the chart's top left corner is the origin. */
#pragma once

#include "draw/chart.h"
#include "draw/lettering.h"

enum {
  ST_CHART_TEXT = 10,
  ST_CHART_LINE = 14, /* of text */
  ST_CHART_KEY = 22   /* the width of a sample in the legend, and the gap after it */
};

/* Round numbers that take in a range. */
typedef struct {
  double least, most, step;
  int decimals; /* that tell the ticks apart */
} StScale;

/* With at most about `most_steps` steps. */
StScale st_chart_scale(const StChart *chart, int most_steps);

typedef struct {
  const StChart *chart;
  StPoint size;
  StRect plot;
  StScale scale;
  double legend_top;
  guint label_every;  /* categories */
  double label_width; /* the room for the name of one, or of a grid's row */
} StChartLayout;

/* It borrows the chart, and needs no freeing. */
StChartLayout st_chart_layout(const StChart *chart, StPoint size);

/* Text that wraps at `width`, and is cut short after so many lines. */
PangoLayout *st_chart_text_new(const char *text, const StFont *font, double width, int lines);
PangoLayout *st_chart_title_new(const StChart *chart, double width);

/* Moves a legend's entry, which starts empty, on to the next series. FALSE if that has none. */
gboolean st_chart_legend_next(const StChart *chart, const StSeries *series, double width,
                              StRect *entry);

/* The room for each category along its axis. */
double st_chart_layout_pitch(const StChartLayout *layout);
/* The middle of a category is at its index. */
StPoint st_chart_layout_point(const StChartLayout *layout, double category, double value);
/* Of a grid. */
StRect st_chart_layout_cell(const StChartLayout *layout, guint category, guint series);
