#include "draw/motion.h"
#include "support/fixture.h"

static StCounter
counter_at(StReplay *replay, guint step, double progress, const char *id)
{
  st_replay_seek(replay, step);

  g_autoptr(StPosition) position = st_motion_position_new(replay, progress);

  return *st_position_find(position, ID(id));
}

static void
test_a_counter_glides_along_its_path(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(StReplay) replay = st_replay_new(game);
  /* Alpha goes 80 m east and then 100.5 m on, so half way it is 10.2 m into the second leg. */
  StPoint half_way = counter_at(replay, 3, 0.5, "us-1").at;

  g_assert_cmpfloat(st_distance(half_way, (StPoint){410.2, 699}), <, 0.1);
  g_assert_true(st_point_equal(counter_at(replay, 3, 0, "us-1").at, (StPoint){320, 700}));
  g_assert_true(st_point_equal(counter_at(replay, 3, 1, "us-1").at, (StPoint){500, 690}));
  g_assert_cmpfloat_with_epsilon(counter_at(replay, 6, 0.5, "us-h3").at.x, 240, 0.01);
  g_assert_false(counter_at(replay, 6, 0.5, "us-h3").typed);
}

static void
test_nobody_falls_before_the_shell_has_burst(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(StReplay) replay = st_replay_new(game);

  g_assert_cmpint(counter_at(replay, 22, 0.9, "de-mg").status, ==, ST_FRESH);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/motion/glide", test_a_counter_glides_along_its_path);
  g_test_add_func("/motion/shell", test_nobody_falls_before_the_shell_has_burst);
  return g_test_run();
}
