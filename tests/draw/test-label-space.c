#include "draw/label-space.h"

static const StRect counter = {90, 90, 110, 110}, neighbour = {115, 90, 135, 110};

/* Only the corners below the counter are free, and the right one is tried first. */
static StRect
place_in_a_corner(void (*take)(StLabelSpace *space, StRect box))
{
  g_auto(StLabelSpace) space = st_label_space_new((StRect){0, 0, 200, 200});
  StRect box = {0};

  take(&space, counter);
  take(&space, neighbour);
  st_label_space_take(&space, (StRect){0, 0, 200, 110});
  st_label_space_take(&space, (StRect){90, 110, 110, 200});
  g_assert_true(st_label_space_place(&space, counter, (StPoint){30, 10}, 1, FALSE, &box));
  return box;
}

static void
test_a_name_does_not_stand_under_the_next_counter(void)
{
  g_assert_cmpfloat(place_in_a_corner(st_label_space_take).x0, ==, counter.x1);
  g_assert_cmpfloat(place_in_a_corner(st_label_space_take_counter).x1, ==, counter.x0);
}

static void
test_a_name_between_counters_gets_a_leader(void)
{
  g_auto(StLabelSpace) space = st_label_space_new((StRect){0, 0, 400, 400});
  const StRect own = {190, 190, 210, 210};
  StPoint leader[2];
  StRect box;

  st_label_space_take_counter(&space, own);
  for (int way = -1; way <= 1; way += 2) {
    st_label_space_take_counter(&space, st_rect_around((StPoint){200, 200 + way * 32}, 10));
    st_label_space_take_counter(&space, st_rect_around((StPoint){200 + way * 52, 200}, 10));
  }
  g_assert_true(
      st_label_space_place_name(&space, own, space.counters, (StPoint){30, 10}, &box, leader));
  g_assert_true(st_rect_contains(box, leader[0]) && st_rect_contains(own, leader[1]));
  g_assert_true(st_label_space_place_name(&space, (StRect){50, 50, 70, 70}, space.counters,
                                          (StPoint){30, 10}, &box, leader));
  g_assert_false(st_point_is_set(leader[0]));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/label-space/next-counter", test_a_name_does_not_stand_under_the_next_counter);
  g_test_add_func("/label-space/leader", test_a_name_between_counters_gets_a_leader);
  return g_test_run();
}
