#include "model/grid.h"

static void
test_centimetres_and_inches(void)
{
  StMap map = {.width = 1524, .height = 1524, .metres_per_cm = 10};

  g_assert_true(st_point_equal(st_grid_snap(&map, (StPoint){214, 46}), (StPoint){210, 50}));
  map.grid = ST_GRID_INCHES;
  g_assert_true(st_point_equal(st_grid_snap(&map, (StPoint){214, 46}), (StPoint){203.2, 50.8}));
  g_assert_cmpfloat_with_epsilon(st_grid_spacing(&map), 152.4, 1e-9);
}

static void
test_hexes_snap_to_the_nearest_centre(void)
{
  StMap map = {.width = 1500, .height = 1500, .metres_per_cm = 10, .grid = ST_GRID_HEXES};

  g_assert_cmpfloat_with_epsilon(st_distance(st_grid_hex_centre(2, 3), st_grid_hex_centre(3, 3)),
                                 40, 1e-9);
  for (int i = 0; i < 500; i++) {
    StPoint at = {g_test_rand_double_range(0, 300), g_test_rand_double_range(0, 300)};
    double nearest = INFINITY;

    for (long column = -1; column < 11; column++)
      for (long row = -1; row < 10; row++)
        nearest = fmin(nearest, st_distance(at, st_grid_hex_centre(column, row)));
    g_assert_cmpfloat_with_epsilon(st_distance(at, st_grid_snap(&map, at)), nearest, 0.01);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/snapping/squares", test_centimetres_and_inches);
  g_test_add_func("/snapping/hexes", test_hexes_snap_to_the_nearest_centre);
  return g_test_run();
}
