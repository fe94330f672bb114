#include "draw/chart-painter.h"

#include "draw/chart-marks.h"

/* Writes in `box`, at its top or else in the middle of its height. */
static void
write_in(const StChartPen *pen, StRect box, const char *text, StColour colour, PangoAlignment side,
         gboolean at_top)
{
  StFont font = {.size = ST_CHART_TEXT, .colour = colour};
  g_autoptr(PangoLayout) layout = st_chart_text_new(text, &font, box.x1 - box.x0,
                                                    box.y1 - box.y0 > ST_CHART_LINE * 1.9 ? 2 : 1);

  pango_layout_set_alignment(layout, side);
  st_pen_layout(
      &pen->pen,
      (StPoint){box.x0, at_top ? box.y0 : (box.y0 + box.y1 - st_layout_size(layout).y) / 2}, layout,
      &font);
}

static void
paint_heading(const StChartPen *pen, const StChartLayout *layout)
{
  const StChart *chart = layout->chart;
  g_autoptr(PangoLayout) title = st_chart_title_new(chart, layout->size.x);
  StRect entry = {0};

  st_pen_layout(&pen->pen, (StPoint){0, 0}, title, &(StFont){.colour = pen->ink});
  for (guint i = 0; i < chart->series->len; i++) {
    const StSeries *series = st_chart_series(chart, i);

    if (!st_chart_legend_next(chart, series, layout->size.x, &entry))
      continue;

    double top = layout->legend_top + entry.y0, bottom = layout->legend_top + entry.y1;

    st_paint_chart_key(pen, chart, series,
                       (StRect){entry.x0, top, entry.x0 + ST_CHART_KEY - 5, bottom});
    write_in(pen, (StRect){entry.x0 + ST_CHART_KEY, top, entry.x1, bottom}, series->name, pen->ink,
             PANGO_ALIGN_LEFT, FALSE);
  }
}

static void
paint_axis_titles(const StChartPen *pen, const StChartLayout *layout)
{
  const StChart *chart = layout->chart;
  double top = layout->plot.y0 - ST_CHART_LINE * (chart->kind == ST_CHART_HEAT ? 1.1 : 1.55);

  write_in(
      pen,
      (StRect){layout->plot.x0, layout->size.y - ST_CHART_LINE, layout->plot.x1, layout->size.y},
      chart->sideways ? chart->value_title : chart->category_title, pen->faded, PANGO_ALIGN_CENTER,
      FALSE);
  if (!chart->sideways)
    write_in(pen, (StRect){0, top, layout->size.x, top + ST_CHART_LINE}, chart->value_title,
             pen->faded, PANGO_ALIGN_LEFT, FALSE);
}

static void
trace_level(const StChartPen *pen, const StChartLayout *layout, double value)
{
  st_pen_line(&pen->pen, st_chart_layout_point(layout, -0.5, value),
              st_chart_layout_point(layout, MAX(layout->chart->categories->len, 1) - 0.5, value));
}

static void
paint_scale(const StChartPen *pen, const StChartLayout *layout)
{
  const StScale *scale = &layout->scale;
  long steps = lround((scale->most - scale->least) / scale->step);

  for (long i = 0; i <= steps; i++) {
    double value = scale->least + i * scale->step;
    StPoint at = st_chart_layout_point(layout, -0.5, value);
    g_autofree char *text = st_chart_dup_number(layout->chart, value, scale->decimals);

    trace_level(pen, layout, value);
    st_pen_stroke(&pen->pen, pen->ink, fabs(value) < scale->step / 2 ? 0.55 : 0.13, 0.7);
    if (layout->chart->sideways)
      write_in(pen, (StRect){at.x - 50, layout->plot.y1 + 3, at.x + 50, layout->plot.y1 + 3}, text,
               pen->faded, PANGO_ALIGN_CENTER, TRUE);
    else
      write_in(pen, (StRect){-10, at.y, at.x - 5, at.y}, text, pen->faded, PANGO_ALIGN_RIGHT,
               FALSE);
  }
  if (isfinite(layout->chart->baseline)) {
    trace_level(pen, layout, layout->chart->baseline);
    st_pen_dash(&pen->pen, 4, 3);
    st_pen_stroke(&pen->pen, pen->ink, 0.7, 0.9);
    st_pen_dash(&pen->pen, 0, 0);
  }
}

/* Where names are thinned out, those that are round numbers are kept. */
static guint
first_named(const StChartLayout *layout)
{
  const GPtrArray *names = layout->chart->categories;

  for (guint i = 0; i < MIN(layout->label_every, names->len); i++) {
    gint64 number = 0;

    if (g_ascii_string_to_signed(g_ptr_array_index(names, i), 10, G_MININT, G_MAXINT, &number,
                                 NULL) &&
        number % layout->label_every == 0)
      return i;
  }
  return 0;
}

static void
paint_names(const StChartPen *pen, const StChartLayout *layout)
{
  const StChart *chart = layout->chart;
  double reach = st_chart_layout_pitch(layout) * layout->label_every / 2;
  double top = layout->plot.y1 + 3;
  double bottom = layout->size.y - (chart->category_title ? ST_CHART_LINE : 0);

  for (guint i = first_named(layout); i < chart->categories->len; i += layout->label_every) {
    StPoint at = st_chart_layout_point(layout, i, layout->scale.least);
    const char *name = g_ptr_array_index(chart->categories, i);
    double right = MIN(at.x + reach, layout->size.x);

    if (chart->sideways)
      write_in(pen, (StRect){0, at.y - reach, layout->label_width, at.y + reach}, name, pen->ink,
               PANGO_ALIGN_RIGHT, FALSE);
    else if (layout->label_every == 1 || right - at.x > MIN(reach, 8) - 0.01)
      write_in(pen, (StRect){at.x - reach, top, at.x + reach, bottom}, name, pen->faded,
               PANGO_ALIGN_CENTER, TRUE);
  }
  for (guint i = 0; chart->kind == ST_CHART_HEAT && i < chart->series->len; i++) {
    StRect row = st_chart_layout_cell(layout, 0, i);

    write_in(pen, (StRect){0, row.y0, layout->label_width, row.y1}, st_chart_series(chart, i)->name,
             pen->faded, PANGO_ALIGN_RIGHT, FALSE);
  }
}

static void
paint_cursor(const StChartPen *pen, const StChartLayout *layout)
{
  double cursor = CLAMP(layout->chart->cursor, -0.5, layout->chart->categories->len - 0.5);
  StPoint foot = st_chart_layout_point(layout, cursor, layout->scale.least);
  StPoint head = st_chart_layout_point(layout, cursor, layout->scale.most);

  st_pen_line(&pen->pen, foot, head);
  st_pen_stroke(&pen->pen, pen->ink, 0.8, 1);
  cairo_save(pen->pen.cr);
  cairo_translate(pen->pen.cr, head.x, head.y);
  cairo_rotate(pen->pen.cr, layout->chart->sideways ? -G_PI_2 : G_PI);
  st_pen_star(&pen->pen, (StPoint){0, 1}, 3, 4, 2);
  st_pen_fill(&pen->pen, pen->ink, 1);
  cairo_restore(pen->pen.cr);
}

static StChartLayout
layout_in(const StChart *chart, StRect box, StChartLook look)
{
  double unit = look.text_size / ST_CHART_TEXT;

  return st_chart_layout(chart, (StPoint){(box.x1 - box.x0) / unit, (box.y1 - box.y0) / unit});
}

void
st_paint_chart(cairo_t *cr, StRect box, const StChart *chart, StChartLook look)
{
  StChartLayout layout = layout_in(chart, box, look);
  StChartPen pen = st_chart_pen(cr, look.dark);

  if (layout.plot.x1 <= layout.plot.x0 || layout.plot.y1 <= layout.plot.y0)
    return;
  st_pen_enter_points(&(StPen){cr, look.text_size / ST_CHART_TEXT}, (StPoint){box.x0, box.y0});
  cairo_new_path(cr);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  paint_heading(&pen, &layout);
  paint_axis_titles(&pen, &layout);
  paint_names(&pen, &layout);
  if (chart->kind == ST_CHART_HEAT) {
    st_paint_chart_cells(&pen, &layout);
  } else {
    paint_scale(&pen, &layout);
    st_paint_chart_series(&pen, &layout);
    if (isfinite(chart->cursor))
      paint_cursor(&pen, &layout);
  }
  cairo_restore(cr);
}

double
st_chart_height(const StChart *chart, double width, StChartLook look)
{
  const double ample = 1000;
  double unit = look.text_size / ST_CHART_TEXT;
  StChartLayout layout = st_chart_layout(chart, (StPoint){width / unit, ample});
  double plot = CLAMP(width / unit * 0.38, 84, 150);

  if (chart->kind == ST_CHART_HEAT)
    plot = MAX(chart->series->len, 1) * 20.0;
  else if (chart->sideways)
    plot = CLAMP(chart->categories->len * MAX(st_chart_count_lanes(chart) * 11.0 + 6, 20), 20, 600);
  return (ample - (layout.plot.y1 - layout.plot.y0) + plot) * unit;
}

gboolean
st_chart_pick(const StChart *chart, StRect box, StChartLook look, StPoint at, guint *category,
              int *series)
{
  StChartLayout layout = layout_in(chart, box, look);
  double unit = look.text_size / ST_CHART_TEXT;
  StPoint in = {(at.x - box.x0) / unit - layout.plot.x0, (at.y - box.y0) / unit - layout.plot.y0};
  StPoint size = {layout.plot.x1 - layout.plot.x0, layout.plot.y1 - layout.plot.y0};

  if (chart->categories->len == 0 || chart->series->len == 0 || in.x < 0 || in.y < 0 ||
      in.x >= size.x || in.y >= size.y)
    return FALSE;
  *category = (guint)((chart->sideways ? in.y / size.y : in.x / size.x) * chart->categories->len);
  *series = chart->kind == ST_CHART_HEAT ? (int)(in.y / size.y * chart->series->len) : -1;
  return TRUE;
}
