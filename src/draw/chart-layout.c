#include "draw/chart-layout.h"

static const StFont plain = {.size = ST_CHART_TEXT};

typedef struct {
  double least, most;
} Range;

static void
take_in(Range *range, double value)
{
  if (isfinite(value))
    *range = (Range){MIN(range->least, value), MAX(range->most, value)};
}

/* The far end of a series' bar, which stands on the earlier ones of its stack and sign. */
static double
stacked_end(const StChart *chart, guint index, guint category)
{
  const StSeries *series = st_chart_series(chart, index);
  double end = series->values[category];

  for (guint i = 0; chart->kind == ST_CHART_STACKED && !series->expected && i < index; i++) {
    const StSeries *under = st_chart_series(chart, i);

    if (under->stack == series->stack && !under->expected &&
        under->values[category] * series->values[category] > 0)
      end += under->values[category];
  }
  return end;
}

static Range
range_of(const StChart *chart)
{
  Range range = {INFINITY, -INFINITY};

  take_in(&range, chart->least);
  take_in(&range, chart->most);
  take_in(&range, chart->baseline);
  if (chart->kind == ST_CHART_BARS || chart->kind == ST_CHART_STACKED)
    take_in(&range, 0);
  for (guint i = 0; i < chart->series->len; i++)
    for (guint category = 0; category < chart->categories->len; category++) {
      take_in(&range, stacked_end(chart, i, category));
      take_in(&range, st_chart_series(chart, i)->low[category]);
      take_in(&range, st_chart_series(chart, i)->high[category]);
    }
  if (range.least > range.most)
    range = (Range){0, 0};
  if (range.least == range.most)
    range.most += 1;
  return range;
}

StScale
st_chart_scale(const StChart *chart, int most_steps)
{
  const double slack = 1e-9;
  Range range = range_of(chart);

  if (chart->kind == ST_CHART_HEAT)
    return (StScale){range.least, range.most, range.most - range.least, chart->decimals};

  double unit = chart->percent ? 100 : 1;
  double rough =
      MAX((range.most - range.least) * unit / MAX(most_steps, 1), pow(10, -chart->decimals));
  double power = pow(10, floor(log10(rough) + slack)), lead = rough / power - slack;
  double step = power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10) / unit;

  return (StScale){floor(range.least / step + slack) * step, ceil(range.most / step - slack) * step,
                   step, (int)MAX(0, ceil(-log10(step * unit) - slack))};
}

PangoLayout *
st_chart_text_new(const char *text, const StFont *font, double width, int lines)
{
  PangoLayout *layout = st_layout_new(text, font);

  pango_layout_set_width(layout, pango_units_from_double(MAX(width, 1)));
  pango_layout_set_height(layout, -lines);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir(layout, FALSE);
  return layout;
}

PangoLayout *
st_chart_title_new(const StChart *chart, double width)
{
  return st_chart_text_new(chart->title, &(StFont){.size = ST_CHART_TEXT * 1.15, .bold = TRUE},
                           width, 2);
}

static double
text_width(const char *text)
{
  g_autoptr(PangoLayout) layout = st_layout_new(text, &plain);

  return st_layout_size(layout).x;
}

gboolean
st_chart_legend_next(const StChart *chart, const StSeries *series, double width, StRect *entry)
{
  if (!series->name || chart->kind == ST_CHART_HEAT)
    return FALSE;

  double need = MIN(ST_CHART_KEY + text_width(series->name) + 1, width);
  StPoint at = {entry->x1 > 0 ? entry->x1 + ST_CHART_TEXT : 0, entry->y0};

  if (at.x + need > width)
    at = (StPoint){0, entry->y1};
  *entry = (StRect){at.x, at.y, at.x + need, at.y + ST_CHART_LINE};
  return TRUE;
}

/* A long axis is sampled, with its last name, as its names are then numbers. */
static double
widest_category(const StChart *chart)
{
  guint n = chart->categories->len;
  double widest = 0;

  for (guint i = 0; i < n; i += 1 + n / 64)
    widest = MAX(widest, text_width(g_ptr_array_index(chart->categories, n - 1 - i)));
  return widest + 1;
}

static double
widest_series(const StChart *chart)
{
  double widest = 0;

  for (guint i = 0; i < chart->series->len; i++)
    widest = MAX(widest, text_width(st_chart_series(chart, i)->name));
  return widest + 1;
}

static double
widest_tick(const StChartLayout *layout)
{
  const StScale *scale = &layout->scale;
  g_autofree char *least = st_chart_dup_number(layout->chart, scale->least, scale->decimals);
  g_autofree char *most = st_chart_dup_number(layout->chart, scale->most, scale->decimals);

  return MAX(text_width(least), text_width(most));
}

/* 1, 2, 5, 10, 20… */
static guint
round_stride(double least)
{
  guint power = 1;

  while (power * 5.0 < least && power < 100000000)
    power *= 10;
  return power * (power >= least ? 1 : power * 2.0 >= least ? 2 : 5);
}

/* Words wrap where they are too wide, but numbers are thinned out. */
static void
fit_names_below(StChartLayout *layout)
{
  double widest = widest_category(layout->chart), pitch = st_chart_layout_pitch(layout);
  gboolean wraps = widest + 2 > pitch && pitch > 4 * ST_CHART_TEXT;

  layout->label_every = wraps ? 1 : round_stride((widest + 4) / pitch);
  layout->plot.y1 -= ST_CHART_LINE * (wraps ? 2 : 1) + 3;
  if (layout->chart->category_title)
    layout->plot.y1 -= ST_CHART_LINE;
}

static void
fit_upright(StChartLayout *layout)
{
  StRect *plot = &layout->plot;

  plot->y0 += layout->chart->value_title ? ST_CHART_LINE * 1.6 : ST_CHART_LINE * 0.6;
  layout->scale = st_chart_scale(layout->chart, (int)CLAMP((plot->y1 - plot->y0 - 30) / 18, 2, 8));
  plot->x0 = widest_tick(layout) + 6;
  plot->x1 -= 4;
  fit_names_below(layout);
}

static void
fit_sideways(StChartLayout *layout)
{
  StRect *plot = &layout->plot;

  layout->label_width = MIN(widest_category(layout->chart), layout->size.x * 0.38);
  plot->x0 = layout->label_width + 6;
  plot->y1 -= ST_CHART_LINE * (layout->chart->value_title ? 2 : 1) + 3;
  layout->scale = st_chart_scale(layout->chart, (int)CLAMP((plot->x1 - plot->x0) / 34, 2, 8));
  plot->x0 = MAX(plot->x0, widest_tick(layout) / 2);
  plot->x1 -= widest_tick(layout) / 2 + 2;
  layout->label_every = round_stride(ST_CHART_TEXT / st_chart_layout_pitch(layout));
}

static void
fit_grid(StChartLayout *layout)
{
  layout->label_width = MIN(widest_series(layout->chart), layout->size.x * 0.34);
  layout->plot.x0 = layout->label_width + 6;
  layout->plot.y0 += layout->chart->value_title ? ST_CHART_LINE + 2 : 0;
  layout->scale = st_chart_scale(layout->chart, 1);
  fit_names_below(layout);
}

StChartLayout
st_chart_layout(const StChart *chart, StPoint size)
{
  StChartLayout layout = {.chart = chart, .size = size};
  StRect entry = {0};

  if (chart->title) {
    g_autoptr(PangoLayout) title = st_chart_title_new(chart, size.x);

    layout.legend_top = st_layout_size(title).y + 2;
  }
  for (guint i = 0; i < chart->series->len; i++)
    st_chart_legend_next(chart, st_chart_series(chart, i), size.x, &entry);
  layout.plot = (StRect){0, layout.legend_top + entry.y1 + 3, size.x, size.y};
  if (chart->kind == ST_CHART_HEAT)
    fit_grid(&layout);
  else if (chart->sideways)
    fit_sideways(&layout);
  else
    fit_upright(&layout);
  return layout;
}

double
st_chart_layout_pitch(const StChartLayout *layout)
{
  const StRect *plot = &layout->plot;
  double length = layout->chart->sideways ? plot->y1 - plot->y0 : plot->x1 - plot->x0;

  return MAX(length, 1) / MAX(layout->chart->categories->len, 1);
}

StPoint
st_chart_layout_point(const StChartLayout *layout, double category, double value)
{
  const StRect *plot = &layout->plot;
  double along = (category + 0.5) * st_chart_layout_pitch(layout);
  double share = (value - layout->scale.least) / (layout->scale.most - layout->scale.least);

  if (layout->chart->sideways)
    return (StPoint){plot->x0 + share * (plot->x1 - plot->x0), plot->y0 + along};
  return (StPoint){plot->x0 + along, plot->y1 - share * (plot->y1 - plot->y0)};
}

StRect
st_chart_layout_cell(const StChartLayout *layout, guint category, guint series)
{
  double width = st_chart_layout_pitch(layout);
  double height = (layout->plot.y1 - layout->plot.y0) / MAX(layout->chart->series->len, 1);
  StPoint at = {layout->plot.x0 + category * width, layout->plot.y0 + series * height};

  return (StRect){at.x, at.y, at.x + width, at.y + height};
}
