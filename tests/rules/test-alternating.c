#include "rules/sequence.h"
#include "rules/step-kinds.h"
#include "support/table.h"

#define FORCES .rules = "morschauser", .us = RIFLE("a", "100,100"), .de = RIFLE("x", "400,100")

static void
test_higher_die_starts(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES, .scenario_attributes = ""));

  g_assert_cmpstr(table_play(t, "<initiative/>", "3 3 2 5")->side, ==, "de");
  table_refuse(t, "<initiative/>", ST_RULE_SEQUENCE, "already with Germans");

  g_autoptr(StStep) due = st_battle_due(t->battle, 0).order;

  g_assert_true(st_step_kind(due) == &st_turn_step);
  g_assert_cmpstr(due->side, ==, "de");
}

static void
test_typed_initiative_needs_no_winner(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES, .scenario_attributes = ""));

  table_record(t, "<initiative dice='2 5'/>");
  g_assert_cmpstr(st_sequence_first_side(t->battle)->id, ==, "de");
}

static void
test_one_move_and_one_attack(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(FORCES));

  table_refuse(t, "<command side='us'/>", ST_RULE_SEQUENCE, "no “command” step");
  table_play(t, MOVE("a", "110,100"), "");
  table_refuse(t, FIRE("x", "a"), ST_RULE_SEQUENCE, "play is with Americans");
  table_refuse(t, MOVE("a", "120,100"), ST_RULE_MOVEMENT, "only 1 move");
  table_play(t, FIRE("a", "x"), "1");
  table_refuse(t, FIRE("a", "x"), ST_RULE_FIRE, "only 1 attack");
  table_begin(t, 1, "de");
  table_begin(t, 2, "us");
  table_play(t, MOVE("a", "120,100"), "");
}

static void
test_order_of_turns(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(FORCES, .scenario_attributes = "first='us' turns='2'"));

  table_refuse(t, "<turn number='1' side='us'/>", ST_RULE_SEQUENCE, "already been played");
  table_refuse(t, "<turn number='2'/>", ST_RULE_SEQUENCE, "names none");
  table_begin(t, 2, "de");
  table_refuse(t, "<turn number='2' side='us'/>", ST_RULE_SEQUENCE, "should come before");
  table_refuse(t, "<turn number='1' side='us'/>", ST_RULE_SEQUENCE, "cannot follow");
  table_refuse(t, "<turn number='3' side='us'/>", ST_RULE_SEQUENCE, "end after turn 2");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/alternating/higher-die-starts", test_higher_die_starts);
  g_test_add_func("/alternating/typed-initiative-needs-no-winner",
                  test_typed_initiative_needs_no_winner);
  g_test_add_func("/alternating/one-move-and-one-attack", test_one_move_and_one_attack);
  g_test_add_func("/alternating/order-of-turns", test_order_of_turns);
  return g_test_run();
}
