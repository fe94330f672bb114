#include "base/scale.h"

#include <math.h>

#define CM(metres) ((StScale){metres, ST_UNIT_CENTIMETRE})
#define INCHES(metres) ((StScale){metres, ST_UNIT_INCH})

static void
test_typed_scales(void)
{
  const struct {
    const char *text;
    StScale before, after;
  } cases[] = {
      /* 10 yd is 360 in. */
      {"1 in = 10 yd", CM(10), INCHES(3.6)}, {"1in=6ft", CM(10), INCHES(0.72)},
      {"1:500", INCHES(10), INCHES(5)},      {"1/72", CM(10), CM(0.72)},
      {"2 cm = 5 m", INCHES(10), CM(2.5)},   {"2,5", CM(10), CM(2.5)},
      {"20", INCHES(3.6), INCHES(7.2)},      {"25.4 m", INCHES(3.6), INCHES(10)},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    StScale scale = cases[i].before;

    g_assert_true(st_scale_parse_typed(cases[i].text, &scale));
    g_assert_cmpfloat(scale.metres_per_cm, ==, cases[i].after.metres_per_cm);
    g_assert_cmpint(scale.unit, ==, cases[i].after.unit);
  }
}

static void
test_what_is_no_scale_changes_nothing(void)
{
  const char *const texts[] = {"",     ":",     "1:",   "1:0",        "0:1",        "-1:-5", "1:-5",
                               "8 in", "1:2:3", "five", "5 m = 1 cm", "1 in = 2:3", "1 in ="};

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    StScale scale = CM(10);

    g_assert_false(st_scale_parse_typed(texts[i], &scale));
    g_assert_true(scale.metres_per_cm == 10 && scale.unit == ST_UNIT_CENTIMETRE);
  }
}

static void
test_a_scale_reads_back_from_its_text(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(19);

  g_assert_cmpstr(st_scale_text(INCHES(3.6)).text, ==, "1\u00A0in = 10\u00A0yd");
  g_assert_cmpstr(st_scale_text(INCHES(10)).text, ==, "1\u00A0in = 25.4\u00A0m");
  g_assert_cmpstr(st_scale_text(CM(3.6)).text, ==, "1\u00A0cm = 3.6\u00A0m");
  for (int i = 0; i < 500; i++) {
    double metres = g_rand_int_range(random, 10, 1000) / 10.0;
    StScale scale = i % 2 ? CM(metres) : INCHES(metres), read = CM(1);

    g_assert_true(st_scale_parse_typed(st_scale_text(scale).text, &read));
    g_assert_cmpfloat_with_epsilon(read.metres_per_cm, metres, 1e-6);
    g_assert_cmpint(read.unit, ==, scale.unit);
  }
}

/* A file keeps the ground to 0.01 m. */
static void
test_six_feet_are_72_inches_at_any_scale(void)
{
  for (int ratio = 28; ratio <= 10000; ratio++) {
    double stored = round(182.88 * ratio) / 100;

    g_assert_cmpfloat(st_scale_length(INCHES(ratio / 100.0), stored, ST_UNIT_INCH, 2).amount, ==,
                      72);
  }
}

static void
test_distances_are_told_in_the_chosen_unit(void)
{
  g_assert_cmpstr(st_distance_text(203.2, CM(10), FALSE).text, ==, "203 m");
  g_assert_cmpstr(st_distance_text(203.2, CM(10), TRUE).text, ==, "203.2 m");
  st_set_distance_unit(ST_UNIT_CENTIMETRE);
  g_assert_cmpstr(st_distance_text(203.2, INCHES(10), FALSE).text, ==, "20.3 cm");
  g_assert_cmpstr(st_distance_text(203.2, CM(10), TRUE).text, ==, "20.32 cm");
  st_set_distance_unit(ST_UNIT_INCH);
  g_assert_cmpstr(st_distance_text(203.2, CM(10), TRUE).text, ==, "8 in");
  g_assert_cmpstr(st_distance_text(203.2, CM(2), FALSE).text, ==, "40 in");
  st_unset_distance_unit();
  g_assert_cmpstr(st_distance_text(203.2, INCHES(10), FALSE).text, ==, "8 in");
  g_assert_cmpstr(st_distance_text(203.2, CM(10), FALSE).text, ==, "20.3 cm");
  st_set_distance_unit(ST_UNIT_METRE);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scale/typed", test_typed_scales);
  g_test_add_func("/scale/refused", test_what_is_no_scale_changes_nothing);
  g_test_add_func("/scale/text", test_a_scale_reads_back_from_its_text);
  g_test_add_func("/scale/whole", test_six_feet_are_72_inches_at_any_scale);
  g_test_add_func("/scale/distances", test_distances_are_told_in_the_chosen_unit);
  return g_test_run();
}
