/* The computer pursues its goals, under every shipped sequence of play. */
#include "io/rules-file.h"
#include "player/computer-game.h"
#include "referee/referee.h"
#include "rules/step-kinds.h"
#include "support/table.h"

static StDocument *
dup_played(const Setup *setup, guint64 seed)
{
  g_autofree char *xml = setup_dup_game(setup, "");
  g_autoptr(StDocument) start = fixture_parse(xml);
  StDocument *game = st_computer_game_play(start->scenario, start->rules, seed, NULL, NULL);
  g_autoptr(GArray) findings = st_referee_audit(game, game->rules, 0);

  g_assert_cmpuint(findings->len, ==, 0);
  return game;
}

static gboolean
us_met_first_goal(const StDocument *game)
{
  const StStep *end = st_node_child(game->game, &st_end_step.element);

  return st_ints_contain(((const StScore *)st_node_find(end, &st_score_element, ID("us")))->goals,
                         1);
}

static void
test_it_leaves_by_the_right_edge(void)
{
  for (guint i = 0; st_shipped_rulesets[i]; i++) {
    g_autoptr(StDocument) game = dup_played(
        SETUP(.rules = st_shipped_rulesets[i], .de = UNIT("x", "rifle", "arrives='10'"),
              .objectives = "<objective id='lure' at='900,200'/>",
              .us = "<goal kind='exit' edge='east' count='2' turn='6' wins='true'/>" RIFLE(
                  "a", "1000,100") HIP("h", "1", "1100,300", UNIT("b", "rifle", ""))),
        1);

    g_test_message("%s", st_shipped_rulesets[i]);
    g_assert_true(us_met_first_goal(game));
    g_assert_cmpuint(st_node_count(game->game, &st_exit_step.element), ==, 2);
  }
}

static void
test_only_the_named_unit_leaves(void)
{
  g_autoptr(StDocument) game = dup_played(
      SETUP(.de = UNIT("x", "rifle", "arrives='10'"),
            .us = "<goal kind='exit' edge='north' units='far' value='9' secret='true'/>" RIFLE(
                "near", "700,20") RIFLE("far", "700,700")),
      1);

  g_assert_cmpuint(st_node_count(game->game, &st_exit_step.element), ==, 1);
  g_assert_cmpstr(((const StStep *)st_node_child(game->game, &st_exit_step.element))->actor, ==,
                  "far");
}

static void
test_it_is_there_in_time(void)
{
  g_autoptr(StDocument) game = dup_played(
      SETUP(.de = UNIT("x", "rifle", "arrives='10'"),
            .objectives = "<objective id='near' at='200,100' value='2'/>"
                          "<objective id='far' at='100,700' value='0'/>",
            .us = "<goal kind='hold' objective='far' turn='2' wins='true'/>" RIFLE("a", "100,100")),
      1);

  g_assert_true(us_met_first_goal(game));
}

static void
test_it_shoots_at_the_named_unit(void)
{
  static const char *const goals[] = {
      "<goal kind='destroy' units='x' wins='true'/>" UNIT("a", "tank", "at='700,700'"),
      "<goal kind='destroy' units='y' wins='true'/>" UNIT("a", "tank", "at='700,700'")};

  for (guint i = 0; i < G_N_ELEMENTS(goals); i++) {
    g_autoptr(StDocument) game =
        dup_played(SETUP(.us = goals[i], .de = RIFLE("x", "1200,700") RIFLE("y", "200,700")), 1);

    g_assert_cmpstr(((const StStep *)st_node_child(game->game, &st_fire_step.element))->target, ==,
                    i == 0 ? "x" : "y");
  }
}

static void
test_games_vary_in_length(void)
{
  for (guint i = 0; st_shipped_rulesets[i]; i++) {
    guint lengths = 0;

    for (guint64 seed = 1; seed <= 12; seed++) {
      g_autoptr(StDocument) game = dup_played(
          SETUP(.rules = st_shipped_rulesets[i], .map_attributes = "metres-per-cm='40'",
                .scenario_attributes = "first='us' turns='1' extra-turns='2'",
                .us = UNIT("a", "rifle", "arrives='3'"), .de = UNIT("x", "rifle", "arrives='3'")),
          seed);
      int last = 0;

      ST_EACH(const StStep, turn, game->game, st_turn_step.element)
        last = turn->turn;
      lengths |= 1U << last;
    }
    g_assert_cmpuint(lengths & ~0xEU, ==, 0);
    g_assert_cmpuint(lengths & (lengths - 1), !=, 0);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/player-goals/leaves-by-the-right-edge", test_it_leaves_by_the_right_edge);
  g_test_add_func("/player-goals/only-the-named-unit-leaves", test_only_the_named_unit_leaves);
  g_test_add_func("/player-goals/is-there-in-time", test_it_is_there_in_time);
  g_test_add_func("/player-goals/shoots-at-the-named-unit", test_it_shoots_at_the_named_unit);
  g_test_add_func("/player-goals/games-vary-in-length", test_games_vary_in_length);
  return g_test_run();
}
