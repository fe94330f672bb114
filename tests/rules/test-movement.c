#include "rules/movement.h"
#include "support/table.h"

#define BELT(terrain) "<area terrain='" terrain "' points='100,0 200,0 200,900 100,900'/>"
#define ROAD "<line terrain='road' points='0,100 900,100'/>"
#define RIVER "<line terrain='water' points='100,0 100,900'/>"

/* From x 0 it can go due east as far as `x`, and not 0.1 m more. */
static void
assert_reach(const char *rules, const char *type, const char *map, double x)
{
  g_autofree char *us = g_strdup_printf(UNIT("a", "%s", "at='0,100'"), type);
  g_autofree char *whole = g_strdup_printf(MOVE("a", "%.2f,100"), x);
  g_autofree char *more = g_strdup_printf(MOVE("a", "%.2f,100"), x + 0.1);
  g_autoptr(Table) t = table_new_begun(SETUP(.rules = rules, .map = map, .us = us));

  table_refuse(t, more, ST_RULE_MOVEMENT, "moves too far");
  table_play(t, whole, "");
  g_assert_cmpfloat_with_epsilon(table_counter(t, "a")->at.x, x, 0.005);
}

static void
test_terrain_costs(void)
{
  assert_reach(NULL, "rifle", NULL, 203.2);
  assert_reach(NULL, "rifle", BELT("woods"), 100 + 103.2 / 1.5);
  assert_reach(NULL, "rifle", BELT("marsh"), 100 + 103.2 / 2);
  assert_reach(NULL, "tank", BELT("woods"), 100 + 204.8 / 4);
  assert_reach(NULL, "rifle", "<line terrain='hedge' points='100,0 100,900'/>", 203.2 - 3 * 3);
}

static void
test_overlapping_terrain(void)
{
  assert_reach(NULL, "rifle", BELT("woods") ROAD, 203.2);
  assert_reach(NULL, "rifle", BELT("woods") BELT("field"), 203.2);
  /* The clearing ends at x 190, with 8.2 m of the move left. */
  assert_reach(NULL, "rifle",
               "<area terrain='woods' points='100,0 200,0 200,900 100,900'><hole points='110,50 "
               "190,50 190,150 110,150'/></area>",
               190 + 5.46);
}

static void
test_what_is_on_top_decides(void)
{
  assert_reach(NULL, "rifle", "<line terrain='hedge' points='100,0 100,900'/>" ROAD, 203.2 - 3 * 3);
  assert_reach(NULL, "rifle", BELT("building") BELT("water"), 100 + 103.2 / 1.5);
  assert_reach(NULL, "rifle", BELT("building") ROAD, 100 + 103.2 / 1.5);
}

static double
impassable_between(const Setup *setup, StPoint from, StPoint to)
{
  g_autoptr(Table) t = table_new(setup);

  return st_going(t->ground, from, (StPath){&to, 1}, FALSE).impassable;
}

static void
test_no_way_through_water(void)
{
  StPoint west = {0, 100}, east = {300, 100};

  g_assert_cmpfloat_with_epsilon(
      impassable_between(
          SETUP(.map = BELT("water") "<line terrain='stream' points='0,100 300,100'/>"), west,
          east),
      100, 1e-6);
  /* On the shore it is not yet in the water, which it could then leave on any side. */
  g_assert_cmpfloat_with_epsilon(
      impassable_between(SETUP(.map = BELT("water")), (StPoint){100, 100}, east), 100, 1e-6);
  /* A bridge ends where it is drawn to end, and is no way into the river. */
  g_assert_cmpfloat_with_epsilon(
      impassable_between(SETUP(.map = RIVER "<line terrain='bridge' points='80,100 107,100'/>"),
                         west, east),
      3, 1e-6);
  g_assert_cmpfloat_with_epsilon(
      impassable_between(SETUP(.map = RIVER "<line terrain='bridge' points='80,100 120,100'/>"),
                         (StPoint){100, 100}, (StPoint){100, 150}),
      45, 1e-6);
  g_assert_cmpfloat(
      impassable_between(SETUP(.map = "<area terrain='water' points='0,0 150,100 300,0'/>"
                                      "<area terrain='water' points='0,200 150,100 300,200'/>"),
                         west, east),
      >, 0.01);
  g_assert_cmpfloat(
      impassable_between(SETUP(.map = BELT("water")), (StPoint){100, 950}, (StPoint){100, 50}), ==,
      0);
  g_assert_cmpfloat(
      impassable_between(
          SETUP(.changes = "<terrain id='ford' name='Ford' look='rough' road='true'/>",
                .map = RIVER "<line terrain='ford' points='80,100 120,100'/>"),
          west, east),
      ==, 0);
}

static void
test_roads(void)
{
  assert_reach(NULL, "tank", ROAD, 406.4);
  assert_reach("morschauser", "tank", NULL, 228.6);
  assert_reach("morschauser", "tank", ROAD, 304.8);
  assert_reach("morschauser", "scout-car", NULL, 152.4);
  assert_reach("morschauser", "scout-car", ROAD, 457.2);
  /* Half of each kind of move, with the road's round end. */
  assert_reach("morschauser", "scout-car", "<line terrain='road' points='0,100 224.6,100'/>",
               228.6 + 76.2);
}

static void
test_impassable(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.map = RIVER "<line terrain='bridge' points='80,300 120,300'/>",
            .us = RIFLE("a", "50,100") RIFLE("b", "50,300") RIFLE("wet", "100,500")));

  table_refuse(t, MOVE("a", "150,100"), ST_RULE_MOVEMENT, "Water");
  table_refuse(t, MOVE("a", "50,-1"), ST_RULE_MOVEMENT, "leave the table");
  table_play(t, MOVE("b", "150,300"), "");
  table_play(t, MOVE("wet", "150,500"), "");
}

static void
test_hip_moves_as_its_slowest_unit(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = HIP("h", "1", "0,100", UNIT("a", "tank", "") UNIT("b", "field-gun", ""))));

  table_refuse(t, MOVE("h", "101.7,100"), ST_RULE_MOVEMENT, "b moves too far");
  table_play(t, MOVE("h", "101.6,100"), "");
  table_set(t, "a", ST_PINNED, 5);
  table_refuse(t, MOVE("h", "110,100"), ST_RULE_MORALE, "pinned");
}

static void
test_reinforcements(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = UNIT("a", "rifle", "arrives='2' edge='west'")
                                                 UNIT("b", "rifle", "arrives='2'")
                                                     UNIT("guns", "battery", "arrives='1'")));

  table_refuse(t, "<enter counter='a' at='0,700'/>", ST_RULE_MOVEMENT, "before turn 2");
  table_refuse(t, "<enter counter='guns' at='0,700'/>", ST_RULE_MOVEMENT, "stays off the table");
  table_begin(t, 2, "us");
  table_refuse(t, MOVE("a", "9,9"), ST_RULE_MOVEMENT, "not on the table");
  table_refuse(t, "<enter counter='a' at='50.1,700'/>", ST_RULE_MOVEMENT, "within 50 m");
  table_refuse(t, "<enter counter='a' at='1500,700'/>", ST_RULE_MOVEMENT, "within 50 m");
  table_play(t, "<enter counter='a' at='50,700'/>", "");
  table_play(t, "<enter counter='b' at='1500,700'/>", "");
  g_assert_true(st_counter_shows(table_counter(t, "a")));
  table_refuse(t, "<enter counter='a' at='0,700'/>", ST_RULE_MOVEMENT, "still to enter");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/movement/terrain-costs", test_terrain_costs);
  g_test_add_func("/movement/overlapping-terrain", test_overlapping_terrain);
  g_test_add_func("/movement/what-is-on-top-decides", test_what_is_on_top_decides);
  g_test_add_func("/movement/no-way-through-water", test_no_way_through_water);
  g_test_add_func("/movement/roads", test_roads);
  g_test_add_func("/movement/impassable", test_impassable);
  g_test_add_func("/movement/hip-moves-as-its-slowest-unit", test_hip_moves_as_its_slowest_unit);
  g_test_add_func("/movement/reinforcements", test_reinforcements);
  return g_test_run();
}
