#include "base/limits.h"
#include "base/scribbles.h"
#include "base/stretches.h"

/* A star of 5,000 points, whose rays reach from 0.9 of `radius` to all of it. */
static StPath
dup_star(double radius)
{
  StPath star = {g_new(StPoint, 5000), 5000};

  for (guint i = 0; i < star.n; i++) {
    double angle = 2 * G_PI * i / star.n, reach = radius * (i % 2 == 0 ? 1 : 0.9);

    star.points[i] = (StPoint){round(reach * cos(angle)), round(reach * sin(angle))};
  }
  return star;
}

static void
test_stretches_agree_with_whole_rings(void)
{
  StPath outline = dup_star(1000), hole = dup_star(500);
  g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(StStretch));
  guint inside = 0;

  st_stretches_add_ring(stretches, outline);
  st_stretches_add_ring(stretches, hole);
  for (int x = -1000; x <= 1000; x += 40) {
    for (int y = -1000; y <= 1000; y += 40) {
      StPoint p = {x, y};
      gboolean expected = st_ring_contains(outline, p) != st_ring_contains(hole, p) ||
                          st_path_distance(outline, TRUE, p) <= 0.01 ||
                          st_path_distance(hole, TRUE, p) <= 0.01;

      g_assert_cmpint(st_stretches_contain((gconstpointer)stretches->data, stretches->len, p, 0.01),
                      ==, expected);
      inside += expected;
    }
  }
  /* The band between the two has an area of π(950² − 475²). */
  g_assert_cmpfloat_with_epsilon(inside, 1329, 60);
  st_path_clear(&outline);
  st_path_clear(&hole);
}

static void
test_a_scribble_is_thinned(void)
{
  StPath path = dup_star(1000);

  g_assert_false(st_path_is_scribble(path));
  for (guint i = 0; i < path.n; i += 2)
    path.points[i] = (StPoint){-path.points[i].x, -path.points[i].y};
  g_assert_true(st_path_is_scribble(path));

  StPath thin = st_path_dup_thinned(path);

  g_assert_cmpuint(thin.n, ==, ST_MAX_WINDINGS);
  g_assert_cmpfloat(st_distance(thin.points[0], path.points[0]), ==, 0);
  g_assert_cmpfloat(st_distance(thin.points[thin.n - 1], path.points[path.n - 1]), ==, 0);
  g_assert_false(st_path_is_scribble(thin));
  st_path_clear(&thin);
  st_path_clear(&path);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/long-paths/stretches", test_stretches_agree_with_whole_rings);
  g_test_add_func("/long-paths/scribble", test_a_scribble_is_thinned);
  return g_test_run();
}
