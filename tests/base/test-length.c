#include "base/decimal.h"
#include "base/length.h"

#include <math.h>

static void
test_units_at_two_scales(void)
{
  static const struct {
    const char *text;
    double at_10, at_4;
  } cases[] = {{"8in", 203.2, 81.28},  {"2.5 cm", 25, 10}, {"30mm", 30, 12},
               {"1ft", 304.8, 121.92}, {"75m", 75, 75},    {".5km", 500, 500},
               {"100yd", 91.44, 91.44}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    StLength length;

    g_assert_true(st_length_parse(cases[i].text, &length));
    g_assert_cmpfloat_with_epsilon(st_length_metres(length, 10), cases[i].at_10, 1e-9);
    g_assert_cmpfloat_with_epsilon(st_length_metres(length, 4), cases[i].at_4, 1e-9);
  }
}

static void
test_files_are_strict(void)
{
  static const char *const bad[] = {"", "8", "in", "-1m", "1,5cm", "1e3m", "NaNm", "8IN", "8 inch"};
  StLength length;

  for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(st_length_parse(bad[i], &length));
}

static void
test_typing_is_lenient(void)
{
  static const char *const cases[][2] = {
      {"1,5", "1.5cm"}, {" 8 IN ", "8in"}, {"8″", "8in"}, {"8\"", "8in"}, {"750m", "750m"}};
  StLength length;

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = g_string_new(NULL);

    g_assert_true(st_length_parse_typed(cases[i][0], ST_UNIT_CENTIMETRE, &length));
    st_length_append(text, length);
    g_assert_cmpstr(text->str, ==, cases[i][1]);
  }
  g_assert_false(st_length_parse_typed("far", ST_UNIT_METRE, &length));
  g_assert_false(st_length_parse_typed("1,500.5", ST_UNIT_METRE, &length));
}

static void
test_decimals_are_written_plainly(void)
{
  static const struct {
    double value;
    const char *text;
  } cases[] = {{0, "0"},         {-0.0, "0"},        {-1e-12, "0"},    {100, "100"},
               {1e6, "1000000"}, {0.1 + 0.2, "0.3"}, {-7.25, "-7.25"}, {1e-7, "0.0000001"}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = g_string_new(NULL);

    st_decimal_append(text, cases[i].value);
    g_assert_cmpstr(text->str, ==, cases[i].text);
  }
}

static void
test_decimals_read_as_strtod_and_write_back(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < 50000; i++) {
    int whole = g_rand_int_range(rand, -999999, 1000000);
    g_autofree char *text =
        g_strdup_printf("%d.%0*d7", whole, 1 + i % 8, g_rand_int_range(rand, 0, 10));
    g_autoptr(GString) again = g_string_new(NULL);
    const char *cursor = text;
    double value;

    g_assert_true(st_decimal_scan(&cursor, &value));
    g_assert_cmpstr(cursor, ==, "");
    g_assert_cmpfloat(value, ==, g_ascii_strtod(text, NULL));
    st_decimal_append(again, value);
    g_assert_cmpstr(again->str, ==, text);
  }
}

static void
test_decimals_round_as_printf(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < 50000; i++) {
    double value = ldexp(g_rand_int_range(rand, G_MININT, G_MAXINT), -(i % 70));
    g_autoptr(GString) text = g_string_new(NULL);
    char printed[G_ASCII_DTOSTR_BUF_SIZE];

    st_decimal_append(text, value);
    g_ascii_formatd(printed, sizeof printed, "%.9f", value);
    g_assert_cmpfloat(g_ascii_strtod(text->str, NULL), ==, g_ascii_strtod(printed, NULL));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/length/units", test_units_at_two_scales);
  g_test_add_func("/length/files-are-strict", test_files_are_strict);
  g_test_add_func("/length/typing-is-lenient", test_typing_is_lenient);
  g_test_add_func("/length/decimals-are-plain", test_decimals_are_written_plainly);
  g_test_add_func("/length/decimals-round-trip", test_decimals_read_as_strtod_and_write_back);
  g_test_add_func("/length/decimals-round", test_decimals_round_as_printf);
  return g_test_run();
}
