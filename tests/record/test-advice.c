/* The order that the expert suggests to a person. */
#include "rules/step-kinds.h"
#include "support/desk.h"

#define LAST_TURN "first='us' turns='1'"
#define WELL "<objective id='well' name='The well' at='300,100' radius='30' value='3'/>"
#define ABLE UNIT("a", "rifle", "name='Able' at='150,100'")
#define FAR RIFLE("far", "1400,1400")

static StAdvice *
dup_advice(const Desk *desk)
{
  g_autoptr(StOpponents) opponents = st_opponents_new(desk->game, (StTempers){0}, 1);

  return st_opponents_dup_advice(opponents, &desk->recorder->due);
}

static void
test_takes_an_empty_objective(void)
{
  g_auto(Desk) desk = desk_new(SETUP(.scenario_attributes = LAST_TURN, .objectives = WELL,
                                     .us = ABLE, .changes = "<turn-limits moves='1'/>", .de = FAR),
                               "entry='rolled'");
  g_autoptr(StAdvice) advice = dup_advice(&desk);

  g_assert_cmpstr(advice->reasons, ==,
                  "It occupies The well. No enemy that you know of has a shot at it there.");
  /* Nobody can take it back. */
  assert_has_words(advice->trials, "your side won 200 of 200 games");
  st_recorder_give(desk.recorder, st_advice_dup_order(advice, TRUE));
  g_assert_true(st_step_kind(desk_store(&desk)) == &st_move_step);
  g_assert_cmpfloat(
      st_distance(st_battle_find(desk.recorder->battle, ID("a"))->at, (StPoint){300, 100}), <=, 30);
}

#define SIEGE                                                                                      \
  .scenario_attributes = LAST_TURN, .objectives = WELL, .us = ABLE,                                \
  .changes = "<unit-type id='rifle' move='0m'/>"

static void
test_tells_nothing_of_a_flag(void)
{
  g_auto(Desk) real =
      desk_new(SETUP(SIEGE, .de = HIP("secret", "1", "300,100", UNIT("x", "leader", "")) FAR),
               "entry='rolled'");
  g_auto(Desk) fake = desk_new(SETUP(SIEGE, .de = FAKE("dummy", "300,100") FAR), "entry='rolled'");
  g_autoptr(StAdvice) first = dup_advice(&real), second = dup_advice(&fake);
  g_autoptr(StStep) shot = st_advice_dup_order(first, FALSE);
  g_autoptr(StStep) twin = st_advice_dup_order(second, FALSE);
  g_autoptr(StStep) umpires = st_advice_dup_order(first, TRUE);

  assert_has_words(first->reasons, "stands in The well");
  g_assert_cmpstr(first->reasons, ==, second->reasons);
  g_assert_cmpstr(first->trials, ==, second->trials);
  g_assert_cmpint(st_node_compare(shot, twin), ==, 0);
  g_assert_cmpstr(umpires->target, ==, "secret");
  st_recorder_set_viewer(real.recorder, ID("us"));
  g_assert_true(st_recorder_allows(real.recorder, shot, NULL));
}

static void
test_may_be_to_do_nothing(void)
{
  g_auto(Desk) desk = desk_new(SETUP(SIEGE, .de = FAR), "entry='rolled'");
  g_autoptr(StAdvice) advice = dup_advice(&desk);

  g_assert_null(st_advice_dup_order(advice, TRUE));
  assert_has_words(advice->reasons, "Nothing that you can do now");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/advice/takes-an-empty-objective", test_takes_an_empty_objective);
  g_test_add_func("/advice/tells-nothing-of-a-flag", test_tells_nothing_of_a_flag);
  g_test_add_func("/advice/may-be-to-do-nothing", test_may_be_to_do_nothing);
  return g_test_run();
}
