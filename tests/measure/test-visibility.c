#include "measure/visibility.h"
#include "support/table.h"

static StVisibility *
look_from(const Table *t, StPoint eye)
{
  StVisibility *view =
      st_visibility_new(t->ground, NULL, (StEye){eye, 0}, (StRect){0, 0, 1500, 1500}, 150);

  g_assert_cmpuint(view->rows_done, ==, 0);
  while (!st_visibility_is_done(view))
    st_visibility_advance(view);
  return view;
}

static void
test_open_ground(void)
{
  g_autoptr(Table) t = table_new(SETUP(.map = ""));
  g_autoptr(StVisibility) view = look_from(t, (StPoint){5, 5});

  g_assert_cmpfloat(st_visibility_share(view), ==, 1);
}

/* The shadow widens from 200 m at x 500 to 600 m at x 1500, which is 400,000 of 2,250,000 m². */
static void
test_shadow_of_a_building(void)
{
  g_autoptr(Table) t = table_new(
      SETUP(.map = "<area terrain='building' points='500,400 504,400 504,600 500,600'/>"));
  g_autoptr(StVisibility) view = look_from(t, (StPoint){0, 500});

  g_assert_cmpfloat_with_epsilon(st_visibility_share(view), 1 - 400.0 / 2250, 0.002);
  g_assert_cmpint(st_visibility_row(view, 68)[100], ==, 0);
  g_assert_cmpint(st_visibility_row(view, 72)[100], ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/visibility/open-ground", test_open_ground);
  g_test_add_func("/visibility/shadow-of-a-building", test_shadow_of_a_building);
  return g_test_run();
}
