/* A chart as data: categories along one axis, and series with a value for each. It is drawn by
 * draw/chart-painter.h. A chart owns its series and all its text, which is plain, not markup. */
#pragma once

#include <glib.h>

typedef enum {
  ST_CHART_LINES,
  ST_CHART_BARS,    /* side by side */
  ST_CHART_STACKED, /* the series of one `stack` on top of each other; stacks side by side */
  ST_CHART_HEAT     /* a grid with a row for each series */
} StChartKind;

typedef struct {
  char *name;
  double *values;     /* one for each category; NAN, as they start, is no value */
  double *low, *high; /* likewise: an interval, as a band round a line or a whisker on a bar */
  guint colour; /* its place among the series unless changed; a side's palette gives its own */
  guint stack;
  gboolean secondary; /* dashed or hatched, to go with another series of the same colour */
  gboolean expected;  /* a curve in plain ink, over the bars */
} StSeries;

typedef struct {
  StChartKind kind;
  char *title;
  char *category_title, *value_title; /* of the axes, or of a grid's columns and rows; or NULL */
  GPtrArray *categories;              /* of text */
  GPtrArray *series;                  /* of StSeries */
  double least,
      most;          /* the scale reaches at least these; 0 unless changed, and NAN fits the data */
  double baseline;   /* a value to draw a line at, such as an even chance; or NAN */
  double cursor;     /* a category's index, or a place between two; or NAN */
  int decimals;      /* shown in values */
  gboolean percent;  /* values are shares of 1, shown as percentages */
  gboolean sideways; /* bars lie down, which leaves room for long names */
  gboolean diverging; /* a grid of differences, with one colour below 0 and another above */
} StChart;

/* `title` may be NULL. */
StChart *st_chart_new(StChartKind kind, const char *title);
void st_chart_free(StChart *chart);

void st_chart_set_axes(StChart *chart, const char *category_title, const char *value_title);
/* All categories are added before the first series. */
void st_chart_add_category(StChart *chart, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* `name` may be NULL, which keeps it out of the legend. */
StSeries *st_chart_add_series(StChart *chart, const char *name);

static inline StSeries *
st_chart_series(const StChart *chart, guint index)
{
  return g_ptr_array_index(chart->series, index);
}

/* "12", "3.5", "40%", in the reader's locale. */
char *st_chart_dup_number(const StChart *chart, double value, int decimals);
/* A category and its values, on a line each: those of one series, or of all if it is negative. */
char *st_chart_dup_reading(const StChart *chart, guint category, int series);
/* The figures in words, for someone who cannot see the chart. A long one is sampled evenly. */
char *st_chart_dup_description(const StChart *chart);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StChart, st_chart_free)
