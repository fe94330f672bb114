/* What Red's copy has of the scenario and its rules: see file-formats.md and setting-up.md. */
#include "io/rules-file.h"
#include "support/copies.h"
#include "support/table.h"
#include "view/fingerprint.h"
#include "view/house-types.h"
#include "view/view.h"

#include <string.h>

#define SCENARIO(attributes, map, between, red, blue)                                              \
  "<scenario version='2' " attributes "><map width='900' height='900'>" map "</map>" between       \
  "<side id='red'>" red "</side><side id='blue'>" blue "</side></scenario>"
#define BLUE(forces) SCENARIO("", "", "", "", forces)
#define GAME(scenario, steps) "<game version='2'>" scenario steps "</game>"
#define ZONE "<setup-zone id='z' points='0,0 900,0 0,900'/>"
#define TO_PLACE ZONE UNIT("late", "tank", "deploys='z'")

static void
assert_has(const char *xml, const char *words)
{
  g_autofree char *seen = copy_dup_xml(xml, "red");

  assert_has_words(seen, words);
}

static void
assert_twins(const char *first, const char *second)
{
  g_autofree char *a = copy_dup_xml(first, "red"), *b = copy_dup_xml(second, "red");

  g_assert_cmpstr(a, ==, b);
}

static void
test_comments_and_stamps_are_dropped(void)
{
  assert_twins(
      GAME(BLUE(""), ""),
      GAME(SCENARIO("fingerprint='abc'", "<!-- Mines -->", "<!-- Ambush -->", "", ""), ""));

  g_autofree char *idle = copy_dup_xml(BLUE(TO_PLACE), "red"),
                  *busy = copy_dup_xml(BLUE(TO_PLACE), "blue");

  g_assert_null(strstr(idle, "fingerprint"));
  assert_has_words(busy, "fingerprint");
}

#define WIRE(id, more) "<marker id='" id "' type='wire' " more "/>"

static void
test_aliases(void)
{
  assert_has(
      GAME(SCENARIO("", "", "<objective id='unit-1' at='1,1'/>" WIRE("marker-1", "at='1,1'"), "",
                    FAKE("f", "3,3") RIFLE("a", "4,4") WIRE("w", "at='2,2'")),
           ""),
      "<side id='blue'><unit id='unit-2' type='rifle' at='4,4'/><flag id='flag-1' at='3,3'/>" WIRE(
          "marker-2", "at='2,2'"));
  assert_twins(GAME(BLUE(WIRE("w", "at='2,2'")), ""),
               GAME(BLUE(WIRE("w", "at='2,2'")
                             ZONE WIRE("spare", "length='9' deploys='z' support='declined'")),
                    ""));
}

#define NAMED(name) GAME(BLUE(UNIT("a", "tank", "name='" name "' at='1,1'")), "")

static void
test_names_that_count(void)
{
  assert_has(NAMED("Flak 31"), "name='Flak 31'");
  assert_has(NAMED("Flak 30"), "name='Flak A'");
  assert_has(NAMED("Tiger 31"), "name='Tiger A'");
  assert_has(NAMED("T-34 31"), "name='T-34 A'");
}

#define STILL_TO_SET_UP SCENARIO("sets-up='blue'", "", "", "", RIFLE("a", "4,4") TO_PLACE)

static void
test_a_side_that_has_still_to_set_up(void)
{
  g_autofree char *xml = copy_dup_xml(STILL_TO_SET_UP, "red");
  g_autoptr(StDocument) copy = fixture_parse(xml);
  g_autoptr(StDocument) again = st_view_setup(copy, st_scenario_side(copy->scenario, ID("red")));

  assert_has_words(xml, "<side id='blue' unplaced='true'><unit id='unit-1' type='rifle'/></side>");
  g_assert_true(st_scenario_side(again->scenario, ID("blue"))->unplaced);
}

static char *
dup_fingerprint(const char *xml)
{
  g_autoptr(StDocument) document = fixture_parse(xml);

  return st_scenario_dup_fingerprint(document->scenario,
                                     st_scenario_side(document->scenario, ID("blue")));
}

#define HIDING(number, more)                                                                       \
  BLUE(ZONE "<hip id='h' number='" number "' at='5,5' " more "><unit id='a' type='tank'/></hip>")

static void
test_only_the_designer_s_flags_make_a_revision(void)
{
  g_autofree char *fixed = dup_fingerprint(HIDING("1", "")),
                  *changed = dup_fingerprint(HIDING("2", ""));
  g_autofree char *chosen = dup_fingerprint(HIDING("1", "deploys='z'")),
                  *other = dup_fingerprint(HIDING("2", "deploys='z'"));

  g_assert_cmpstr(fixed, !=, changed);
  g_assert_cmpstr(chosen, ==, other);
}

#define HOUSE_TYPES                                                                                \
  "<unit-type id='maus' name='Maus' move='4in' melee-power='5'/><weapon-type id='flamer' "         \
  "name='Flamer' range='4cm' "                                                                     \
  "firepower='8'/>"
#define OWN_RULES                                                                                  \
  "<rules version='2' extends='suppression'>" HOUSE_TYPES "<suppression pin-factor='2'/></rules>"
#define HOUSE(forces) SCENARIO("", "", OWN_RULES, "", forces)

static void
test_rules_in_a_scenario_lose_their_house_types(void)
{
  g_autofree char *scenario = copy_dup_xml(HOUSE(""), "red"),
                  *game = copy_dup_xml(GAME(HOUSE(""), ""), "red");

  assert_has_words(scenario, "pin-factor='2'");
  g_assert_null(strstr(scenario, "maus"));
  assert_has_words(game, "pin-factor='2'");
  g_assert_null(strstr(game, "maus"));
}

static void
test_a_game_s_copy_knows_a_truck_that_it_shows(void)
{
  g_autoptr(StDocument) game = fixture_parse(
      GAME(SCENARIO("rules='morschauser'", "", "", "", UNIT("t", "truck", "at='1,1'")), ""));
  g_autoptr(StDocument) view = st_view_document(game, st_scenario_side(game->scenario, ID("red")));

  g_assert_nonnull(st_ruleset_unit_type(view->rules, ID("truck")));
}

static gboolean
usual_rules_know(const char *xml)
{
  g_autoptr(StDocument) document = fixture_parse(xml);

  return st_ruleset_knows_types_in(st_shipped_ruleset("suppression"),
                                   &st_scenario_side(document->scenario, ID("blue"))->node);
}

#define ARMED(weapon) HOUSE("<unit id='a' type='rifle' at='1,1'><weapon type='" weapon "'/></unit>")

static void
test_a_house_type_is_noticed_when_it_shows(void)
{
  g_assert_true(usual_rules_know(ARMED("mortar")));
  g_assert_false(usual_rules_know(ARMED("flamer")));
  g_assert_false(usual_rules_know(HOUSE(UNIT("a", "maus", "at='1,1'"))));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/setup-secrets/comments-and-stamps-are-dropped",
                  test_comments_and_stamps_are_dropped);
  g_test_add_func("/setup-secrets/aliases", test_aliases);
  g_test_add_func("/setup-secrets/names-that-count", test_names_that_count);
  g_test_add_func("/setup-secrets/a-side-that-has-still-to-set-up",
                  test_a_side_that_has_still_to_set_up);
  g_test_add_func("/setup-secrets/only-the-designer-s-flags-make-a-revision",
                  test_only_the_designer_s_flags_make_a_revision);
  g_test_add_func("/setup-secrets/rules-in-a-scenario-lose-their-house-types",
                  test_rules_in_a_scenario_lose_their_house_types);
  g_test_add_func("/setup-secrets/a-game-s-copy-knows-a-truck-that-it-shows",
                  test_a_game_s_copy_knows_a_truck_that_it_shows);
  g_test_add_func("/setup-secrets/a-house-type-is-noticed-when-it-shows",
                  test_a_house_type_is_noticed_when_it_shows);
  return g_test_run();
}
