#include "rules/movement.h"
#include "rules/profile.h"
#include "rules/sight.h"
#include "support/random-map.h"
#include "support/table.h"

#define AREA(terrain, points) "<area terrain='" terrain "' points='" points "'/>"
#define LINE(terrain, points) "<line terrain='" terrain "' points='" points "'/>"
#define WOOD AREA("woods", "200,200 400,200 400,400 200,400")

static int
cover_at(const char *map, double x, double y)
{
  g_autoptr(Table) t = table_new(SETUP(.map = map));

  return st_ground_cover(t->ground, (StPoint){x, y});
}

static void
test_cover_is_of_what_is_on_top(void)
{
  g_assert_cmpint(cover_at(LINE("road", "0,300 600,300") WOOD, 300, 303), ==, 0);
  g_assert_cmpint(cover_at(LINE("road", "0,300 600,300") WOOD, 300, 305), ==, 1);
  g_assert_cmpint(cover_at(AREA("water", "250,250 350,250 300,350") WOOD, 300, 300), ==, 0);
  g_assert_cmpint(cover_at(AREA("stone-building", "0,0 50,0 50,50 0,50")
                               AREA("building", "20,0 70,0 70,50 20,50"),
                           30, 30),
                  ==, 2);
}

static void
test_a_line_covers_where_it_shows(void)
{
  /* The ditch is under the road, which is 8 m wide, up to y 304. */
  const char *culvert = LINE("ditch", "300,297 300,400") LINE("road", "0,300 600,300");

  g_assert_cmpint(cover_at(culvert, 305, 300), ==, 2);
  g_assert_cmpint(cover_at(culvert, 300, 290), ==, 0);
  g_assert_cmpint(cover_at(LINE("ditch", "0,300 600,300") LINE("road", "0,300 600,300"), 300, 305),
                  ==, 0);
}

static void
test_an_edge_belongs_to_its_area(void)
{
  g_assert_cmpint(cover_at(WOOD, 200, 200), ==, 1);
  g_assert_cmpint(cover_at(WOOD, 400, 400), ==, 1);
  g_assert_cmpint(cover_at(WOOD, 400.02, 300), ==, 0);
}

static const char *const every_terrain[] = {
    "hill",  "hill",  "hill",     "open",     "field",          "rough",  "marsh", "orchard",
    "woods", "woods", "water",    "water",    "stream",         "ditch",  "track", "road",
    "hedge", "wall",  "building", "building", "stone-building", "bridge", NULL};

static StGround *
ground_of(const StDocument *document)
{
  return st_ground_new(st_scenario_map(document->scenario), document->rules);
}

/* Returns whether sight is clear. */
static gboolean
assert_same_verdicts(const StGround *whole, const StGround *cut, StPoint from, StPoint to)
{
  gboolean clear = st_sight_is_clear(whole, from, to, 0);

  g_assert_cmpint(st_sight_is_clear(cut, from, to, 0), ==, clear);
  g_assert_cmpint(st_sight_is_clear(cut, to, from, 0), ==, clear);
  g_assert_cmpint(st_ground_cover(cut, from), ==, st_ground_cover(whole, from));
  g_assert_cmpfloat(st_ground_level(cut, from), ==, st_ground_level(whole, from));
  for (int vehicle = 0; vehicle < 2; vehicle++) {
    StGoing a = st_going(whole, from, (StPath){&to, 1}, vehicle);
    StGoing b = st_going(cut, from, (StPath){&to, 1}, vehicle);

    /* A path that touches a new corner steps aside by ST_TOUCH. At a slant to a wall that may be
     * some decimetres more of the wall, at 20 times their length. */
    g_assert_cmpfloat_with_epsilon(a.across, b.across, 1 + a.across / 20);
    g_assert_cmpfloat_with_epsilon(a.along_road, b.along_road, 1 + a.along_road / 20);
    g_assert_cmpfloat_with_epsilon(a.impassable, b.impassable, 1);
  }
  return clear;
}

static void
test_cutting_changes_no_verdict(gconstpointer data)
{
  gboolean on_grid = GPOINTER_TO_INT(data);
  guint n_clear = 0, n_lines = 0;

  for (guint32 seed = 1; seed <= 60; seed++) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1000 + seed);
    g_autoptr(StDocument) original = random_map_new(seed, every_terrain, on_grid);
    g_autoptr(StDocument) twin = random_map_new(seed, every_terrain, on_grid);

    for (guint i = 0; i <= seed % 3; i++)
      random_map_cut(twin, dice, on_grid);

    g_autoptr(StGround) whole = ground_of(original);
    g_autoptr(StGround) cut = ground_of(twin);

    for (int i = 0; i < 200; i++, n_lines++) {
      StPoint from = random_map_point(dice, on_grid), to = random_map_point(dice, on_grid);

      n_clear += (guint)assert_same_verdicts(whole, cut, from, to);
    }
  }
  g_assert_cmpuint(n_clear, >, n_lines / 10);
  g_assert_cmpuint(n_clear, <, n_lines * 9 / 10);
}

static void
test_a_profile_agrees_with_its_points(void)
{
  for (guint32 seed = 1; seed <= 40; seed++) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1000 + seed);
    g_autoptr(StDocument) document = random_map_new(seed, every_terrain, FALSE);
    g_autoptr(StGround) ground = ground_of(document);

    for (int i = 0; i < 50; i++) {
      StPoint from = random_map_point(dice, FALSE), to = random_map_point(dice, FALSE);
      double length = st_distance(from, to), done = 0;
      g_auto(StProfile) profile;

      st_profile_init(&profile, ground, from, to);
      for (const StProfileSpan *span = profile.spans; span < profile.spans + profile.n; span++) {
        StFooting middle =
            st_ground_footing(ground, st_point_between(from, to, (done + span->to) / 2 / length));

        g_assert_cmpfloat(span->from, ==, done);
        g_assert_true(span->to - done < 2 ||
                      (middle.top == span->footing.top && middle.hill == span->footing.hill));
        done = span->to;
      }
      g_assert_cmpfloat_with_epsilon(done, length, 1e-6);
    }
  }
}

/* A comb of 100 teeth, each 4 m wide with 6 m to the next, is more than a profile has room for. */
static void
test_a_long_profile(void)
{
  g_autoptr(GString) map = g_string_new("<area terrain='marsh' points='");

  for (int x = 10; x <= 1000; x += 10)
    g_string_append_printf(map, "%d,10 %d,200 %d,200 %d,10 ", x, x, x + 4, x + 4);
  g_string_append(map, "1004,0 10,0'/>");

  g_autoptr(Table) t = table_new(SETUP(.map = map->str));
  StGoing going = st_going(t->ground, (StPoint){0, 100}, (StPath){&(StPoint){1100, 100}, 1}, FALSE);

  g_assert_cmpfloat_with_epsilon(going.across, 1100 + 100 * 4, 1e-6);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ground/cover-is-of-what-is-on-top", test_cover_is_of_what_is_on_top);
  g_test_add_func("/ground/a-line-covers-where-it-shows", test_a_line_covers_where_it_shows);
  g_test_add_func("/ground/an-edge-belongs-to-its-area", test_an_edge_belongs_to_its_area);
  g_test_add_data_func("/ground/cutting/anywhere", GINT_TO_POINTER(FALSE),
                       test_cutting_changes_no_verdict);
  g_test_add_data_func("/ground/cutting/on-a-grid", GINT_TO_POINTER(TRUE),
                       test_cutting_changes_no_verdict);
  g_test_add_func("/ground/profile/agrees-with-its-points", test_a_profile_agrees_with_its_points);
  g_test_add_func("/ground/profile/long", test_a_long_profile);
  return g_test_run();
}
