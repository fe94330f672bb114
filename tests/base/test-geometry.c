#include "base/geometry.h"

#define PATH(...)                                                                                  \
  ((StPath){(StPoint[]){__VA_ARGS__}, sizeof((StPoint[]){__VA_ARGS__}) / sizeof(StPoint)})
#define ORIGIN ((StPoint){0, 0})

static void
assert_near(StPoint p, double x, double y)
{
  g_assert_cmpfloat_with_epsilon(p.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon(p.y, y, 1e-9);
}

static void
test_bearings_run_clockwise_from_north(void)
{
  assert_near(st_point_at_bearing(ORIGIN, 0, 10), 0, -10);
  assert_near(st_point_at_bearing(ORIGIN, 90, 10), 10, 0);
  assert_near(st_point_at_bearing(ORIGIN, 180, 10), 0, 10);
  assert_near(st_point_at_bearing(ORIGIN, 270, 10), -10, 0);
}

static void
test_bearings_agree_with_the_c_library(void)
{
  for (int degrees = -720; degrees <= 720; degrees++) {
    double angle = degrees * G_PI / 180;
    StPoint p = st_point_at_bearing(ORIGIN, degrees, 1000);

    assert_near(p, 1000 * sin(angle), -1000 * cos(angle));
    g_assert_cmpfloat_with_epsilon(remainder(st_bearing(ORIGIN, p) - degrees, 360), 0, 1e-9);
  }
}

static void
test_rounding_is_to_the_centimetre(void)
{
  assert_near(st_point_round((StPoint){1.004, 2.996}), 1, 3);
  assert_near(st_point_round((StPoint){-7.126, 7.126}), -7.13, 7.13);
  g_assert_false(signbit(st_point_round((StPoint){-0.001, 0}).x));
  g_assert_false(st_point_is_set(st_point_round(ST_NOWHERE)));
}

static void
test_nearest_point_stays_on_the_segment(void)
{
  StPoint end = {10, 0};

  assert_near(st_segment_nearest(ORIGIN, end, (StPoint){4, 9}), 4, 0);
  assert_near(st_segment_nearest(ORIGIN, end, (StPoint){-4, 9}), 0, 0);
  assert_near(st_segment_nearest(ORIGIN, end, (StPoint){14, 9}), 10, 0);
  assert_near(st_segment_nearest(end, end, ORIGIN), 10, 0);
}

static void
test_path_measures(void)
{
  StPath corner = PATH({3, 4}, {3, 10}, {11, 10});
  StRect bounds = st_path_bounds(corner);

  g_assert_cmpfloat(st_path_length_from(ORIGIN, corner), ==, 5 + 6 + 8);
  assert_near((StPoint){bounds.x0, bounds.y0}, 3, 4);
  assert_near((StPoint){bounds.x1, bounds.y1}, 11, 10);
  /* The middle of the side that only the closed path has. */
  g_assert_cmpfloat(st_path_distance(corner, FALSE, (StPoint){7, 7}), ==, 3);
  g_assert_cmpfloat(st_path_distance(corner, TRUE, (StPoint){7, 7}), ==, 0);
}

static void
test_empty_path(void)
{
  g_assert_false(st_ring_contains((StPath){0}, ORIGIN));
  g_assert_false(st_rect_contains(st_path_bounds((StPath){0}), ORIGIN));
  g_assert_cmpfloat(st_ring_area((StPath){0}), ==, 0);
}

static void
test_concave_ring(void)
{
  StPath cup = PATH({0, 0}, {2, 0}, {2, 4}, {4, 4}, {4, 0}, {6, 0}, {6, 6}, {0, 6});

  for (int x = -1; x < 7; x++) {
    for (int y = -1; y < 7; y++) {
      gboolean in_square = x >= 0 && x < 6 && y >= 0 && y < 6, in_notch = x >= 2 && x < 4 && y < 4;

      g_assert_cmpint(st_ring_contains(cup, (StPoint){x + 0.5, y + 0.5}), ==,
                      in_square && !in_notch);
    }
  }
  /* Level with two corners. */
  g_assert_true(st_ring_contains(cup, (StPoint){1, 4}));
  g_assert_cmpfloat(st_ring_area(cup), ==, 36 - 8);
  g_assert_cmpfloat(st_ring_area(PATH({0, 0}, {0, 4}, {3, 0})), ==, -6);
}

static void
test_rectangles_include_their_edges(void)
{
  StRect box = {0, 0, 10, 10};

  g_assert_true(st_rect_contains(box, (StPoint){10, 0}));
  g_assert_false(st_rect_contains(box, (StPoint){10.01, 0}));
  g_assert_true(st_rect_overlaps(box, (StRect){10, 10, 20, 20}));
  g_assert_false(st_rect_overlaps(box, (StRect){11, 0, 20, 20}));
  g_assert_false(st_rect_overlaps(box, ST_EMPTY_RECT));
  assert_near(st_point_clamp((StPoint){-3, 12}, box), 0, 10);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/geometry/bearings-run-clockwise", test_bearings_run_clockwise_from_north);
  g_test_add_func("/geometry/bearings-agree-with-libc", test_bearings_agree_with_the_c_library);
  g_test_add_func("/geometry/rounding", test_rounding_is_to_the_centimetre);
  g_test_add_func("/geometry/nearest-point", test_nearest_point_stays_on_the_segment);
  g_test_add_func("/geometry/path-measures", test_path_measures);
  g_test_add_func("/geometry/empty-path", test_empty_path);
  g_test_add_func("/geometry/concave-ring", test_concave_ring);
  g_test_add_func("/geometry/rectangles", test_rectangles_include_their_edges);
  return g_test_run();
}
