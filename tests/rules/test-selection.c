#include "support/table.h"

#define GUNNERS(id, more)                                                                          \
  "<unit id='" id "' type='rifle' " more "><weapon type='machine-gun'/></unit>"
#define STACK(more) GUNNERS("x", more) GUNNERS("y", more) UNIT("l", "leader", more)

static Table *
fire_into(const char *de, const char *order, const char *faces)
{
  Table *t = table_new_begun(SETUP(.us = RIFLE("a", "100,100"), .de = de));

  table_play(t, order, faces);
  return t;
}

static guint
selection_dice(const Table *t)
{
  return ((const StSelect *)st_node_child(t->document->game->node.last, &st_select_element))
      ->dice.n;
}

static void
test_open_stack_takes_a_die_for_each_unit(void)
{
  g_autoptr(Table) t = fire_into(STACK("at='300,100'"), FIRE("a", "x"), "3 4  2 5 5");

  g_assert_cmpuint(selection_dice(t), ==, 3);
  assert_unit(t, "x", ST_FRESH, 0);
  assert_unit(t, "y", ST_FRESH, 2);
  assert_unit(t, "l", ST_FRESH, 2);
}

static void
test_concealed_stack_takes_a_die_for_each_counter(void)
{
  g_autoptr(Table) t =
      fire_into(HIP("h", "1", "300,100", STACK("")), FIRE("a", "h"), "3 4  1 2 3 6 5");

  g_assert_cmpuint(selection_dice(t), ==, 5);
  assert_hidden(t, "x");
  assert_open(t, "y");
  assert_hidden(t, "l");
  assert_unit(t, "y", ST_FRESH, 2);
}

static void
test_loose_weapons_and_dummies_are_passed_over(void)
{
  g_autoptr(Table) t =
      fire_into(HIP("h", "1", "300,100",
                    "<weapon type='mortar'/>" UNIT("x", "rifle", "") UNIT("y", "rifle", ""))
                    FAKE("above", "300,100") FAKE("tied", "300,100") FAKE("below", "300,100"),
                FIRE("a", "h"), "3 4  6 2 4 5 4 3");

  assert_hidden(t, "x");
  assert_open(t, "y");
  g_assert_true(table_counter(t, "above")->gone);
  g_assert_true(table_counter(t, "tied")->gone);
  g_assert_false(table_counter(t, "below")->gone);
}

static void
test_stack_of_dummies_vanishes(void)
{
  g_autoptr(Table) t =
      fire_into(FAKE("f", "300,100") FAKE("g", "300,100"), FIRE("a", "f"), "3 4  6 1");

  g_assert_true(table_counter(t, "f")->gone);
  g_assert_true(table_counter(t, "g")->gone);
}

static void
test_stack_is_two_centimetres(void)
{
  g_autoptr(Table) t =
      fire_into(RIFLE("x", "300,100") RIFLE("in", "320,100") RIFLE("out", "300,120.1"),
                FIRE("a", "x"), "3 4  1 2");

  g_assert_cmpuint(selection_dice(t), ==, 2);
  assert_unit(t, "in", ST_FRESH, 2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/selection/open-stack-takes-a-die-for-each-unit",
                  test_open_stack_takes_a_die_for_each_unit);
  g_test_add_func("/selection/concealed-stack-takes-a-die-for-each-counter",
                  test_concealed_stack_takes_a_die_for_each_counter);
  g_test_add_func("/selection/loose-weapons-and-dummies-are-passed-over",
                  test_loose_weapons_and_dummies_are_passed_over);
  g_test_add_func("/selection/stack-of-dummies-vanishes", test_stack_of_dummies_vanishes);
  g_test_add_func("/selection/stack-is-two-centimetres", test_stack_is_two_centimetres);
  return g_test_run();
}
