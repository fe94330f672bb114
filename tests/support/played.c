#include "support/played.h"
#include "rules/step-kinds.h"

#include "player/computer-game.h"
#include "referee/referee.h"

StDocument *
played_scenario(const char *name)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "tests", "support", name, NULL);
  g_autofree char *xml = NULL;

  g_assert_true(g_file_get_contents(path, &xml, NULL, NULL));
  return fixture_parse(xml);
}

StDocument *
played_rich_scenario(void)
{
  return played_scenario("crossroads.scenario.xml");
}

StDocument *
played_game(const StDocument *scenario, StRuleset *rules, guint64 seed, StPosition **reached)
{
  g_autoptr(GError) error = NULL;
  StDocument *game = st_computer_game_play(scenario->scenario, rules, seed, reached, &error);

  if (!game)
    g_error("%s, seed %u: %s", st_ruleset_title(rules), (guint)seed, error->message);
  g_assert_true(st_step_kind((const StStep *)game->game->node.last) == &st_end_step);
  return game;
}

StDocument *
played_setup(const Setup *setup)
{
  g_autoptr(StDocument) start = setup_parse_game(setup, "");
  StDocument *game = played_game(start, start->rules, 1, NULL);
  g_autoptr(GArray) findings = st_referee_audit(game, game->rules, 0);

  g_assert_cmpuint(findings->len, ==, 0);
  return game;
}
