#include "draw/lettering.h"

static const StRect table = {0, 0, 1000, 1000};

static void
test_a_clear_name_stays(void)
{
  g_auto(StLabelSpace) space = st_label_space_new(table);

  st_label_space_take(&space, (StRect){100, 130, 126, 156});

  StRect box = st_label_space_dodge(&space, (StRect){100, 100, 200, 120}, table);

  g_assert_cmpfloat(box.x0, ==, 100);
  g_assert_cmpfloat(box.y0, ==, 100);
}

static void
test_a_covered_name_takes_the_shortest_way_out(void)
{
  const StRect counter = {140, 112, 166, 138};
  g_auto(StLabelSpace) space = st_label_space_new(table);

  st_label_space_take(&space, counter);

  StRect box = st_label_space_dodge(&space, (StRect){100, 100, 200, 120}, table);

  g_assert_false(st_rect_overlaps(box, counter));
  g_assert_cmpfloat(box.x0, ==, 100);
  g_assert_cmpfloat(box.y0, ==, 90);
}

static void
test_a_name_stays_on_the_table(void)
{
  const StRect counter = {140, 12, 166, 38};
  g_auto(StLabelSpace) space = st_label_space_new(table);

  st_label_space_take(&space, counter);

  StRect box = st_label_space_dodge(&space, (StRect){100, 0, 200, 20}, table);

  g_assert_false(st_rect_overlaps(box, counter));
  g_assert_cmpfloat(box.y0, >=, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lettering/a-clear-name-stays", test_a_clear_name_stays);
  g_test_add_func("/lettering/shortest-way-out", test_a_covered_name_takes_the_shortest_way_out);
  g_test_add_func("/lettering/stays-on-the-table", test_a_name_stays_on_the_table);
  return g_test_run();
}
