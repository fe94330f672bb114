#include "draw/chart-marks.h"

/* Light and dark take turns. The first four are the sides' colours. */
static const struct {
  StColour fill, line, fill_on_dark, line_on_dark;
} palette[] = {
    {0x9DC1E6, 0x1F5AA6, 0x9DC1E6, 0x8FBBEE}, {0x9A3028, 0x9A3028, 0xB8473D, 0xF0796C},
    {0xEBD27F, 0x8A6A00, 0xEBD27F, 0xE6C65C}, {0x2F5D3A, 0x2F5D3A, 0x3F7D4E, 0x72BF86},
    {0xD3BFE3, 0x6B3F94, 0xD3BFE3, 0xC4A0E6}, {0x4F5560, 0x4F5560, 0x6A7280, 0xB0B7C3},
};

StChartPen
st_chart_pen(cairo_t *cr, gboolean dark)
{
  return dark ? (StChartPen){{cr, 1}, TRUE, 0xF2F0EB, 0xB9B5AC, 0x2A2A2A}
              : (StChartPen){{cr, 1}, FALSE, ST_INK, ST_FADED_INK, 0xFFFFFF};
}

static StColour
line_colour(const StChartPen *pen, const StSeries *series)
{
  guint i = series->colour % G_N_ELEMENTS(palette);

  return series->expected ? pen->ink : pen->dark ? palette[i].line_on_dark : palette[i].line;
}

static void
paint_marker(const StChartPen *pen, const StSeries *series, StPoint at)
{
  const StPen *p = &pen->pen;
  StColour colour = line_colour(pen, series);
  guint shape = series->expected ? 0 : series->colour % 4;

  if (shape == 0)
    st_pen_circle(p, at, series->expected ? 1.9 : 2.5);
  else if (shape == 1)
    st_pen_box(p, st_rect_around(at, 2.1), 0.3);
  else if (shape == 2)
    st_pen_star(p, at, 3, 3.4, 1.7);
  else
    st_pen_star(p, at, 2, 3.1, 3.1);
  st_pen_fill_and_stroke(p, series->secondary || series->expected ? pen->ground : colour, colour,
                         1.1);
}

static void
stroke_line(const StChartPen *pen, const StSeries *series)
{
  if (series->expected) {
    st_pen_stroke_keeping(&pen->pen, pen->ground, 0.7, 2.8);
  }
  /* Odd colours have a long dash, for where lines are too crowded for markers. */
  if (series->secondary)
    st_pen_dash(&pen->pen, 2, 3.2);
  else if (!series->expected && series->colour % 2 == 1)
    st_pen_dash(&pen->pen, 9, 3);
  st_pen_stroke(&pen->pen, line_colour(pen, series), 1,
                series->expected || series->secondary ? 1.2 : 1.7);
  st_pen_dash(&pen->pen, 0, 0);
}

static void
line_to(const StChartPen *pen, const StChartLayout *layout, double category, double value)
{
  StPoint at = st_chart_layout_point(layout, category, value);

  cairo_line_to(pen->pen.cr, at.x, at.y);
}

static gboolean
has_interval(const StSeries *series, guint i)
{
  return isfinite(series->low[i]) && isfinite(series->high[i]);
}

static void
paint_band(const StChartPen *pen, const StChartLayout *layout, const StSeries *series)
{
  guint n = layout->chart->categories->len;

  for (guint first = 0, end = 0; first < n; first = end + 1) {
    cairo_new_sub_path(pen->pen.cr);
    for (end = first; end < n && has_interval(series, end); end++)
      line_to(pen, layout, end, series->high[end]);
    for (guint i = end; i > first; i--)
      line_to(pen, layout, i - 1, series->low[i - 1]);
  }
  st_pen_fill(&pen->pen, line_colour(pen, series), series->expected ? 0.11 : 0.18);
}

static void
paint_line(const StChartPen *pen, const StChartLayout *layout, const StSeries *series)
{
  guint n = layout->chart->categories->len;
  gboolean roomy = st_chart_layout_pitch(layout) >= 8;

  for (guint i = 0; i < n; i++)
    if (isfinite(series->values[i]))
      line_to(pen, layout, i, series->values[i]);
    else
      cairo_new_sub_path(pen->pen.cr);
  stroke_line(pen, series);
  for (guint i = 0; roomy && i < n; i++)
    if (isfinite(series->values[i]))
      paint_marker(pen, series, st_chart_layout_point(layout, i, series->values[i]));
}

/* `lean` is 1 or -1. The lines are fixed to the page, so that they run on from bar to bar. */
static void
hatch(const StPen *pen, StRect box, int lean, StColour colour)
{
  const double gap = 4.5;
  double from = MIN(lean * box.y0, lean * box.y1), to = MAX(lean * box.y0, lean * box.y1);

  cairo_save(pen->cr);
  cairo_rectangle(pen->cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
  st_pen_clip(pen);
  for (int i = (int)floor((box.x0 + from) / gap); i * gap < box.x1 + to; i++)
    st_pen_line(pen, (StPoint){i * gap - lean * box.y0, box.y0},
                (StPoint){i * gap - lean * box.y1, box.y1});
  st_pen_stroke(pen, colour, 0.75, 0.7);
  cairo_restore(pen->cr);
}

static void
paint_bar(const StChartPen *pen, const StSeries *series, StRect box)
{
  guint i = series->colour % G_N_ELEMENTS(palette);
  StColour fill = pen->dark ? palette[i].fill_on_dark : palette[i].fill;
  StColour edge = line_colour(pen, series), stripe = i % 2 == 1 ? 0xFFFFFF : palette[i].line;

  cairo_rectangle(pen->pen.cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
  st_pen_fill_and_stroke(&pen->pen,
                         series->secondary ? st_colour_mix(pen->ground, fill, 0.15) : fill, edge,
                         MIN(0.7, MIN(box.x1 - box.x0, box.y1 - box.y0) / 2));
  if (series->secondary)
    hatch(&pen->pen, box, i % 2 == 1 ? -1 : 1, edge);
  if (!series->secondary && i >= 2)
    hatch(&pen->pen, box, 1, stripe);
  if (!series->secondary && i >= 4)
    hatch(&pen->pen, box, -1, stripe);
}

static gboolean
is_bar(const StChart *chart, const StSeries *series)
{
  return chart->kind != ST_CHART_LINES && !series->expected;
}

guint
st_chart_count_lanes(const StChart *chart)
{
  guint lanes = 0;

  for (guint i = 0; i < chart->series->len; i++) {
    const StSeries *series = st_chart_series(chart, i);

    if (is_bar(chart, series))
      lanes = chart->kind == ST_CHART_STACKED ? MAX(lanes, series->stack + 1) : lanes + 1;
  }
  return MAX(lanes, 1);
}

static void
paint_whisker(const StChartPen *pen, const StChartLayout *layout, double middle, double arm,
              double low, double high)
{
  st_pen_line(&pen->pen, st_chart_layout_point(layout, middle, low),
              st_chart_layout_point(layout, middle, high));
  for (int end = 0; end < 2; end++)
    st_pen_line(&pen->pen, st_chart_layout_point(layout, middle - arm, end ? high : low),
                st_chart_layout_point(layout, middle + arm, end ? high : low));
  st_pen_stroke_keeping(&pen->pen, pen->ground, 0.6, 2.4);
  st_pen_stroke(&pen->pen, pen->ink, 1, 1);
}

static void
paint_bars(const StChartPen *pen, const StChartLayout *layout, guint category)
{
  const StChart *chart = layout->chart;
  guint lanes = st_chart_count_lanes(chart), next = 0;
  double width = MIN(0.78 / lanes, 34 / st_chart_layout_pitch(layout));
  g_autofree double *ends = g_new0(double, 2 * (gsize)lanes);

  for (guint i = 0; i < chart->series->len; i++) {
    const StSeries *series = st_chart_series(chart, i);

    if (!is_bar(chart, series))
      continue;

    guint lane = chart->kind == ST_CHART_STACKED ? series->stack : next++;
    double value = series->values[category];
    double middle = category + (lane - (lanes - 1) / 2.0) * width;
    double *end = &ends[2 * lane + (value < 0)], start = *end;

    if (isfinite(value) && value != 0) {
      *end += value;
      paint_bar(pen, series,
                st_rect_spanning(st_chart_layout_point(layout, middle - width * 0.44, start),
                                 st_chart_layout_point(layout, middle + width * 0.44, *end)));
    }
    if (has_interval(series, category))
      paint_whisker(pen, layout, middle, width / 5, start + series->low[category],
                    start + series->high[category]);
  }
}

void
st_paint_chart_series(const StChartPen *pen, const StChartLayout *layout)
{
  const StChart *chart = layout->chart;

  for (guint i = 0; i < chart->series->len; i++)
    if (!is_bar(chart, st_chart_series(chart, i)))
      paint_band(pen, layout, st_chart_series(chart, i));
  for (guint i = 0; i < chart->categories->len; i++)
    paint_bars(pen, layout, i);
  for (guint i = 0; i < chart->series->len; i++)
    if (!is_bar(chart, st_chart_series(chart, i)))
      paint_line(pen, layout, st_chart_series(chart, i));
}

void
st_paint_chart_key(const StChartPen *pen, const StChart *chart, const StSeries *series, StRect box)
{
  StPoint middle = st_rect_centre(box);

  if (is_bar(chart, series)) {
    paint_bar(pen, series, (StRect){box.x0 + 1, middle.y - 4, box.x1, middle.y + 4});
    return;
  }
  st_pen_line(&pen->pen, (StPoint){box.x0 + 1, middle.y}, (StPoint){box.x1, middle.y});
  stroke_line(pen, series);
  paint_marker(pen, series, middle);
}

static double
lightness(StColour colour)
{
  return (0.3 * (colour >> 16 & 255) + 0.59 * (colour >> 8 & 255) + 0.11 * (colour & 255)) / 255;
}

static StColour
cell_colour(const StChartPen *pen, const StChartLayout *layout, double value)
{
  static const StColour ramps[2][2][3] = {
      {{0xFBF4E2, 0xEDA55D, 0x8C2320}, {0xFBF4E2, 0x8DB7E0, 0x1B4A8A}},
      {{0x3A3632, 0xA8502F, 0xFBD38A}, {0x3A3632, 0x35659F, 0xBFDBF7}},
  };
  const StScale *scale = &layout->scale;
  gboolean diverging = layout->chart->diverging;
  const StColour *ramp = ramps[pen->dark][diverging && value < 0];
  double share = diverging ? fabs(value) / MAX(fabs(scale->least), fabs(scale->most))
                           : (value - scale->least) / (scale->most - scale->least);

  return share < 0.5 ? st_colour_mix(ramp[0], ramp[1], share * 2)
                     : st_colour_mix(ramp[1], ramp[2], share * 2 - 1);
}

static void
paint_cell(const StChartPen *pen, const StChartLayout *layout, StRect cell, double value)
{
  StColour fill = cell_colour(pen, layout, value);
  StFont font = {.size = ST_CHART_TEXT * 0.95,
                 .colour = lightness(fill) > 0.52 ? 0x1C1915 : 0xFFFFFF};
  g_autofree char *text = st_chart_dup_number(layout->chart, value, layout->chart->decimals);
  g_autoptr(PangoLayout) trial = st_layout_new(text, &font);
  double room =
      MIN((cell.x1 - cell.x0 - 3) / st_layout_size(trial).x, (cell.y1 - cell.y0) / ST_CHART_TEXT);

  st_pen_box(&pen->pen, st_rect_grow(cell, -0.5), MIN(2, (cell.x1 - cell.x0) / 4));
  st_pen_fill(&pen->pen, fill, 1);
  font.size *= MIN(room, 1);
  if (room > 0.6)
    st_pen_text(&pen->pen, st_rect_centre(cell), text, &font);
}

void
st_paint_chart_cells(const StChartPen *pen, const StChartLayout *layout)
{
  const StChart *chart = layout->chart;

  for (guint row = 0; row < chart->series->len; row++)
    for (guint column = 0; column < chart->categories->len; column++)
      if (isfinite(st_chart_series(chart, row)->values[column]))
        paint_cell(pen, layout, st_chart_layout_cell(layout, column, row),
                   st_chart_series(chart, row)->values[column]);
}
