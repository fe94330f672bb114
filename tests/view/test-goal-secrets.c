/* Twins: games that differ only in a secret give the other side the same bytes. */
#include "model/replay.h"
#include "referee/working.h"
#include "support/table.h"
#include "view/view.h"
#include "words/goal-words.h"

#include <string.h>

#define MILL .objectives = "<objective id='mill' at='100,100'/>"
#define GUN(id, name) UNIT(id, "field-gun", "name='" name "'")

static StDocument *
dup_view(const Setup *setup, const char *steps, const char *side)
{
  g_autofree char *xml = setup_dup_game(setup, steps);
  g_autoptr(StDocument) game = fixture_parse(xml);

  st_derive_working(game);
  return side ? st_view_document(game, st_scenario_side(game->scenario, g_intern_string(side)))
              : st_view_setup(game, NULL);
}

/* The copy, which must open again, and all that is said of its goals at the last step. */
static char *
dup_known(const Setup *setup, const char *steps, const char *side)
{
  g_autoptr(StDocument) view = dup_view(setup, steps, side);
  g_autofree char *xml = fixture_dup_xml(view->file);
  g_autoptr(StDocument) again = side ? fixture_parse(xml) : g_steal_pointer(&view);
  g_autoptr(StPosition) position = st_position_new(again->scenario);
  g_auto(GStrv) victory = st_victory_dup_paragraphs(again->scenario, again->rules);
  GString *text = g_string_new(xml);

  for (const StNode *node = again->game ? again->game->node.first : NULL; node; node = node->next)
    if (st_node_is_step(node))
      st_position_apply(position, (const StStep *)node);
  for (guint i = 0; victory[i]; i++)
    g_string_append(text, victory[i]);
  ST_EACH_GOAL(goal, again->scenario) {
    g_autofree char *progress =
        st_goal_dup_progress(goal, st_goal_progress(position, again->rules, goal));

    g_string_append_printf(text, "[%s]", progress);
  }
  return g_string_free(text, FALSE);
}

/* Returns what "de" knows. An onlooker must not tell them apart either. */
static char *
assert_twins(const Setup *one, const Setup *other, const char *steps)
{
  char *first = dup_known(one, steps, "de");
  g_autofree char *second = dup_known(other, steps, "de");
  g_autofree char *card = dup_known(one, steps, NULL), *other_card = dup_known(other, steps, NULL);

  g_assert_cmpstr(first, ==, second);
  g_assert_cmpstr(card, ==, other_card);
  return first;
}

static void
test_a_secret_goal_never_shows(void)
{
#define HOLDING "<goal kind='hold' objective='mill' value='2'/>" RIFLE("a", "100,100")
  const Setup *plain = SETUP(MILL, .us = HOLDING, .de = RIFLE("x", "900,900"));
  const Setup *scheming =
      SETUP(MILL,
            .us = "<goal kind='hold' objective='mill' wins='true' secret='true'/>"
                  "<goal kind='destroy' units='x' value='9' secret='true'/>" HOLDING,
            .de = RIFLE("x", "900,900"));
  const char *steps = "<turn number='1' side='us'/><turn number='2' side='us'/><end/>";
  g_autofree char *known = assert_twins(plain, scheming, steps);
  g_autofree char *own = dup_known(scheming, steps, "us");

  assert_has_words(known, "goals=\"1\"");
  assert_has_words(own, "goals=\"1 3\"");
  assert_has_words(own, "(Secret) Destroy “unit-1”: 9 points.");
}

static void
test_the_only_goal_is_secret(void)
{
  g_free(assert_twins(
      SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("x", "900,900")),
      SETUP(.us = "<goal kind='exit' edge='east' wins='true' secret='true'/>" RIFLE("a", "100,100"),
            .de = RIFLE("x", "900,900")),
      "<turn number='1' side='us'/>"));
}

#define TWO_GUNS                                                                                   \
  HIP("h1", "1", "100,100", GUN("g1", "Anna"))                                                     \
  HIP("h2", "2", "200,100", GUN("g2", "Berta"))                                                    \
  UNIT("g3", "field-gun", "name='Clara' arrives='5'") RIFLE("a", "300,100")
#define HUNTING(units) "<goal kind='destroy' units='" units "' value='4'/>" RIFLE("x", "900,900")
#define ANNA_FALLS                                                                                 \
  "<turn number='1' side='de'/><fire by='x' target='g1'><reveal counter='h1'/>"                    \
  "<condition unit='g1' status='eliminated'/></fire>"

static void
test_a_hidden_target_gives_away_its_type(void)
{
  const Setup *anna = SETUP(.us = TWO_GUNS, .de = HUNTING("g1"));
  g_autofree char *before = assert_twins(anna, SETUP(.us = TWO_GUNS, .de = HUNTING("g3")), "");
  g_autofree char *after =
      assert_twins(anna, SETUP(.us = TWO_GUNS, .de = HUNTING("g2")), ANNA_FALLS);
  g_autofree char *owners = dup_known(anna, ANNA_FALLS, "us");

  assert_has_words(before, "Destroy a certain unit (Field gun): 4 points.");
  g_assert_null(strstr(before, "Anna"));
  assert_has_words(after, "[Perhaps met]");
  assert_has_words(owners, "[Met]");
  g_free(assert_twins(SETUP(.us = TWO_GUNS, .de = HUNTING("g1 a")),
                      SETUP(.us = TWO_GUNS, .de = HUNTING("a g2")), ""));
}

static void
test_a_hidden_runner_gives_away_its_type(void)
{
  g_free(assert_twins(
      SETUP(.us = "<goal kind='exit' units='g1'/>" TWO_GUNS, .de = RIFLE("x", "9,9")),
      SETUP(.us = "<goal kind='exit' units='g2'/>" TWO_GUNS, .de = RIFLE("x", "9,9")), ""));
}

static void
test_progress_tells_nothing_of_flags(void)
{
#define SEEKER                                                                                     \
  "<goal kind='hold' objective='mill' turn='1'/><goal kind='break'/>" RIFLE("x", "110,100")
  g_autofree char *known = assert_twins(
      SETUP(MILL, .us = HIP("h", "1", "100,100", UNIT("a", "rifle", "") UNIT("b", "rifle", "")),
            .de = SEEKER),
      SETUP(MILL, .us = FAKE("h", "100,100") UNIT("a", "rifle", "arrives='3'"), .de = SEEKER),
      "<turn number='1' side='us'/><turn number='2' side='us'/>");

  assert_has_words(known, "[Perhaps met][0 so far]");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/goal-secrets/never-shows", test_a_secret_goal_never_shows);
  g_test_add_func("/goal-secrets/the-only-goal", test_the_only_goal_is_secret);
  g_test_add_func("/goal-secrets/hidden-target", test_a_hidden_target_gives_away_its_type);
  g_test_add_func("/goal-secrets/hidden-runner", test_a_hidden_runner_gives_away_its_type);
  g_test_add_func("/goal-secrets/flags", test_progress_tells_nothing_of_flags);
  return g_test_run();
}
