/* Eyes are 2 m up. The ground is given from west to east, every 100 m, and is the same from north
 * to south. */
#include "model/relief.h"
#include "rules/movement.h"
#include "rules/sight.h"
#include "support/table.h"

#define GROUND(...)                                                                                \
  (const double[])                                                                                 \
  {                                                                                                \
    __VA_ARGS__, NAN                                                                               \
  }
#define BELT(terrain, from, to, more)                                                              \
  "<area terrain='" terrain "' points='" from ",0 " to ",0 " to ",900 " from ",900' " more "/>"

static char *
dup_map(const StHeights *heights, const char *shapes)
{
  StRelief *relief = st_node_new(&st_relief_element);

  st_relief_set_heights(relief, heights);

  char *map = g_strdup_printf("<relief columns='%d' rows='%d' spacing='%g'>%s</relief>%s",
                              relief->columns, relief->rows, relief->spacing, relief->data, shapes);

  st_node_free(relief);
  return map;
}

static Table *
table_on(const double *levels, Setup setup)
{
  int n = 0;

  while (!isnan(levels[n]))
    n++;

  g_autoptr(StHeights) heights = st_heights_new(n, 2, 100);

  for (int i = 0; i < 2 * n; i++)
    heights->metres[i] = (float)levels[i % n];

  g_autofree char *map = dup_map(heights, setup.map ? setup.map : "");

  setup.map = map;
  return table_new_begun(&setup);
}

static gboolean
sees(const double *levels, const char *shapes, double from, double to)
{
  g_autoptr(Table) t = table_on(levels, (Setup){.map = shapes});
  StPoint a = {from, 100}, b = {to, 100};
  gboolean clear = st_sight_is_clear(t->ground, a, b, 0);

  g_assert_cmpint(st_sight_is_clear(t->ground, b, a, 0), ==, clear);
  g_assert_cmpint(!st_sight_obstacle(t->ground, a, b).feature, ==, clear);
  return clear;
}

static void
test_a_crest(void)
{
  g_assert_true(sees(GROUND(300, 302, 300), NULL, 0, 200));
  g_assert_false(sees(GROUND(300, 302.1, 300), NULL, 0, 200));
  g_assert_true(sees(GROUND(300, 330, 360), NULL, 0, 200));
  g_assert_true(sees(GROUND(-20, -50, -20), NULL, 0, 200));
}

/* The line is at 322 m. A wood is 15 m high. */
static void
test_a_wood_in_a_valley(void)
{
  const char *wood = BELT("woods", "200", "300", "");

  g_assert_true(sees(GROUND(320, 310, 306, 306, 310, 320), wood, 0, 500));
  g_assert_false(sees(GROUND(320, 310, 306, 308, 310, 320), wood, 0, 500));
  /* The ground is highest in the middle of the wood. */
  g_assert_false(
      sees(GROUND(320, 300, 308, 300, 300, 320), BELT("woods", "100", "300", ""), 0, 500));
}

static void
test_drawn_hills_add(void)
{
  const char *middle = BELT("hill", "190", "210", "height='10'");
  const char *west = BELT("hill", "0", "20", "height='10'");
  const char *all = BELT("hill", "0", "500", "height='10'");
  g_autoptr(Table) t = table_on(GROUND(300, 320, 340), (Setup){.map = west});

  g_assert_cmpfloat_with_epsilon(st_ground_level(t->ground, (StPoint){10, 50}), 312, 1e-4);
  g_assert_true(sees(GROUND(320, 310, 310, 310, 320), middle, 0, 400));
  g_assert_false(sees(GROUND(320, 313, 313, 313, 320), middle, 0, 400));
  /* From 312 m to 302 m, the line is at 307 m over the crest. */
  g_assert_true(sees(GROUND(300, 306, 300), west, 0, 200));
  g_assert_false(sees(GROUND(300, 308, 300), west, 0, 200));
  g_assert_true(sees(GROUND(300, 301, 300), all, 0, 200));
  g_assert_false(sees(GROUND(300, 303, 300), all, 0, 200));
}

static void
test_a_sunken_lane(void)
{
  const char *along = "<line terrain='track' points='0,100 900,100' height='-3'/>";
  const char *across = "<line terrain='track' points='100,0 100,900' height='-3'/>";

  g_assert_true(sees(GROUND(300, 301, 300), along, 0, 200));
  g_assert_false(sees(GROUND(300, 303, 300), along, 0, 200));
  g_assert_false(sees(GROUND(300, 300), across, 100, 400));
}

static void
test_the_reason(void)
{
  g_autoptr(Table) t = table_on(GROUND(300, 305, 300),
                                (Setup){.us = RIFLE("a", "0,100"), .de = RIFLE("b", "200,100")});

  table_refuse(t, FIRE("a", "b"), ST_RULE_SIGHT, "In the way: Rising ground.");
}

static double
height_over(const double *levels, Setup setup)
{
  g_autoptr(Table) t = table_on(levels, setup);

  return st_ground_height_over(t->ground, (StPoint){0, 100}, 1, (StPoint){100, 100}, 1);
}

static void
test_high_ground(void)
{
  g_assert_cmpfloat(height_over(GROUND(305, 300), (Setup){0}), ==, 5);
  g_assert_cmpfloat(height_over(GROUND(300, 312), (Setup){0}), ==, -12);
  g_assert_cmpfloat(height_over(GROUND(304, 300), (Setup){0}), ==, 0);
  g_assert_cmpfloat(height_over(GROUND(304, 300), (Setup){.changes = "<ground least-rise='1'/>"}),
                    ==, 4);
  g_assert_cmpfloat(
      height_over(GROUND(300, 303), (Setup){.map = BELT("hill", "0", "20", "height='2'")}), ==, 2);
}

static int
shift_of_a_shot(const double *levels)
{
  g_autoptr(Table) t =
      table_on(levels, (Setup){.us = RIFLE("a", "0,100"), .de = RIFLE("b", "100,100")});

  return table_play(t, FIRE("a", "b"), "6 6")->shift;
}

static void
test_firing_downhill(void)
{
  g_assert_cmpint(shift_of_a_shot(GROUND(302, 300)), ==, 0);
  g_assert_cmpint(shift_of_a_shot(GROUND(310, 300)), ==, 1);
}

static double
cost_of(const double *levels, const char *changes, double from, double to)
{
  g_autoptr(Table) t = table_on(levels, (Setup){.changes = changes});

  return st_going(t->ground, (StPoint){from, 100}, (StPath){&(StPoint){to, 100}, 1}, FALSE).across;
}

static void
test_climbing(void)
{
  g_assert_cmpfloat_with_epsilon(cost_of(GROUND(300, 310), NULL, 0, 100), 180, 1e-6);
  g_assert_cmpfloat_with_epsilon(cost_of(GROUND(300, 310), NULL, 100, 0), 100, 1e-6);
  g_assert_cmpfloat_with_epsilon(cost_of(GROUND(300, 310, 300), NULL, 0, 200), 280, 1e-6);
  g_assert_cmpfloat_with_epsilon(cost_of(GROUND(300, 310, 300), NULL, 30, 190), 160 + 56, 1e-6);
  g_assert_cmpfloat_with_epsilon(cost_of(GROUND(300, 310), "<ground climb-cost='0'/>", 0, 100), 100,
                                 1e-6);
}

/* The skyline is only a short cut. */
static void
test_a_viewpoint_agrees_with_single_lines(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(21);
  g_autoptr(StHeights) heights = st_heights_new(31, 31, 50);

  for (int i = 0; i < 31 * 31; i++)
    heights->metres[i] = (float)g_rand_double_range(dice, 0, 6);

  g_autofree char *map =
      dup_map(heights, BELT("hill", "200", "300", "height='4'") BELT("hedge", "900", "905", ""));
  g_autoptr(Table) t = table_new(SETUP(.map = map));
  int n_seen = 0;

  for (int i = 0; i < 8; i++) {
    StEye eye = {{i * 125, i % 2 ? 1500 : g_rand_double_range(dice, 0, 1500)}, i};
    double xs[31], ys[16];
    guint8 seen[G_N_ELEMENTS(xs)];

    /* Some lie on the grid's lines, edges and diagonals. */
    for (guint j = 0; j < G_N_ELEMENTS(xs); j++)
      xs[j] = j * 50;
    for (guint j = 0; j < G_N_ELEMENTS(ys); j++)
      ys[j] = j * 100 - (j % 3 ? g_rand_double_range(dice, 0, 100) : 0);

    StViewpoint *viewpoint =
        st_viewpoint_new(t->ground, eye, (StTargets){xs, ys, G_N_ELEMENTS(xs), G_N_ELEMENTS(ys)});

    for (guint row = 0; row < G_N_ELEMENTS(ys); row++) {
      st_viewpoint_look(viewpoint, row, seen);
      for (guint j = 0; j < G_N_ELEMENTS(xs); j++) {
        g_assert_cmpint(seen[j], ==, st_eyes_meet(t->ground, eye, (StEye){{xs[j], ys[row]}, 0}, 0));
        n_seen += seen[j];
      }
    }
    st_viewpoint_free(viewpoint);
  }
  g_assert_cmpint(n_seen, >, 400);
  g_assert_cmpint(n_seen, <, 3600);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/relief/a-crest", test_a_crest);
  g_test_add_func("/relief/a-wood-in-a-valley", test_a_wood_in_a_valley);
  g_test_add_func("/relief/drawn-hills-add", test_drawn_hills_add);
  g_test_add_func("/relief/a-sunken-lane", test_a_sunken_lane);
  g_test_add_func("/relief/the-reason", test_the_reason);
  g_test_add_func("/relief/high-ground", test_high_ground);
  g_test_add_func("/relief/firing-downhill", test_firing_downhill);
  g_test_add_func("/relief/climbing", test_climbing);
  g_test_add_func("/relief/viewpoint", test_a_viewpoint_agrees_with_single_lines);
  return g_test_run();
}
