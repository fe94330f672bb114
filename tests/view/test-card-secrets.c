/* Twins: two scenarios that differ only in a secret give the other side the same copy. */
#include "base/prose.h"
#include "rules/step-kinds.h"
#include "support/fixture.h"
#include "view/view.h"

#include <string.h>

static StDocument *
scenario_with(int version, const char *in_scenario, const char *in_red)
{
  g_autofree char *xml =
      g_strdup_printf("<scenario version='%d'><map width='900' height='600'/>%s<side id='blue'/>"
                      "<side id='red'>%s</side></scenario>",
                      version, in_scenario, in_red);

  return fixture_parse(xml);
}

static char *
dup_copy(const StDocument *document, const char *side)
{
  g_autoptr(StDocument) view =
      st_view_document(document, st_scenario_side(document->scenario, g_intern_string(side)));

  return fixture_dup_xml(view->file);
}

static void
test_twins(void)
{
  static const char *const secrets[][2] = {
      {"<aftermath>Red won.</aftermath>", ""},
      {"<balance-notes>Take the gun away.</balance-notes>", ""},
      {"<umpire-notes>Mines at the ford.</umpire-notes>", ""},
      {"", "<briefing>**Hold**</briefing>"},
      {"", "<unit id='u' type='tank' arrives='2'><picture>AAAA</picture></unit>"},
      {"", "<arrow points='0,0 9,9'/><phase-line points='0,0 9,9'/><boundary points='0,0 9,9'/>"},
      {"", "<entry-mark at='0,0'/><exit-mark at='0,0'/><free-text at='0,0' text='Gun'/>"},
  };
  g_autoptr(StDocument) bare = scenario_with(2, "", "");
  g_autofree char *expected = dup_copy(bare, "blue");

  for (guint i = 0; i < G_N_ELEMENTS(secrets); i++) {
    g_autoptr(StDocument) twin = scenario_with(2, secrets[i][0], secrets[i][1]);
    g_autofree char *copy = dup_copy(twin, "blue");

    g_assert_cmpstr(copy, ==, expected);
  }
}

static void
test_what_a_side_keeps(void)
{
  g_autoptr(StDocument) document =
      scenario_with(2, "<sources>A diary</sources><arrow text='Ours' points='0,0 9,9'/>",
                    "<arrow text='Mine' points='0,0 9,9'/>");
  g_autofree char *copy = dup_copy(document, "red");

  g_assert_true(strstr(copy, "A diary") && strstr(copy, "Ours") && strstr(copy, "Mine"));
}

static void
test_the_aftermath_comes_with_the_end(void)
{
  g_autoptr(StDocument) document = scenario_with(2, "<aftermath>It held.</aftermath>", "");
  g_autoptr(StDocument) game = st_document_new_game(document->scenario, document->rules);
  g_autofree char *during = dup_copy(game, "blue");

  st_node_append(game->game, st_step_new(st_step_kind_with(ST_TRAIT_ENDS_GAME)));

  g_autofree char *after = dup_copy(game, "blue");

  g_assert_null(strstr(during, "It held."));
  g_assert_nonnull(strstr(after, "It held."));
}

static void
test_prose_keeps_its_meaning_in_either_version(void)
{
  const char *briefing = "<briefing>a *b*</briefing>";
  g_autoptr(StDocument) old = scenario_with(1, briefing, ""), new = scenario_with(2, briefing, "");
  g_autofree char *as_read = st_prose_dup_text(st_briefing_of(old->scenario));
  g_autofree char *old_xml = fixture_dup_xml(old->file), *new_xml = fixture_dup_xml(new->file);

  g_assert_cmpstr(as_read, ==, "a *b*");
  g_assert_true(strstr(old_xml, "scenario version=\"1\"") && strstr(old_xml, briefing));
  g_assert_true(strstr(new_xml, "scenario version=\"2\"") && strstr(new_xml, briefing));
  old->scenario->author = g_strdup("The club");

  g_autofree char *raised = fixture_dup_xml(old->file);

  g_assert_nonnull(strstr(raised, "<briefing>a \\*b\\*</briefing>"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/card-secrets/twins", test_twins);
  g_test_add_func("/card-secrets/what-a-side-keeps", test_what_a_side_keeps);
  g_test_add_func("/card-secrets/aftermath", test_the_aftermath_comes_with_the_end);
  g_test_add_func("/card-secrets/prose", test_prose_keeps_its_meaning_in_either_version);
  return g_test_run();
}
