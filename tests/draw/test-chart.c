#include "draw/chart-layout.h"
#include "draw/chart-painter.h"

static StChart *
chart_new(StChartKind kind, guint n_series, guint n, const double *values)
{
  StChart *chart = st_chart_new(kind, "Title <b>");

  for (guint i = 0; i < n; i++)
    st_chart_add_category(chart, "%u", i + 1);
  for (guint i = 0; i < n_series; i++)
    memcpy(st_chart_add_series(chart, i == 0 ? "Blue" : "Red")->values, values + i * n,
           n * sizeof(double));
  return chart;
}

static void
assert_scale(const StChart *chart, double least, double most, double step)
{
  StScale scale = st_chart_scale(chart, 5);

  g_assert_cmpfloat_with_epsilon(scale.least, least, 1e-9);
  g_assert_cmpfloat_with_epsilon(scale.most, most, 1e-9);
  g_assert_cmpfloat_with_epsilon(scale.step, step, 1e-9);
}

static void
test_ticks_are_round(void)
{
  g_autoptr(StChart) counts = chart_new(ST_CHART_BARS, 2, 2, (double[]){3, 17, 9, 14});
  g_autoptr(StChart) few = chart_new(ST_CHART_BARS, 1, 2, (double[]){1, 2});
  g_autoptr(StChart) shares = chart_new(ST_CHART_LINES, 1, 2, (double[]){0.42, 0.58});

  assert_scale(counts, 0, 20, 5);
  counts->kind = ST_CHART_STACKED;
  assert_scale(counts, 0, 40, 10);
  st_chart_series(counts, 1)->stack = 1;
  assert_scale(counts, 0, 20, 5);
  st_chart_series(counts, 0)->low[0] = -2;
  assert_scale(counts, -5, 20, 5);
  assert_scale(few, 0, 2, 1);
  shares->percent = TRUE;
  shares->least = shares->most = NAN;
  assert_scale(shares, 0.4, 0.6, 0.05);
}

static void
test_readings(void)
{
  g_autoptr(StChart) chart = chart_new(ST_CHART_LINES, 2, 2, (double[]){0.5, -0.001, 0.25, NAN});

  chart->percent = TRUE;
  st_chart_set_axes(chart, "Turn", NULL);
  st_chart_series(chart, 0)->low[0] = -0.1;
  st_chart_series(chart, 0)->high[0] = 0.6;

  g_autofree char *one = st_chart_dup_reading(chart, 0, 1);
  g_autofree char *all = st_chart_dup_description(chart);

  g_assert_cmpstr(one, ==, "Turn: 1\nRed: 25%");
  g_assert_cmpstr(all, ==, "Turn: 1; Blue: 50% (−10% to 60%); Red: 25%; Turn: 2; Blue: 0%");
}

static void
test_picking(void)
{
  g_autoptr(StChart) chart = chart_new(ST_CHART_HEAT, 2, 3, (double[]){1, 2, 3, 4, 5, 6});
  StChartLayout layout = st_chart_layout(chart, (StPoint){300, 120});
  StPoint middle = st_rect_centre(st_chart_layout_cell(&layout, 2, 1));
  StChartLook twice = {.text_size = 2 * ST_CHART_TEXT};
  StRect box = {50, 10, 650, 250};
  guint category = 0;
  int series = 0;

  g_assert_true(st_chart_pick(chart, box, twice, (StPoint){50 + 2 * middle.x, 10 + 2 * middle.y},
                              &category, &series));
  g_assert_cmpuint(category, ==, 2);
  g_assert_cmpint(series, ==, 1);
  g_assert_false(st_chart_pick(chart, box, twice, (StPoint){51, 11}, &category, &series));
}

static void
assert_paints_within(const StChart *chart, double width)
{
  StChartLook look = {.text_size = 12};
  StRect box = {0, 0, width, st_chart_height(chart, width, look)}, ink;
  g_autoptr(cairo_surface_t) surface =
      cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  st_paint_chart(cr, box, chart, look);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents(surface, &ink.x0, &ink.y0, &ink.x1, &ink.y1);
  g_assert_cmpfloat(ink.x1, >, 0);
  g_assert_true(st_rect_contains(st_rect_grow(box, 3), (StPoint){ink.x0, ink.y0}));
  g_assert_true(
      st_rect_contains(st_rect_grow(box, 3), (StPoint){ink.x0 + ink.x1, ink.y0 + ink.y1}));
}

static void
test_odd_data_stays_in_the_box(void)
{
  const double odd[] = {0, 0, 0, NAN, INFINITY, -1e9};
  g_autofree double *many = g_new0(double, 500);

  for (StChartKind kind = ST_CHART_LINES; kind <= ST_CHART_HEAT; kind++) {
    g_autoptr(StChart) empty = st_chart_new(kind, "Empty");
    g_autoptr(StChart) strange = chart_new(kind, 2, 3, odd);
    g_autoptr(StChart) crowded = chart_new(kind, 1, 500, many);

    st_chart_add_series(strange, "A name that is a good deal too long for a narrow legend");
    strange->cursor = 99;
    strange->sideways = kind == ST_CHART_STACKED;
    assert_paints_within(empty, 200);
    assert_paints_within(strange, 200);
    assert_paints_within(crowded, 300);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chart/ticks-are-round", test_ticks_are_round);
  g_test_add_func("/chart/readings", test_readings);
  g_test_add_func("/chart/picking", test_picking);
  g_test_add_func("/chart/odd-data-stays-in-the-box", test_odd_data_stays_in_the_box);
  return g_test_run();
}
