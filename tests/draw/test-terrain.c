#include "draw/terrain-pixels.h"
#include "rules/ground.h"
#include "support/fixture.h"
#include "support/random-map.h"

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

static StTerrainPlan *
plan_of(const StDocument *document, GHashTable *hidden)
{
  return st_terrain_plan_new(st_scenario_map(document->scenario), document->rules, hidden, NULL);
}

/* With every terrain hidden but that of `top`, which may be NULL. */
static StTerrainPlan *
plan_of_only(const StDocument *document, const StGroundFeature *top)
{
  g_autoptr(GHashTable) hidden = g_hash_table_new(NULL, NULL);

  ST_EACH_CHILD(child, st_scenario_map(document->scenario))
    if (!top || child != &top->shape->node)
      g_hash_table_add(hidden, (gpointer)((const StShape *)child)->terrain);
  return plan_of(document, hidden);
}

static guint32
colour_at(const StTerrainPlan *plan, StPoint at)
{
  g_autoptr(cairo_surface_t) image = paint(plan, 8, (int)(at.x * 8), (int)(at.y * 8), 1);

  return pixel(image, 0, 0);
}

/* Outlines, shadows and the crowns of trees reach a little past an edge. */
static gboolean
is_near_an_edge(const StMap *map, StPoint at)
{
  ST_EACH_CHILD(child, map) {
    const StShape *shape = (const StShape *)child;
    gboolean is_area = ST_IS(shape, st_area_element);
    double aside = st_path_distance(shape->points, is_area, at) - (is_area ? 0 : shape->width / 2);

    if (fabs(aside) < (shape->terrain == ID("woods") ? 6 : 3))
      return TRUE;
  }
  return st_path_distance((StPath){(StPoint[]){{0, 0}, {400, 0}, {400, 400}, {0, 400}}, 4}, TRUE,
                          at) < 1;
}

/* A place has the colour that it would have with nothing but the shape that the rules put there. */
static void
test_the_rules_play_on_what_is_painted(void)
{
  static const char *const terrains[] = {"hill",   "field", "marsh",    "woods",          "water",
                                         "stream", "road",  "railway",  "hedge",          "wall",
                                         "rough",  "track", "building", "stone-building", NULL};
  g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);

  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1000 + seed);
    g_autoptr(StDocument) document = random_map_new(seed, terrains, FALSE);
    const StMap *map = st_scenario_map(document->scenario);
    g_autoptr(StGround) ground = st_ground_new(map, document->rules);
    g_autoptr(StTerrainPlan) all = plan_of(document, NULL);
    g_autoptr(StTerrainPlan) none = plan_of_only(document, NULL);

    for (int i = 0; i < 150; i++) {
      StPoint at = random_map_point(dice, FALSE);
      const StGroundFeature *top = st_ground_footing(ground, at).top;

      if (is_near_an_edge(map, at))
        continue;

      g_autoptr(StTerrainPlan) alone = plan_of_only(document, top);
      gboolean is_thin =
          top && top->terrain->look > ST_LOOK_OPEN && top->terrain->look < ST_LOOK_WOODS;

      /* A fifth of what lies beneath shows through thin ground cover. */
      g_assert_cmpint(difference(colour_at(all, at), colour_at(alone, at)), <=, is_thin ? 36 : 2);
      g_assert_true(!top || colour_at(alone, at) != colour_at(none, at));
      g_hash_table_add(met, top ? (gpointer)top->terrain : NULL);
    }
  }
  g_assert_cmpuint(g_hash_table_size(met), ==, G_N_ELEMENTS(terrains));
}

static void
test_corners_are_painted_where_they_are(void)
{
  g_autoptr(StDocument) document = fixture_parse(
      "<scenario version='1'><map width='400' height='400'><area terrain='hill' points='10,10 "
      "190,10 "
      "190,190 10,190'/><area terrain='water' points='210,210 390,210 390,390 210,390'/><line "
      "terrain='road' width='4' points='220,20 380,20 380,180'/></map></scenario>");
  g_autoptr(StTerrainPlan) plan = plan_of(document, NULL);

  g_assert_cmphex(colour_at(plan, (StPoint){11, 11}), ==, colour_at(plan, (StPoint){37, 37}));
  g_assert_cmphex(colour_at(plan, (StPoint){211, 211}), ==,
                  st_look_style(ST_LOOK_WATER, NULL).fill);
  g_assert_cmphex(colour_at(plan, (StPoint){381, 19}), ==, st_look_style(ST_LOOK_ROAD, NULL).fill);
}

/* Dashes and a hill's figure may move, so it looks at the inside, where a seam would be. */
static void
test_cutting_leaves_no_seam(gconstpointer terrain)
{
  for (guint32 seed = 1; seed <= 8; seed++) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1000 + seed);
    g_autoptr(StDocument) document = random_map_new(seed, (const char *[]){terrain, NULL}, FALSE);
    StShape *area = st_node_copy(st_scenario_map(document->scenario)->node.first);
    g_autoptr(StTerrainPlan) whole = plan_of(document, NULL);

    random_map_cut(document, dice, FALSE);
    random_map_cut(document, dice, FALSE);

    g_autoptr(StTerrainPlan) cut = plan_of(document, NULL);
    g_autoptr(cairo_surface_t) before = paint(whole, 1, 0, 0, RANDOM_MAP_METRES);
    g_autoptr(cairo_surface_t) after = paint(cut, 1, 0, 0, RANDOM_MAP_METRES);
    int unequal = 0;

    for (int y = 0; y < RANDOM_MAP_METRES; y++)
      for (int x = 0; x < RANDOM_MAP_METRES; x++)
        unequal += difference(pixel(before, x, y), pixel(after, x, y)) > SMOOTHING &&
                   st_path_distance(area->points, TRUE, (StPoint){x, y}) > 12;
    /* Where two crowns overlap, the other may now be on top. */
    g_assert_cmpfloat(unequal, <=,
                      g_str_equal(terrain, "woods") ? fabs(st_ring_area(area->points)) / 50 : 0);
    st_node_free(area);
  }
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
  g_test_add_func("/terrain/rules-play-on-what-is-painted", test_the_rules_play_on_what_is_painted);
  g_test_add_func("/terrain/corners", test_corners_are_painted_where_they_are);
  g_test_add_data_func("/terrain/seams/hill", "hill", test_cutting_leaves_no_seam);
  g_test_add_data_func("/terrain/seams/marsh", "marsh", test_cutting_leaves_no_seam);
  g_test_add_data_func("/terrain/seams/orchard", "orchard", test_cutting_leaves_no_seam);
  g_test_add_data_func("/terrain/seams/water", "water", test_cutting_leaves_no_seam);
  g_test_add_data_func("/terrain/seams/woods", "woods", test_cutting_leaves_no_seam);
  return g_test_run();
}
