#include "draw/terrain-pixels.h"
#include "support/fixture.h"

#include <stdlib.h>

enum {
  SIDE = 768,
  TILE = 128,
  /* Of 255. Cairo smooths an edge a little differently once it is clipped. */
  SMOOTHING = 32
};

static cairo_surface_t *
paint(const StTerrainPlan *plan, double scale, int left, int top, int side)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);

  st_paint_terrain_tile(surface, &(StTerrainScale){plan, scale, 1 / scale}, left, top);
  cairo_surface_flush(surface);
  return surface;
}

static guint32
pixel(cairo_surface_t *surface, int x, int y)
{
  gconstpointer row =
      cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface);

  return ((const guint32 *)row)[x] & 0xFFFFFF;
}

static int
difference(guint32 a, guint32 b)
{
  int most = 0;

  for (int shift = 0; shift < 24; shift += 8)
    most = MAX(most, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
  return most;
}

static void
test_tiles_equal_the_whole(gconstpointer percent)
{
  g_autoptr(StDocument) document = fixture_example("mill.scenario.xml");
  g_autoptr(StTerrainPlan) plan =
      st_terrain_plan_new(st_scenario_map(document->scenario), document->rules, NULL, NULL);
  double scale = GPOINTER_TO_INT(percent) / 100.0;
  /* Around the village, where most kinds of terrain meet. */
  int left = MAX((int)(850 * scale) - SIDE / 2, 0), top = MAX((int)(720 * scale) - SIDE / 2, 0);
  g_autoptr(cairo_surface_t) whole = paint(plan, scale, left, top, SIDE);
  int unequal = 0, inked = 0;

  for (int y0 = 0; y0 < SIDE; y0 += TILE) {
    for (int x0 = 0; x0 < SIDE; x0 += TILE) {
      g_autoptr(cairo_surface_t) tile = paint(plan, scale, left + x0, top + y0, TILE);

      for (int i = 0; i < TILE * TILE; i++) {
        guint32 expected = pixel(whole, x0 + i % TILE, y0 + i / TILE);

        unequal += difference(pixel(tile, i % TILE, i / TILE), expected) > SMOOTHING;
        inked += difference(ST_PAPER, expected) > SMOOTHING;
      }
    }
  }
  g_assert_cmpint(inked, >, SIDE * SIDE / 50);
  g_assert_cmpint(unequal, ==, 0);
}

/* Feature `i` has i + 3 corners, at x = i, and a hole if `i` is odd. */
static void
add_numbered_area(StMap *map, guint i)
{
  StShape *area = st_node_add(map, &st_area_element);
  g_autofree StPoint *points = g_new(StPoint, i + 3);

  for (guint k = 0; k < i + 3; k++)
    points[k] = (StPoint){i, k};
  area->terrain = ID("woods");
  area->points = st_path_new(points, i + 3);
  if (i % 2)
    ((StShape *)st_node_add(area, &st_hole_element))->points = st_path_new(points, 3);
}

static void
test_a_plan_outlives_its_map(void)
{
  /* Enough to fill many blocks, and one that is larger than a block. */
  enum {
    N = 600,
    LONGEST = 9000
  };
  g_autoptr(StDocument) document =
      fixture_parse("<scenario version='1'><map width='10000' height='10000'><label "
                    "at='5,6'>Mill</label></map></scenario>");
  StMap *map = st_scenario_map(document->scenario);

  for (guint i = 0; i < N; i++)
    add_numbered_area(map, i == N / 2 ? LONGEST : i);

  g_autoptr(StTerrainPlan) plan = st_terrain_plan_new_whole(map, document->rules);

  while (map->node.first)
    st_node_free(map->node.first);

  g_autoptr(GPtrArray) features = st_terrain_plan_dup_in(plan, st_map_bounds(map));

  g_assert_cmpuint(features->len, ==, N);
  for (guint n = 0; n < N; n++) {
    const StFeature *feature = features->pdata[n];
    guint i = n == N / 2 ? LONGEST : n;

    g_assert_cmpuint(feature->n_rings, ==, 1 + i % 2);
    g_assert_cmpuint(feature->rings[0].n, ==, i + 3);
    for (const StPath *ring = feature->rings; ring < feature->rings + feature->n_rings; ring++)
      for (guint k = 0; k < ring->n; k++)
        g_assert_true(ring->points[k].x == i && ring->points[k].y == k);
  }
  g_assert_cmpstr(((const StLabel *)st_node_child(plan->map, &st_label_element))->text, ==, "Mill");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/terrain/plan/outlives-its-map", test_a_plan_outlives_its_map);
  g_test_add_data_func("/terrain/tiles/table", GINT_TO_POINTER(50), test_tiles_equal_the_whole);
  g_test_add_data_func("/terrain/tiles/valley", GINT_TO_POINTER(130), test_tiles_equal_the_whole);
  g_test_add_data_func("/terrain/tiles/village", GINT_TO_POINTER(500), test_tiles_equal_the_whole);
  return g_test_run();
}
