#include "base/spatial-index.h"

static const guint sizes[] = {0, 1, 2, 15, 16, 17, 64, 65, 257, 3000};

/* On a coarse grid, so that edges often touch and the arithmetic below is exact. */
static StPoint
random_point(GRand *rand)
{
  double x = g_rand_int_range(rand, 0, 64);

  return (StPoint){x, g_rand_int_range(rand, 0, 64)};
}

static StRect
random_box(GRand *rand)
{
  StPoint corner = random_point(rand), size = random_point(rand);

  return (StRect){corner.x, corner.y, corner.x + floor(size.x / 8), corner.y + floor(size.y / 8)};
}

/* A segment misses a box when their bounds are apart or all four corners are on one side of it. */
static gboolean
segment_touches(StPoint a, StPoint b, StRect box)
{
  int left = 0, right = 0;

  for (int i = 0; i < 4; i++) {
    double x = i & 1 ? box.x0 : box.x1, y = i & 2 ? box.y0 : box.y1;
    double side = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

    left += side < 0;
    right += side > 0;
  }
  return st_rect_overlaps(st_rect_spanning(a, b), box) && left < 4 && right < 4;
}

static void
count_visit(guint item, gpointer visits)
{
  ((int *)visits)[item]++;
}

static void
compare_with_brute_force(gconstpointer along_segment)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint size = 0; size < G_N_ELEMENTS(sizes); size++) {
    guint n = sizes[size];
    g_autofree StRect *boxes = g_new(StRect, n + 1);

    for (guint i = 0; i < n; i++)
      boxes[i] = random_box(rand);

    g_autoptr(StSpatialIndex) index = st_spatial_index_new(boxes, n);

    for (int query = 0; query < 300; query++) {
      g_autofree int *visits = g_new0(int, n + 1);
      StPoint a = random_point(rand), b = query % 10 == 0 ? a : random_point(rand);

      if (along_segment)
        st_spatial_index_on_segment(index, a, b, count_visit, visits);
      else
        st_spatial_index_in_rect(index, st_rect_spanning(a, b), count_visit, visits);
      for (guint i = 0; i < n; i++)
        g_assert_cmpint(visits[i], ==,
                        along_segment ? segment_touches(a, b, boxes[i])
                                      : st_rect_overlaps(st_rect_spanning(a, b), boxes[i]));
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/spatial-index/in-rect", NULL, compare_with_brute_force);
  g_test_add_data_func("/spatial-index/on-segment", "", compare_with_brute_force);
  return g_test_run();
}
