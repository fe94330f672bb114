#include "referee/working.h"
#include "support/table.h"
#include "view/view.h"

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

/* Of the last step. */
static char *
dup_worked_out(const Setup *setup, const char *steps)
{
  g_autoptr(StDocument) game = setup_parse_game(setup, steps);

  st_derive_working(game);
  return fixture_dup_xml(game->game->node.last);
}

static void
assert_gains_no(const char *element, const Setup *setup, const char *steps)
{
  g_autofree char *derived = dup_worked_out(setup, steps);
  g_auto(GStrv) before = g_strsplit(steps, element, -1);
  g_auto(GStrv) after = g_strsplit(derived, element, -1);

  g_assert_cmpuint(g_strv_length(after), ==, g_strv_length(before));
}

#define PAIR .us = RIFLE("a", "100,100"), .de = RIFLE("x", "300,100")

static void
test_what_a_step_has_is_not_added_again(void)
{
  const Setup *dig =
      SETUP(PAIR, .changes = "<action id='dig'><roll id='r' name='R' dice='2D6'/></action>");
  g_autofree char *named = dup_worked_out(dig, "<order action='dig' by='a' dice='1 2'/>");

  assert_has_words(named, "<roll");
  assert_gains_no("<roll", dig,
                  "<order action='dig' by='a' dice='1 2'><roll name='R' count='2'/></order>");
  /* Nobody can say which roll these are, nor so who may see them. */
  assert_gains_no("<roll", dig, "<order action='dig' by='a' dice='1 2 3'/>");
  assert_gains_no("<score", dig, "<end><score side='us' points='0'/></end>");
}

static void
test_only_the_umpire_s_game_under_rules_has_working(void)
{
  g_autoptr(StDocument) game =
      setup_parse_game(SETUP(PAIR), "<fire by='x' target='a' dice='6 6'/>");
  g_autoptr(StDocument) copy = st_view_document(game, st_scenario_side(game->scenario, ID("us")));

  st_derive_working(copy);
  g_assert_cmpint(((const StStep *)copy->game->node.last)->firepower, ==, ST_UNSET);
  assert_gains_no("<score", SETUP(PAIR, .rules = "none"), "<end/>");
}

/* The end of a game in which "a" takes the hill, once that move has been deleted. */
static char *
dup_end_without_move(const char *rules, const char *path, const char *end)
{
  g_autofree char *steps =
      g_strdup_printf("<turn number='1' side='us'/><move counter='a' path='%s'/>%s", path, end);
  g_autoptr(StDocument) game = setup_parse_game(
      SETUP(.rules = rules,
            .objectives = "<objective id='hill' at='100,100' radius='50' value='2'/>",
            .us = RIFLE("a", "160,100"), .de = RIFLE("b", "900,900")),
      steps);
  g_autoptr(StWorkedGame) before = st_worked_game_new(game, TRUE);

  st_node_free(game->game->node.last->previous);
  st_worked_game_rescore(before, game);
  return fixture_dup_xml(game->game->node.last);
}

#define SCORES "<score side='us' points='6' objectives='hill'/><score side='de' points='0'/>"
#define WON(ruling) "<end winner='us'>" SCORES ruling "</end>"
#define DRAWN                                                                                      \
  "<end>\n  <score side=\"us\" points=\"0\"/>\n  <score side=\"de\" points=\"0\"/>\n</end>"

static void
assert_end(const char *rules, const char *path, const char *end, const char *words)
{
  g_autofree char *rescored = dup_end_without_move(rules, path, end);

  assert_has_words(rescored, words);
}

static void
test_a_change_leaves_no_stale_score(void)
{
  assert_end("morschauser", "140,100", WON(""), DRAWN);
  assert_end("morschauser", "140,100", "<end winner='us'/>", DRAWN);
  assert_end("morschauser", "140,100", "<end>" SCORES "</end>", DRAWN);
  assert_end("morschauser", "140,100", WON("<ruling>Bravery</ruling>"),
             "<end winner=\"us\">\n  <score side=\"us\" points=\"0\"/>");
  assert_end("morschauser", "170,100", WON(""), "points=\"6\"");
  assert_end("none", "140,100", WON(""), "points=\"6\"");
}

static void
test_a_game_with_errors_is_not_scored(void)
{
  g_autoptr(StDocument) game =
      setup_parse_game(SETUP(PAIR), "<melee attacker='a' defender='x'><condition unit='x' "
                                    "status='eliminated'/></melee><end winner='us'/>");
  g_autoptr(StWorkedGame) before = st_worked_game_new(game, FALSE);

  st_node_free(game->game->node.last->previous);
  st_worked_game_rescore(before, game);
  g_assert_cmpstr(((const StStep *)game->game->node.last)->side, ==, "us");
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
  g_test_add_func("/working/nothing-is-added-again", test_what_a_step_has_is_not_added_again);
  g_test_add_func("/working/umpire-s-game-only",
                  test_only_the_umpire_s_game_under_rules_has_working);
  g_test_add_func("/working/errors-are-not-scored", test_a_game_with_errors_is_not_scored);
  return g_test_run();
}
