/* Eyes are 2 m up, a storey is 3 m, and a line must clear a bank by 0.25 m. */
#include "rules/sight.h"
#include "support/table.h"

#define LINE(terrain, x, more) "<line terrain='" terrain "' points='" x ",0 " x ",900' " more "/>"
#define HOUSE(more) "<area terrain='building' points='90,90 110,90 110,110 90,110' " more "/>"

static gboolean
sees_between(const char *map, StPoint from, int storey, StPoint to)
{
  g_autoptr(Table) t = table_new(SETUP(.map = map));
  StEye a = st_eye_on_storey(t->ground, from, storey), b = {to, 0};
  gboolean clear = st_eyes_meet(t->ground, a, b, 0);

  g_assert_cmpint(st_eyes_meet(t->ground, b, a, 0), ==, clear);
  return clear;
}

static gboolean
sees(const char *map, double from, double to)
{
  return sees_between(map, (StPoint){from, 100}, 1, (StPoint){to, 100});
}

static int
cover_at(const char *map, double x)
{
  g_autoptr(Table) t = table_new(SETUP(.map = map));

  return st_ground_cover(t->ground, (StPoint){x, 100});
}

static void
test_causeway(void)
{
  const char *causeway = LINE("road", "250", "height='2'");

  g_assert_false(sees(causeway, 0, 500));
  g_assert_true(sees(LINE("road", "250", "height='1.5'"), 0, 500));
  g_assert_true(sees(causeway, 250, 500));
  g_assert_true(sees_between(causeway, (StPoint){250, 10}, 1, (StPoint){250, 800}));
  g_assert_true(sees(
      LINE("road", "250", "height='2'") "<area terrain='hill' points='0,0 50,0 50,200 0,200'/>", 20,
      500));
  /* From 4 m to 2 m, the line is at 3.6 m over a hedge of 3 m that is a fifth of the way. */
  g_assert_true(sees(LINE("road", "250", "height='2'") LINE("hedge", "350", ""), 250, 750));
  g_assert_false(sees(LINE("road", "250", "") LINE("hedge", "350", ""), 250, 750));
}

static void
test_hedge_on_a_bank(void)
{
  const char *on_bank = HOUSE("storeys='2'") LINE("hedge", "200", "height='2'");

  /* From 5 m to 2 m, the line is at 4.4 m there. */
  g_assert_true(sees_between(HOUSE("storeys='2'") LINE("hedge", "200", ""), (StPoint){100, 100}, 2,
                             (StPoint){600, 100}));
  g_assert_false(sees_between(on_bank, (StPoint){100, 100}, 2, (StPoint){600, 100}));
}

static void
test_sunken_lane(void)
{
  const char *lane = LINE("track", "250", "height='-2'");

  g_assert_true(sees(lane, 0, 500));
  g_assert_false(sees(lane, 250, 500));
  g_assert_true(sees_between(lane, (StPoint){250, 10}, 1, (StPoint){250, 800}));
  /* The line rises 2 m in all, and must be 0.25 m up at the lip, 2 m away. */
  g_assert_true(sees(lane, 250, 265));
  g_assert_false(sees(lane, 250, 267));
  g_assert_true(sees(LINE("track", "250", "height='-1.5'"), 250, 500));
  /* 12 m up sees in from 96 m. */
  g_assert_true(
      sees(LINE("track", "250",
                "height='-2'") "<area terrain='hill' points='300,0 400,0 400,200 300,200'/>",
           250, 340));
  g_assert_false(
      sees(LINE("track", "250",
                "height='-2'") "<area terrain='hill' points='300,0 400,0 400,200 300,200'/>",
           250, 350));
}

static void
test_cutting_through_a_hill(void)
{
  static const char hill[] =
      "<area terrain='hill' height='4' points='200,0 300,0 300,200 200,200'/>";
  g_autofree char *cut =
      g_strconcat(hill, "<line terrain='railway' height='-4' points='200,100 300,100'/>", NULL);

  g_assert_false(sees(hill, 0, 500));
  g_assert_true(sees(cut, 0, 500));
}

static void
test_bridge_keeps_its_own_level(void)
{
  const char *map =
      LINE("track", "250", "height='-3'") "<line terrain='bridge' points='240,100 260,100'/>";

  g_assert_true(sees(map, 250, 500));
  g_assert_cmpint(cover_at(map, 250), ==, 0);
}

static void
test_cover(void)
{
  g_assert_cmpint(cover_at(LINE("track", "250", "height='-1'"), 250), ==, 2);
  g_assert_cmpint(cover_at(LINE("track", "250", "height='-1'"), 255), ==, 0);
  g_assert_cmpint(cover_at(LINE("track", "250", "height='-0.2'"), 250), ==, 0);
  g_assert_cmpint(cover_at(LINE("road", "250", "height='2'"), 250), ==, 0);
  g_assert_cmpint(cover_at(LINE("road", "250", "height='2'"), 263), ==, 2);
  g_assert_cmpint(cover_at(LINE("road", "250", "height='2'"), 265), ==, 0);
  g_assert_cmpint(cover_at(LINE("wall", "250", "height='2'"), 255), ==, 3);
  g_assert_cmpint(cover_at(LINE("fence", "250", ""), 252), ==, 0);
}

static void
test_storeys(void)
{
  const char *map = HOUSE("storeys='3'") LINE("hedge", "500", "");
  StPoint in = {100, 100}, far = {600, 100};

  /* Four fifths of the way, a line from 5 m is at 2.6 m, and one from 8 m at 3.2 m. */
  g_assert_false(sees_between(map, in, 1, far));
  g_assert_false(sees_between(map, in, 2, far));
  g_assert_true(sees_between(map, in, 3, far));
  g_assert_false(sees_between(HOUSE("storeys='2'") LINE("hedge", "500", ""), in, 3, far));
  g_assert_false(sees_between(map, (StPoint){120, 100}, 3, far));
}

static void
test_storeys_make_a_building_tall(void)
{
#define RIDGES                                                                                     \
  "<area terrain='hill' height='6' points='0,0 20,0 20,200 0,200'/><area terrain='hill' "          \
  "height='6' points='300,0 320,0 320,200 300,200'/>"
  g_assert_true(sees(HOUSE("storeys='2'") RIDGES, 10, 310));
  g_assert_false(sees(HOUSE("storeys='3'") RIDGES, 10, 310));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/banks/causeway", test_causeway);
  g_test_add_func("/banks/hedge-on-a-bank", test_hedge_on_a_bank);
  g_test_add_func("/banks/sunken-lane", test_sunken_lane);
  g_test_add_func("/banks/cutting-through-a-hill", test_cutting_through_a_hill);
  g_test_add_func("/banks/bridge-keeps-its-own-level", test_bridge_keeps_its_own_level);
  g_test_add_func("/banks/cover", test_cover);
  g_test_add_func("/storeys/sight", test_storeys);
  g_test_add_func("/storeys/make-a-building-tall", test_storeys_make_a_building_tall);
  return g_test_run();
}
