#include "edit/figure-text.h"
#include "model/scenario.h"

static double
read_metres(const StElement *element, const char *attribute, const char *text, double scale)
{
  double metres;

  return st_figure_read_metres(st_element_field(element, attribute), text, ST_UNIT_METRE, scale,
                               &metres)
             ? metres
             : -INFINITY;
}

static void
test_whole_lengths(void)
{
  g_assert_cmpfloat(read_metres(&st_area_element, "height", "1,5 cm", 10), ==, 15);
  g_assert_cmpfloat(read_metres(&st_area_element, "height", "8in", 10), ==, 203.2);
  g_assert_cmpfloat(read_metres(&st_label_element, "at", "-2 m", 10), ==, -2);
  g_assert_true(isnan(read_metres(&st_area_element, "height", "", 10)));
}

static void
test_refusals(void)
{
  for (const char *const *text = ST_WORDS("-2 m", "1:500", "12 c", "5 m 3", "nan", "1e999", "-");
       *text; text++) {
    g_assert_cmpfloat(read_metres(&st_area_element, "height", *text, 10), ==, -INFINITY);
    g_assert_cmpfloat(read_metres(&st_map_element, "metres-per-cm", *text, NAN), ==, -INFINITY);
  }
  g_assert_cmpfloat(read_metres(&st_map_element, "metres-per-cm", "5 cm", NAN), ==, -INFINITY);
  g_assert_cmpfloat(read_metres(&st_map_element, "width", "", 10), ==, -INFINITY);
  g_assert_cmpfloat(read_metres(&st_label_element, "at", "", 10), ==, -INFINITY);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/figure-text/whole-lengths", test_whole_lengths);
  g_test_add_func("/figure-text/refusals", test_refusals);
  return g_test_run();
}
