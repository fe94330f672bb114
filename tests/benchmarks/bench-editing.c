/* The editor's own work for one motion of a drag, on a map of 5,000 features and 500 counters. */
#include "base/dice.h"
#include "draw/scene.h"
#include "edit/changes.h"
#include "io/rules-file.h"
#include "timing.h"

enum {
  FEATURES = 5000,
  COUNTERS = 500,
  METRES = 3000,
  WIDTH = 1920,
  HEIGHT = 1080
};

typedef struct {
  StScenario *scenario;
  const StRuleset *rules;
  StHistory *history;
  StSprites *sprites;
  cairo_surface_t *screen;
} Bench;

static StPoint
anywhere(StSeededDice *dice)
{
  return (StPoint){st_dice_one(&dice->dice, NULL, METRES), st_dice_one(&dice->dice, NULL, METRES)};
}

static StScenario *
large_scenario_new(void)
{
  StScenario *scenario = st_scenario_new("Large", METRES, METRES, 10);
  StSide *side = st_node_add(scenario, &st_side_element);
  StSeededDice dice = st_seeded_dice(1);

  for (int i = 0; i < FEATURES; i++) {
    StShape *shape = st_node_add(st_scenario_map(scenario), &st_area_element);
    StPoint middle = anywhere(&dice), corners[8];

    for (int k = 0; k < 8; k++)
      corners[k] = st_point_at_bearing(middle, 45 * k, 20);
    shape->terrain = g_intern_static_string(i % 2 == 0 ? "woods" : "building");
    shape->points = st_path_new(corners, 8);
  }
  for (int i = 0; i < COUNTERS; i++) {
    StUnit *unit = st_node_add(side, &st_unit_element);
    g_autofree char *id = g_strdup_printf("unit-%d", i);

    unit->piece.id = g_intern_string(id);
    unit->piece.at = anywhere(&dice);
    unit->type = g_intern_static_string("rifle");
  }
  return scenario;
}

static void
move_and_draw(const Bench *bench, gpointer node)
{
  g_autoptr(cairo_t) cr = cairo_create(bench->screen);
  StPen pen = {cr, (double)METRES / HEIGHT};

  st_history_begin(bench->history, "Move", bench);
  st_edit_move(bench->history, node, (StPoint){1, 1});
  st_history_end(bench->history);

  g_autoptr(StPosition) position = st_position_new(bench->scenario);
  g_auto(StCounterLayout) counters = st_counter_layout_new(position, pen.point, ST_NOWHERE);

  cairo_scale(cr, 1 / pen.point, 1 / pen.point);
  st_paint_scene(&pen, &(StScene){bench->rules, &counters, NULL, bench->sprites, TRUE});
}

static void
drag_counter(gconstpointer data)
{
  const Bench *bench = data;

  move_and_draw(bench, ((StNode *)st_node_child(bench->scenario, &st_side_element))->first);
}

static void
drag_feature(gconstpointer data)
{
  const Bench *bench = data;
  StMap *map = st_scenario_map(bench->scenario);

  move_and_draw(bench, map->node.first);
  st_terrain_plan_unref(st_terrain_plan_new(map, bench->rules, NULL));
}

int
main(void)
{
  Bench bench = {large_scenario_new(), st_shipped_ruleset(ST_DEFAULT_RULESET),
                 st_history_new(NULL, NULL), st_sprites_new(),
                 cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT)};

  timing_report("Dragging a counter", drag_counter, &bench);
  timing_report("Dragging a feature", drag_feature, &bench);
  cairo_surface_destroy(bench.screen);
  g_hash_table_unref(bench.sprites);
  st_history_free(bench.history);
  st_node_free(bench.scenario);
  return 0;
}
