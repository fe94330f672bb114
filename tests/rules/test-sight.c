#include "rules/sight.h"
#include "support/table.h"

#define BELT(terrain, from, to, more)                                                              \
  "<area terrain='" terrain "' points='" from ",0 " to ",0 " to ",900 " from ",900' " more "/>"
#define HILL(from, to, height) BELT("hill", from, to, "height='" height "'")

/* Along y 100. Sight must be the same both ways. */
static gboolean
sees(const char *map, double from, double to)
{
  g_autoptr(Table) t = table_new(SETUP(.map = map));
  gboolean clear = st_sight_is_clear(t->ground, (StPoint){from, 100}, (StPoint){to, 100}, 0);

  g_assert_cmpint(st_sight_is_clear(t->ground, (StPoint){to, 100}, (StPoint){from, 100}, 0), ==,
                  clear);
  return clear;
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
  return g_test_run();
}
