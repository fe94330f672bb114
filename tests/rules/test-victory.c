#include "rules/sequence.h"
#include "rules/step-kinds.h"
#include "support/table.h"

#define OBJECTIVES                                                                                 \
  .objectives = "<objective id='mill' at='100,100' value='2'/><objective id='bridge' "             \
                "at='900,900'/>"

static void
assert_result(Table *t, int us, int de, const char *winner)
{
  table_end(t, us, de, winner);
  g_assert_cmpint(st_battle_due(t->battle, 0).kind, ==, ST_DUE_NOTHING);
  table_refuse(t, "<turn number='2' side='us'/>", ST_RULE_SEQUENCE, "already over");
}

static void
test_objectives_and_losses(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(OBJECTIVES, .us = RIFLE("a", "150,100") UNIT("b", "tank", "at='0,0'"),
                            .de = RIFLE("x", "900,900")));

  table_set(t, "b", ST_ELIMINATED, 0);
  assert_result(t, 3 * 2, 3 * 1 + 4, "de");
}

static void
test_contested_or_out_of_reach(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(OBJECTIVES, .us = RIFLE("a", "100,100") FAKE("f", "900,900"),
                            .de = RIFLE("x", "110,100") RIFLE("y", "950.1,900")));

  assert_result(t, 0, 0, NULL);
}

static void
test_routed_units_hold_nothing(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(OBJECTIVES, .us = RIFLE("a", "100,100"), .de = RIFLE("x", "110,100")));

  table_set(t, "x", ST_ROUTED, 9);
  assert_result(t, 6, 0, "us");
}

static void
test_margin(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(OBJECTIVES, .changes = "<victory margin='4'/>",
                            .us = RIFLE("a", "100,100"), .de = RIFLE("x", "900,900")));

  assert_result(t, 6, 3, NULL);
}

static void
test_last_side_has_the_field(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(OBJECTIVES, .us = RIFLE("a", "500,500"), .de = RIFLE("x", "900,900") FAKE("f", "9,9")));

  table_set(t, "x", ST_ELIMINATED, 0);

  g_autoptr(StStep) due = st_battle_due(t->battle, 0).order;

  g_assert_true(st_step_kind(due) == &st_end_step);
  assert_result(t, 3 * 3 + 2, 0, "us");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/victory/objectives-and-losses", test_objectives_and_losses);
  g_test_add_func("/victory/contested-or-out-of-reach", test_contested_or_out_of_reach);
  g_test_add_func("/victory/routed-units-hold-nothing", test_routed_units_hold_nothing);
  g_test_add_func("/victory/margin", test_margin);
  g_test_add_func("/victory/last-side-has-the-field", test_last_side_has_the_field);
  return g_test_run();
}
