/* What threads paint from one plan, one document or one proof is what a single thread paints. */
#include "draw/fonts.h"
#include "draw/terrain-pixels.h"
#include "print/picture.h"
#include "print/sheets/pack.h"
#include "support/fixture.h"
#include "threads/together.h"

enum {
  SIDE = 200
};

typedef struct {
  gpointer sources[N_TOGETHER];
  cairo_surface_t *images[N_TOGETHER];
} Easels;

static cairo_surface_t *
image_new(int side)
{
  return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
}

static void
assert_same_pixels(cairo_surface_t *first, cairo_surface_t *second)
{
  int size = cairo_image_surface_get_stride(first) * cairo_image_surface_get_height(first);

  cairo_surface_flush(first);
  cairo_surface_flush(second);
  g_assert_cmpmem(cairo_image_surface_get_data(first), size, cairo_image_surface_get_data(second),
                  size);
}

static StTerrainPlan *
mill_plan_new(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");

  return st_terrain_plan_new_whole(st_node_child(mill->scenario, &st_map_element), mill->rules);
}

/* Like a job of the canvas, it drops its reference, and the last to do so frees the plan. */
static void
paint_tile(guint thread, gpointer data)
{
  Easels *easels = data;
  g_autoptr(StTerrainPlan) plan = easels->sources[thread];

  easels->images[thread] = image_new(SIDE);
  st_paint_terrain_tile(easels->images[thread], &(StTerrainScale){plan, 0.25, 4},
                        (int)thread % 2 * SIDE, (int)thread / 2 * SIDE);
}

static void
test_tiles(void)
{
  Easels together = {{mill_plan_new()}, {NULL}}, alone = {0};

  for (guint i = 1; i < N_TOGETHER; i++)
    together.sources[i] = st_terrain_plan_ref(together.sources[0]);
  run_together(paint_tile, &together);
  for (guint i = 0; i < N_TOGETHER; i++) {
    alone.sources[i] = mill_plan_new();
    paint_tile(i, &alone);
    assert_same_pixels(together.images[i], alone.images[i]);
    cairo_surface_destroy(together.images[i]);
    cairo_surface_destroy(alone.images[i]);
  }
}

typedef struct {
  const StDocument *game;
  GBytes *files[N_TOGETHER];
} Pictures;

/* Each picture paints its bands on more threads still, while it lays out its counters. */
static void
take_picture(guint thread, gpointer data)
{
  Pictures *pictures = data;
  g_autoptr(StReplay) replay = st_replay_new(pictures->game);

  if (thread % 2 == 1)
    st_fonts_load_ahead();
  pictures->files[thread] = st_turn_picture_dup_bytes(replay, 1, NULL, ST_PICTURE_PNG, 700, NULL);
}

static void
test_bands(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  Pictures together = {.game = game}, alone = {.game = game};

  run_together(take_picture, &together);
  take_picture(0, &alone);
  for (guint i = 0; i < N_TOGETHER; i++) {
    g_assert_true(g_bytes_equal(together.files[i], alone.files[0]));
    g_bytes_unref(together.files[i]);
  }
  g_bytes_unref(alone.files[0]);
}

static void
paint_page(guint thread, gpointer data)
{
  Easels *easels = data;
  g_autoptr(StProof) proof = easels->sources[thread];

  easels->images[thread] = image_new(SIDE);

  g_autoptr(cairo_t) cr = cairo_create(easels->images[thread]);

  cairo_scale(cr, 0.3, 0.3);
  st_proof_paint(proof, 0, cr);
}

static void
test_proofs(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  StPackOptions options = {.kinds = ST_SHEETS_COUNTERS};
  Easels easels = {{st_pack_dup_proof(mill, &options, NULL, NULL)}, {NULL}};

  for (guint i = 1; i < N_TOGETHER; i++)
    easels.sources[i] = st_proof_ref(easels.sources[0]);
  run_together(paint_page, &easels);
  for (guint i = N_TOGETHER; i-- > 0;) {
    assert_same_pixels(easels.images[i], easels.images[0]);
    cairo_surface_destroy(easels.images[i]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/painting/tiles", test_tiles);
  g_test_add_func("/painting/bands", test_bands);
  g_test_add_func("/painting/proofs", test_proofs);
  return g_test_run();
}
