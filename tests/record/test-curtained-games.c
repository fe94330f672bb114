#include "record/curtained-games.h"
#include "support/table.h"

#define AMBUSH(at) HIP("h", "1", at, UNIT("b", "rifle", ""))

static StDocument *
game_new(const char *attributes, const char *us, const char *de)
{
  g_autofree char *xml =
      setup_dup_game(SETUP(.scenario_attributes = attributes, .us = us, .de = de), "");

  return fixture_parse(xml);
}

static void
test_which_scenarios_share_secrets(void)
{
  g_autoptr(StDocument) played = game_new("title='Ford'", RIFLE("a", "10,10"), AMBUSH("50,50"));
  g_autoptr(StDocument) edited = game_new("title='Ford'", RIFLE("a", "20,10"), AMBUSH("60,50"));
  g_autoptr(StDocument) renamed = game_new("title='Ford II'", RIFLE("a", "20,10"), AMBUSH("50,50"));
  g_autoptr(StDocument) other = game_new("", RIFLE("a", "30,10"), AMBUSH("70,50"));
  g_autoptr(StDocument) untitled = game_new("", RIFLE("a", "40,10"), AMBUSH("80,50"));

  g_assert_true(st_scenarios_share_secrets(played->scenario, edited->scenario));
  g_assert_true(st_scenarios_share_secrets(played->scenario, renamed->scenario));
  g_assert_false(st_scenarios_share_secrets(played->scenario, other->scenario));
  g_assert_false(st_scenarios_share_secrets(other->scenario, untitled->scenario));
}

static void
test_a_closed_game_is_remembered(void)
{
  g_autoptr(StDocument) played = game_new("title='Ford'", RIFLE("a", "10,10"), AMBUSH("50,50"));
  g_autoptr(StDocument) other = game_new("title='Mill'", RIFLE("a", "30,10"), AMBUSH("70,50"));
  g_autofree char *path = g_build_filename(fixture_folder(), "ford [1]\n\xff.game.xml", NULL);

  st_curtained_game_remember(path, played->scenario);
  g_assert_null(st_curtained_game_dup_path_for(played->scenario)); /* There is no such file. */
  g_assert_true(g_file_set_contents(path, "", 0, NULL));

  g_autofree char *found = st_curtained_game_dup_path_for(played->scenario);

  g_assert_cmpstr(found, ==, path);
  g_assert_null(st_curtained_game_dup_path_for(other->scenario));
  st_curtained_game_forget(path);
  g_assert_null(st_curtained_game_dup_path_for(played->scenario));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_setenv("XDG_STATE_HOME", fixture_folder(), TRUE);
  g_test_add_func("/curtained-games/shared-secrets", test_which_scenarios_share_secrets);
  g_test_add_func("/curtained-games/remembered", test_a_closed_game_is_remembered);
  return g_test_run();
}
