#include "referee/working.h"
#include "support/table.h"

static void
test_typed_game_gains_its_working(void)
{
  g_autofree char *xml = setup_dup_game(
      SETUP(.objectives = "<objective id='o' at='100,100'/>",
            .map = "<area terrain='rough' points='290,90 310,90 310,110 290,110'/>",
            .us = UNIT("a", "leader", "at='250,100'") RIFLE("b", "100,100")
                UNIT("guns", "battery", ""),
            .de = RIFLE("x", "300,100")),
      "<turn number='1' side='us'/><command side='us' dice='3'/><fire by='b' target='x' dice='6 "
      "6'/>"
      "<artillery by='guns' spotter='a' mission='effect' aim='320,100' scatter='hit' "
      "impact='320,100'><attack target='x' dice='6 6'/></artillery><end/>");
  g_autoptr(StDocument) game = fixture_parse(xml);

  st_derive_working(game);

  g_autofree char *derived = fixture_dup_xml(game->file);

  assert_has_words(derived, "points=\"11\"");
  assert_has_words(derived, "firepower=\"2\" shift=\"-1\" points-left=\"10\"");
  assert_has_words(
      derived, "area-length=\"120\" area-width=\"120\" greatest-error=\"75\" points-left=\"9\"");
  assert_has_words(derived, "firepower=\"16\" shift=\"-1\"");
  assert_has_words(derived, "<end winner=\"us\">");
  assert_has_words(derived, "<score side=\"us\" points=\"3\" objectives=\"o\"/>");
}

static void
test_nothing_is_made_up_or_replaced(void)
{
  g_autofree char *xml = setup_dup_game(
      SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("x", "300,100")),
      "<turn number='1' side='us'/><command side='us'/><fire by='a' target='x' firepower='9'/>");
  g_autoptr(StDocument) game = fixture_parse(xml);

  st_derive_working(game);

  g_autofree char *derived = fixture_dup_xml(game->file);

  assert_has_words(derived, "<command side=\"us\"/>");
  assert_has_words(derived, "firepower=\"9\" shift=\"0\"/>");
}

static void
test_a_measured_game_has_its_tolerance(void)
{
  g_autofree char *xml = setup_dup_game(
      SETUP(.game_attributes = "measured='true'",
            .us = UNIT("a", "leader", "at='250,100'") UNIT("guns", "battery", ""),
            .de = RIFLE("x", "300,900")),
      "<turn number='1' side='us'/>"
      "<artillery by='guns' spotter='a' mission='effect' aim='500,100' scatter='hit' "
      "impact='500,100'/>"
      "<turn number='2' side='us'/>"
      "<artillery by='guns' spotter='a' mission='effect' aim='504,100' impact='500,100'/>");
  g_autoptr(StDocument) game = fixture_parse(xml);

  st_derive_working(game);

  /* It goes on at the same aim point, so it cannot stray. */
  g_assert_true(isnan(((const StStep *)game->game->node.last)->greatest_error));
  g_assert_cmpfloat(((const StStep *)game->game->node.last)->area_length, ==, 120);
}

/* The end of a game in which "a" takes the hill, once that move has been deleted. */
static char *
dup_end_without_move(const char *path, const char *ruling)
{
  g_autofree char *steps = g_strdup_printf(
      "<turn number='1' side='us'/><move counter='a' path='%s'/><end winner='us'><score side='us' "
      "points='6' objectives='hill'/><score side='de' points='0'/>%s</end>",
      path, ruling);
  g_autofree char *xml = setup_dup_game(
      SETUP(.rules = "morschauser",
            .objectives = "<objective id='hill' at='100,100' radius='50' value='2'/>",
            .us = RIFLE("a", "160,100"), .de = RIFLE("b", "900,900")),
      steps);
  g_autoptr(StDocument) game = fixture_parse(xml);
  g_autoptr(StWorkedGame) before = st_worked_game_new(game, TRUE);

  st_node_free(game->game->node.last->previous);
  st_worked_game_rescore(before, game);
  return fixture_dup_xml(game->game->node.last);
}

static void
test_a_change_leaves_no_stale_score(void)
{
  g_autofree char *drawn = dup_end_without_move("140,100", "");
  g_autofree char *ruled = dup_end_without_move("140,100", "<ruling>Bravery</ruling>");
  g_autofree char *mistaken = dup_end_without_move("170,100", "");

  assert_has_words(
      drawn,
      "<end>\n  <score side=\"us\" points=\"0\"/>\n  <score side=\"de\" points=\"0\"/>\n</end>");
  assert_has_words(ruled, "<end winner=\"us\">\n  <score side=\"us\" points=\"0\"/>");
  assert_has_words(mistaken, "points=\"6\"");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/working/measured-game-has-its-tolerance",
                  test_a_measured_game_has_its_tolerance);
  g_test_add_func("/working/typed-game-gains-its-working", test_typed_game_gains_its_working);
  g_test_add_func("/working/nothing-is-made-up-or-replaced", test_nothing_is_made_up_or_replaced);
  g_test_add_func("/working/no-stale-score", test_a_change_leaves_no_stale_score);
  return g_test_run();
}
