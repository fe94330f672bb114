#include "rules/sight.h"
#include "support/table.h"

#define BELT(terrain, from, to, more)                                                              \
  "<area terrain='" terrain "' points='" from ",0 " to ",0 " to ",900 " from ",900' " more "/>"
#define HILL(from, to, height) BELT("hill", from, to, "height='" height "'")

#define AREA(terrain, points) "<area terrain='" terrain "' points='" points "'/>"
#define ACROSS(terrain, x) "<line terrain='" terrain "' points='" x ",0 " x ",900'/>"

/* Sight must be the same both ways. */
static gboolean
sees_between(const char *map, StPoint from, StPoint to)
{
  g_autoptr(Table) t = table_new(SETUP(.map = map));
  gboolean clear = st_sight_is_clear(t->ground, from, to, 0);

  g_assert_cmpint(st_sight_is_clear(t->ground, to, from, 0), ==, clear);
  return clear;
}

/* Along y 100. */
static gboolean
sees(const char *map, double from, double to)
{
  return sees_between(map, (StPoint){from, 100}, (StPoint){to, 100});
}

static void
test_level_ground(void)
{
  g_assert_true(sees(NULL, 0, 1500));
  g_assert_true(sees(BELT("field", "200", "300", ""), 0, 500));
  g_assert_true(sees("<line terrain='wall' points='250,0 250,900'/>", 0, 500));
  g_assert_false(sees(BELT("building", "200", "210", ""), 0, 500));
}

static void
test_some_way_into_woods(void)
{
  g_assert_true(sees(BELT("woods", "200", "400", ""), 0, 249));
  g_assert_false(sees(BELT("woods", "200", "400", ""), 0, 251));
  g_assert_true(sees(BELT("woods", "200", "400", ""), 300, 349));
  g_assert_false(sees(BELT("woods", "200", "400", ""), 300, 351));
}

static void
test_from_close_behind_a_hedge(void)
{
  g_assert_true(sees("<line terrain='hedge' points='250,0 250,900'/>", 0, 270));
  g_assert_false(sees("<line terrain='hedge' points='250,0 250,900'/>", 0, 280));
}

static void
test_hills(void)
{
  g_assert_false(sees(HILL("200", "300", "10"), 0, 500));
  g_assert_true(sees(HILL("200", "300", "10"), 0, 290));
  g_assert_true(
      sees(HILL("0", "50", "10") HILL("200", "300", "10") HILL("450", "550", "10"), 10, 500));
  g_assert_false(
      sees(HILL("0", "50", "10") HILL("200", "300", "20") HILL("450", "550", "10"), 10, 500));
}

/* From 22 m up, the line to an eye at distance d passes 22 - 20 × 200 / d over x 200. That clears
 * a roof of 7 m from d = 266.7. */
static void
test_dead_ground_behind_a_house(void)
{
  g_assert_false(sees(HILL("0", "50", "20") BELT("building", "190", "210", ""), 10, 276));
  g_assert_true(sees(HILL("0", "50", "20") BELT("building", "190", "210", ""), 10, 277));
}

static void
test_woods_stand_on_their_hill(void)
{
  g_assert_true(sees(HILL("0", "50", "20") BELT("woods", "200", "300", "") HILL("450", "550", "20"),
                     10, 500));
  g_assert_false(sees(HILL("0", "50", "20") HILL("190", "310", "10") BELT("woods", "200", "300", "")
                          HILL("450", "550", "20"),
                      10, 500));
}

static void
test_what_lies_over_a_wood_clears_it(void)
{
  const char *road =
      "<line terrain='road' width='12' points='0,100 600,100'/>" BELT("woods", "200", "400", "");

  g_assert_true(sees(road, 100, 500));
  g_assert_false(sees_between(road, (StPoint){100, 107}, (StPoint){500, 107}));
  g_assert_true(sees(BELT("water", "230", "370", "") BELT("woods", "200", "400", ""), 205, 395));
  g_assert_false(sees(BELT("water", "230", "370", "") BELT("woods", "200", "400", ""), 100, 395));
  /* A hill is not cleared by the road that climbs it. */
  g_assert_false(
      sees(HILL("200", "300", "10") "<line terrain='road' points='0,100 600,100'/>", 0, 500));
}

static void
test_a_trench_or_track_is_still_in_its_wood(void)
{
  g_assert_true(sees(BELT("woods", "200", "400", "") ACROSS("trench", "220"), 0, 220));
  g_assert_true(sees(BELT("woods", "200", "400", "") ACROSS("track", "220"), 0, 249));
  g_assert_false(sees(BELT("woods", "200", "400", "") ACROSS("track", "220"), 0, 251));
  g_assert_false(sees(BELT("woods", "200", "400", "") ACROSS("wall", "330"), 300, 360));
  /* Past open ground it is another wood. */
  g_assert_false(sees(BELT("woods", "200", "210", "") BELT("woods", "215", "400", ""), 0, 220));
}

static void
test_pieces_count_as_one(void)
{
  const char *wood = BELT("woods", "90", "110", "") BELT("woods", "110", "300", "");

  g_assert_true(sees(BELT("woods", "90", "110", "") BELT("woods", "110", "130", ""), 100, 500));
  g_assert_true(sees(wood, 0, 139));
  g_assert_false(sees(wood, 0, 141));
  g_assert_false(sees(wood, 95, 150));
  g_assert_true(sees(HILL("200", "250", "10") HILL("250", "300", "10"), 0, 290));
}

static void
test_no_gap_between_shapes_that_touch(void)
{
#define HOUSE AREA("building", "250,250 300,250 300,300 250,300")
  StPoint south_west = {100, 500}, north_east = {500, 100}, north = {300, 0}, south = {300, 600};

  g_assert_true(sees_between(HOUSE, south_west, north_east));
  g_assert_false(sees_between(HOUSE AREA("building", "300,300 350,300 350,350 300,350"), south_west,
                              north_east));
  g_assert_true(sees_between(HOUSE AREA("building", "301,301 350,301 350,350 301,350"),
                             (StPoint){101, 500}, (StPoint){501, 100}));
  g_assert_true(sees_between(HOUSE, north, south));
  g_assert_false(
      sees_between(HOUSE AREA("stone-building", "300,250 350,250 350,300 300,300"), north, south));
  g_assert_false(sees_between(BELT("woods", "200", "400", ""), (StPoint){0, 0}, (StPoint){600, 0}));
}

/* The hut reaches 2 m to each side of both lines. */
static void
test_tolerance_moves_the_line_sideways(void)
{
  g_autoptr(Table) t = table_new(SETUP(.map = AREA("building", "98,98 102,98 102,102 98,102")));
  const StPoint lines[][2] = {{{0, 100}, {200, 100}}, {{100, 0}, {100, 200}}};

  for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
    g_assert_false(st_sight_is_clear(t->ground, lines[i][0], lines[i][1], 1.5));
    g_assert_true(st_sight_is_clear(t->ground, lines[i][0], lines[i][1], 2.5));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sight/level-ground", test_level_ground);
  g_test_add_func("/sight/some-way-into-woods", test_some_way_into_woods);
  g_test_add_func("/sight/from-close-behind-a-hedge", test_from_close_behind_a_hedge);
  g_test_add_func("/sight/hills", test_hills);
  g_test_add_func("/sight/dead-ground-behind-a-house", test_dead_ground_behind_a_house);
  g_test_add_func("/sight/woods-stand-on-their-hill", test_woods_stand_on_their_hill);
  g_test_add_func("/sight/what-lies-over-a-wood", test_what_lies_over_a_wood_clears_it);
  g_test_add_func("/sight/trench-in-a-wood", test_a_trench_or_track_is_still_in_its_wood);
  g_test_add_func("/sight/pieces-count-as-one", test_pieces_count_as_one);
  g_test_add_func("/sight/shapes-that-touch", test_no_gap_between_shapes_that_touch);
  g_test_add_func("/sight/tolerance", test_tolerance_moves_the_line_sideways);
  return g_test_run();
}
