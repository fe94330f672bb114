#include "base/smoothing.h"

static void
test_a_trembling_line_becomes_straight(void)
{
  StPoint points[41];

  for (int i = 0; i <= 40; i++)
    points[i] = (StPoint){i * 7, i % 2 * 1.8};
  g_assert_cmpuint(st_path_smooth((StPath){points, 41}, 1), ==, 2);
  g_assert_true(st_point_equal(points[0], (StPoint){0, 0}));
  g_assert_true(st_point_equal(points[1], (StPoint){280, 0}));
}

static void
test_a_circle_stays_round_with_fewer_points(void)
{
  StPoint points[120];

  for (int i = 0; i < 120; i++)
    points[i] = st_point_at_bearing((StPoint){0, 0}, 3 * i, 150);

  guint n = st_path_smooth((StPath){points, 120}, 1);

  g_assert_cmpuint(n, <, 60);
  for (int degrees = 0; degrees <= 357; degrees++)
    g_assert_cmpfloat(st_path_distance((StPath){points, n}, FALSE,
                                       st_point_at_bearing((StPoint){0, 0}, degrees, 150)),
                      <, 1.5);
}

static void
test_corners_between_straights_stay(void)
{
  StPoint points[] = {{0, 0}, {100, 0}, {100, 100}};

  g_assert_cmpuint(st_path_smooth((StPath){points, 3}, 1), ==, 3);
  g_assert_true(st_point_equal(points[1], (StPoint){100, 0}));
}

/* A parabola from 40 m to either side of a square corner passes 10 m inside each of its sides. */
static void
test_rounding_corners(void)
{
  StPoint square[] = {{0, 0}, {200, 0}, {200, 200}, {0, 200}};
  StPath round = st_path_dup_rounded((StPath){square, 4}, TRUE, 40, (StRect){0, -50, 500, 500});
  StPath line = st_path_dup_rounded((StPath){square, 3}, FALSE, 400, (StRect){-1, -1, 500, 500});

  g_assert_cmpfloat(st_path_distance(round, TRUE, (StPoint){190, 10}), <, 0.01);
  g_assert_cmpfloat_with_epsilon(st_path_distance(round, TRUE, square[2]), 10 * G_SQRT2, 0.01);
  g_assert_cmpfloat(st_path_distance(round, TRUE, square[0]), ==, 0);
  g_assert_cmpfloat(st_path_distance(round, TRUE, (StPoint){200, 100}), ==, 0);
  g_assert_cmpuint(round.n, <=, 2 + 2 * 9);
  g_assert_true(st_point_equal(line.points[0], square[0]));
  g_assert_true(st_point_equal(line.points[line.n - 1], square[2]));
  g_assert_cmpfloat(st_path_distance(line, FALSE, (StPoint){175, 25}), <, 0.01);
  st_path_clear(&round);
  st_path_clear(&line);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/smoothing/tremor", test_a_trembling_line_becomes_straight);
  g_test_add_func("/smoothing/circle", test_a_circle_stays_round_with_fewer_points);
  g_test_add_func("/smoothing/corner", test_corners_between_straights_stay);
  g_test_add_func("/smoothing/rounding", test_rounding_corners);
  return g_test_run();
}
