#include "rules/sequence.h"
#include "rules/step-kinds.h"
#include "support/table.h"

#define ROLL "<leader-roll side='us'/>"

static Table *
new_table(const char *us, const char *changes)
{
  Table *t = table_new(
      SETUP(.rules = "leader-roll", .changes = changes, .us = us, .de = RIFLE("x", "900,900")));

  table_play(t, "<turn number='1'/>", "");
  return t;
}

static gboolean
goes_on(const char *us, const char *face)
{
  g_autoptr(Table) t = new_table(us, NULL);

  table_play(t, MOVE("l", "10,0"), "");
  return table_play(t, ROLL, face)->success;
}

static void
test_first_action_is_free(void)
{
  g_autoptr(Table) t = new_table(UNIT("l", "leader", "at='0,0'") RIFLE("a", "100,100"), NULL);

  table_refuse(t, ROLL, ST_RULE_COMMAND, "needs no leader roll");
  table_play(t, MOVE("a", "110,100"), "");
  table_refuse(t, MOVE("l", "10,0"), ST_RULE_COMMAND, "successful leader roll");
  table_play(t, ROLL, "4");
  table_play(t, MOVE("l", "10,0"), "");
  table_play(t, ROLL, "5");
  table_refuse(t, MOVE("a", "120,100"), ST_RULE_SEQUENCE, "play is with Germans");
  table_play(t, MOVE("x", "890,900"), "");
}

static void
test_six_always_fails(void)
{
  g_assert_true(goes_on(UNIT("l", "leader", "at='0,0' quality='6'"), "5"));
  g_assert_false(goes_on(UNIT("l", "leader", "at='0,0' quality='6'"), "6"));
}

static void
test_no_leader(void)
{
  g_assert_true(goes_on(RIFLE("l", "0,0"), "2"));
  g_assert_false(goes_on(RIFLE("l", "0,0"), "3"));
}

/* The length of a run is geometric: 1 / (1 - p). */
static void
test_three_actions_on_average(void)
{
  int failures = 0;

  for (const char *const *face = ST_WORDS("1", "2", "3", "4", "5", "6"); *face; face++)
    failures += !goes_on(UNIT("l", "leader", "at='0,0'"), *face);
  g_assert_cmpfloat(6.0 / failures, ==, 3);
}

static void
assert_next_turn_due(const Table *t)
{
  g_autoptr(StStep) due = st_battle_due(t->battle, 0).order;

  g_assert_nonnull(due);
  g_assert_true(st_step_kind(due) == &st_turn_step);
  g_assert_cmpint(due->turn, ==, 2);
}

static void
test_turn_ends_when_both_pass(void)
{
  g_autoptr(Table) t = new_table(RIFLE("a", "0,0"), NULL);

  table_play(t, "<pass side='us'/>", "");
  g_assert_cmpint(st_battle_due(t->battle, 0).kind, ==, ST_DUE_ORDERS);
  table_play(t, "<pass side='de'/>", "");
  assert_next_turn_due(t);
}

static void
test_turn_ends_when_nobody_may_act(void)
{
  g_autoptr(Table) t = new_table(RIFLE("a", "0,0"), "<turn-limits moves='1' attacks='0'/>");

  table_play(t, MOVE("a", "10,0"), "");
  table_play(t, "<pass side='us'/>", "");
  table_play(t, MOVE("x", "890,900"), "");
  assert_next_turn_due(t);
}

static void
test_fake_that_has_moved_is_asked_like_a_hip(void)
{
  g_autoptr(Table) t =
      new_table(FAKE("f", "0,0") UNIT("a", "rifle", "arrives='2'"), "<turn-limits moves='1'/>");

  table_play(t, MOVE("f", "10,0"), "");

  g_autoptr(StStep) due = st_battle_due(t->battle, 0).order;

  g_assert_true(st_step_kind(due) == &st_leader_roll_step);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/leader-roll/first-action-is-free", test_first_action_is_free);
  g_test_add_func("/leader-roll/six-always-fails", test_six_always_fails);
  g_test_add_func("/leader-roll/no-leader", test_no_leader);
  g_test_add_func("/leader-roll/three-actions-on-average", test_three_actions_on_average);
  g_test_add_func("/leader-roll/turn-ends-when-both-pass", test_turn_ends_when_both_pass);
  g_test_add_func("/leader-roll/turn-ends-when-nobody-may-act", test_turn_ends_when_nobody_may_act);
  g_test_add_func("/leader-roll/fake-is-asked-like-a-hip",
                  test_fake_that_has_moved_is_asked_like_a_hip);
  return g_test_run();
}
