#include "referee/referee.h"
#include "rules/sequence.h"
#include "rules/step-kinds.h"
#include "support/table.h"
#include "words/goal-words.h"

#define MILL .objectives = "<objective id='mill' name='Mill' at='100,100' value='0'/>"
#define GOAL(attributes) "<goal " attributes "/>"
#define KILL(unit) "<action name='Loss'><condition unit='" unit "' status='eliminated'/></action>"

static StGoalProgress
progress_of(const Table *t, int index)
{
  const StGoal *goal = st_goal_first(t->battle->scenario);

  while (index-- > 0)
    goal = st_goal_next(goal);
  return st_goal_progress(t->battle->position, t->battle->rules, goal);
}

/* The next step that nobody has a choice about. */
static const StStepKind *
kind_due(const Table *t)
{
  for (guint declined = 0;; declined++) {
    g_autoptr(StStep) order = st_battle_due(t->battle, declined).order;

    if (order)
      return st_step_kind(order);
  }
}

static void
test_holding_wins_when_its_turn_ends(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(MILL,
                            .us = GOAL("kind='hold' objective='mill' turn='2' wins='true'")
                                RIFLE("a", "100,100") RIFLE("b", "0,0"),
                            .de = RIFLE("x", "900,900")));

  table_record(t, KILL("b"));
  table_begin(t, 1, "de");
  g_assert_true(kind_due(t) == &st_turn_step);
  table_begin(t, 2, "us");
  g_assert_true(kind_due(t) == &st_turn_step);
  table_begin(t, 2, "de");
  g_assert_cmpint(progress_of(t, 0).state, ==, ST_GOAL_OPEN);
  g_assert_true(kind_due(t) == &st_end_step);
  table_refuse(t, "<turn number='3' side='us'/>", ST_RULE_VICTORY, "at the end of turn 2");
  table_end(t, 0, 2, "us");
  g_assert_cmpint(progress_of(t, 0).state, ==, ST_GOAL_MET);
}

static void
test_holding_is_settled_for_good(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(
      MILL,
      .us = GOAL("kind='hold' objective='mill' turn='1' value='5'")
          GOAL("kind='hold' objective='mill' from='1' turn='3' value='7'")
              GOAL("kind='hold' objective='mill' turn='3' value='11'")
                  GOAL("kind='hold' objective='mill' turn='9' value='13'") RIFLE("a", "100,100"),
      .de = RIFLE("x", "900,900")));

  table_begin(t, 2, "us");
  table_record(t, MOVE("x", "110,100"));
  table_begin(t, 3, "us");
  g_assert_cmpint(progress_of(t, 0).state, ==, ST_GOAL_MET);
  g_assert_cmpint(progress_of(t, 1).state, ==, ST_GOAL_FAILED);
  g_assert_cmpint(progress_of(t, 2).done, ==, 0);
  table_record(t, MOVE("x", "900,900"));
  table_end(t, 5 + 11, 0, "us");
}

static void
test_exits_count_by_edge_and_name(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = GOAL("kind='exit' edge='east' count='2' wins='true'")
                GOAL("kind='exit' units='c' value='3'") GOAL("kind='exit' edge='east' units='a'")
                    RIFLE("a", "700,10") RIFLE("b", "1490,700") RIFLE("c", "1490,20"),
            .de = RIFLE("x", "900,900")));

  table_play(t, "<exit counter='a'/>", "");
  table_play(t, "<exit counter='b'/>", "");
  g_assert_cmpint(progress_of(t, 0).done, ==, 1);
  g_assert_cmpint(progress_of(t, 1).done, ==, 0);
  g_assert_cmpint(progress_of(t, 2).state, ==, ST_GOAL_FAILED);
  table_play(t, "<exit counter='c'/>", "");
  g_assert_true(kind_due(t) == &st_end_step);
  table_end(t, 3, 0, "us");
}

static void
test_a_routed_unit_does_not_exit(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = GOAL("kind='exit'") RIFLE("a", "700,10"), .de = RIFLE("x", "900,900")));

  table_set(t, "a", ST_ROUTED, 9);
  table_refuse(t, "<exit counter='a'/>", ST_RULE_MORALE, "routed");
}

static void
test_destroying_in_time(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = GOAL("kind='destroy' units='x y' count='1' turn='1' value='10'")
                GOAL("kind='destroy' units='x y' turn='1' value='20'")
                    GOAL("kind='destroy' count='2' value='40'") RIFLE("a", "0,0"),
            .de = RIFLE("x", "900,900") RIFLE("y", "900,800") RIFLE("z", "900,700")));

  table_record(t, KILL("x"));
  table_begin(t, 2, "us");
  table_record(t, KILL("y"));
  table_end(t, 10 + 40 + 2 * 2, 0, "us");
}

/* Of five units that fight on the table, half is three. */
static void
test_breaking_the_enemy(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = GOAL("kind='break' wins='true'") RIFLE("a", "0,0"),
            .de = RIFLE("v", "900,900") RIFLE("w", "900,800") RIFLE("x", "900,700") HIP(
                "h", "1", "9,900", UNIT("y", "rifle", "")) UNIT("z", "rifle", "arrives='5'")
                UNIT("g", "battery", "arrives='2'") UNIT("h2", "battery", "") FAKE("f", "9,800")));

  table_record(t, KILL("v") KILL("w"));
  g_assert_cmpint(progress_of(t, 0).needed, ==, 3);
  g_assert_true(kind_due(t) == &st_turn_step);
  table_record(t, KILL("x"));
  table_refuse(t, MOVE("a", "10,10"), ST_RULE_VICTORY, "Eliminate 50% of the enemy’s units");
}

/* A passenger is off the map, but is one of the force, and leaves with its carrier. */
static void
test_passengers_count(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = GOAL("kind='exit' edge='east' count='2'")
                                UNIT("t", "truck", "at='1480,500'") RIFLE("a", "1470,500"),
                            .de = GOAL("kind='break' percent='100'") RIFLE("x", "100,900")));

  table_play(t, "<mount unit='a' carrier='t'/>", "");
  g_assert_cmpint(progress_of(t, 1).needed, ==, 2);
  table_play(t, "<exit counter='t'/>", "");
  g_assert_cmpint(progress_of(t, 0).state, ==, ST_GOAL_MET);
}

static void
test_the_first_win_stands(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(MILL, .us = GOAL("kind='hold' objective='mill' wins='true'") RIFLE("a", "100,100"),
            .de = GOAL("kind='exit' wins='true'") RIFLE("x", "1495,900")));

  table_record(t, "<exit counter='x'/>");
  table_end(t, 0, 0, "de");
}

static void
test_points_decide_between_two_wins(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us =
                GOAL("kind='destroy' wins='true'") UNIT("a", "tank", "at='0,0'") RIFLE("b", "9,9"),
            .de = GOAL("kind='destroy' wins='true'") RIFLE("x", "900,900") RIFLE("y", "900,800")));

  table_record(t, "<melee attacker='a' defender='x'><condition unit='a' status='eliminated'/>"
                  "<condition unit='x' status='eliminated'/></melee>");
  table_end(t, 2, 4, "de");
}

static void
test_the_last_side_may_walk_off(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = GOAL("kind='exit' edge='east' value='10'")
                                                 GOAL("kind='exit' count='2' value='20'")
                                                     RIFLE("a", "100,100") RIFLE("b", "0,0"),
                                             .de = RIFLE("x", "900,900")));

  table_record(t, KILL("x") KILL("b"));
  table_end(t, 10 + 2, 2, "us");
}

#define VARYING(ruleset)                                                                           \
  SETUP(.rules = (ruleset),                                                                        \
        .scenario_attributes = "first='us' turns='1' extra-turns='2' extra-turn-on='5'",           \
        .us = RIFLE("a", "0,0"), .de = RIFLE("x", "900,900"))

static void
test_a_roll_lengthens_the_game(void)
{
  g_autoptr(Table) t = table_new_begun(VARYING(NULL));

  table_begin(t, 1, "de");
  g_assert_true(kind_due(t) == &st_extra_turn_step);
  table_refuse(t, "<turn number='2' side='us'/>", ST_RULE_SEQUENCE, "only on a roll of 5 or more");
  g_assert_true(table_play(t, "<extra-turn/>", "5")->success);
  table_refuse(t, MOVE("x", "900,890"), ST_RULE_SEQUENCE, "Turn 1 ended");
  table_refuse(t, "<extra-turn/>", ST_RULE_SEQUENCE, "Turn 1 ended");

  g_autoptr(StStep) next = st_battle_due(t->battle, 0).order;

  g_assert_cmpint(next->turn, ==, 2);
  g_assert_cmpstr(next->side, ==, "us");
  table_begin(t, 2, "de");
  g_assert_true(table_play(t, "<extra-turn/>", "6")->success);
  table_begin(t, 3, "de");
  g_assert_true(kind_due(t) == &st_end_step);
  table_refuse(t, "<extra-turn/>", ST_RULE_SEQUENCE, "no roll");
}

static void
test_a_roll_ends_the_game(void)
{
  g_autoptr(Table) t = table_new_begun(VARYING(NULL));

  table_begin(t, 1, "de");
  g_assert_false(table_play(t, "<extra-turn/>", "4")->success);
  g_assert_true(kind_due(t) == &st_end_step);
  table_refuse(t, "<turn number='2' side='us'/>", ST_RULE_SEQUENCE, "should end after turn 1");
}

static void
assert_one_finding(const Setup *setup, const char *steps, const char *words)
{
  g_autofree char *xml = setup_dup_game(setup, steps);
  g_autoptr(StDocument) game = fixture_parse(xml);
  g_autoptr(GArray) findings = st_referee_audit(game, game->rules, 0);

  g_assert_cmpuint(findings->len, ==, 1);
  assert_has_words(g_array_index(findings, StFinding, 0).message, words);
}

static void
test_the_referee(void)
{
  const Setup *setup = SETUP(.rules = "morschauser",
                             .us = GOAL("kind='exit' wins='true'") GOAL("kind='destroy' value='0'")
                                 RIFLE("a", "5,500") RIFLE("b", "500,500"),
                             .de = RIFLE("x", "900,900"));

#define LEAVING "<turn number='1' side='us'/><exit counter='a'/>"
  assert_one_finding(setup,
                     LEAVING MOVE("b", "510,500") "<turn number='1' side='de'/><end winner='us'/>",
                     "should end with a win for Americans: Exit 1 unit by any edge");
  assert_one_finding(setup, LEAVING "<end winner='de'/>", "should go to Americans");
  assert_one_finding(setup,
                     LEAVING "<end winner='us'><score side='us' points='0' goals='1 2'/></end>",
                     "should not count as met: Destroy 1 enemy unit");
  assert_one_finding(VARYING("morschauser"),
                     "<turn number='1' side='us'/><extra-turn dice='4' success='true'/>"
                     "<turn number='2' side='us'/>",
                     "should fail");
}

static void
test_words(void)
{
  g_autoptr(Table) t = table_new(
      SETUP(MILL,
            .us = GOAL("kind='hold' objective='mill' from='2' turn='4' wins='true'")
                GOAL("kind='destroy' units='x y' count='1' turn='3' value='4' secret='true'")
                    RIFLE("a", "0,0"),
            .de = RIFLE("x", "900,900") RIFLE("y", "900,800")));
  g_auto(GStrv) text = st_victory_dup_paragraphs(t->battle->scenario, t->battle->rules);

  g_assert_cmpuint(g_strv_length(text), ==, 2);
  g_assert_cmpstr(
      text[0], ==,
      "Goals for Americans: Hold “Mill” (B2) at the end of every turn from 2 to 4: wins "
      "outright. (Secret) Destroy 1 of “x”, “y”, by the end of turn 3: 4 points.");
  assert_has_words(text[1], "unless a side has won outright");
}

static void
test_mistakes(void)
{
  static const char *const cases[][2] = {
      {GOAL("kind='hold'"), "does not say what to hold"},
      {GOAL("kind='hold' objective='mil'"), "Did you mean “mill”?"},
      {GOAL("kind='hold' objective='mill' edge='east'"), "has no use for “edge”"},
      {GOAL("kind='hold' objective='mill' from='3' turn='2'"), "earlier turn first"},
      {GOAL("kind='exit' units='x'"), "only its own units"},
      {GOAL("kind='destroy' units='a'"), "only the enemy’s units"},
      {GOAL("kind='destroy' units='x x'"), "twice"},
      {GOAL("kind='destroy' units='nobody'"), "no such unit"},
      {GOAL("kind='destroy' types='rifle'"), "only in a side’s copy"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *us = g_strconcat(cases[i][0], RIFLE("a", "100,100"), NULL);
    g_autofree char *xml = setup_dup_game(SETUP(MILL, .us = us, .de = RIFLE("x", "900,900")), "");

    assert_one_error(xml, cases[i][1]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/goals/holding-wins-when-its-turn-ends", test_holding_wins_when_its_turn_ends);
  g_test_add_func("/goals/holding-is-settled-for-good", test_holding_is_settled_for_good);
  g_test_add_func("/goals/exits-count-by-edge-and-name", test_exits_count_by_edge_and_name);
  g_test_add_func("/goals/a-routed-unit-does-not-exit", test_a_routed_unit_does_not_exit);
  g_test_add_func("/goals/destroying-in-time", test_destroying_in_time);
  g_test_add_func("/goals/breaking-the-enemy", test_breaking_the_enemy);
  g_test_add_func("/goals/passengers-count", test_passengers_count);
  g_test_add_func("/goals/the-first-win-stands", test_the_first_win_stands);
  g_test_add_func("/goals/points-decide-between-two-wins", test_points_decide_between_two_wins);
  g_test_add_func("/goals/the-last-side-may-walk-off", test_the_last_side_may_walk_off);
  g_test_add_func("/goals/a-roll-lengthens-the-game", test_a_roll_lengthens_the_game);
  g_test_add_func("/goals/a-roll-ends-the-game", test_a_roll_ends_the_game);
  g_test_add_func("/goals/the-referee", test_the_referee);
  g_test_add_func("/goals/words", test_words);
  g_test_add_func("/goals/mistakes", test_mistakes);
  return g_test_run();
}
