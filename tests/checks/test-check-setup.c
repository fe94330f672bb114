#include "checks/check.h"
#include "io/document-file.h"
#include "support/table.h"

#include <string.h>

#define ZONE "<setup-zone points='0,0 300,0 300,300 0,300'/>"
#define BATTERY UNIT("guns", "battery", "")
#define FARM "<objective id='farm' at='1200,700' radius='50'/>"
#define RIVER(terrain) "<line terrain='" terrain "' width='20' points='700,-20 800,1520'/>"
#define WEST RIFLE("a", "100,700")

/* There must be one warning with those words, or none if they are NULL. Errors are let pass. */
static void
assert_warning(const Setup *setup, gboolean copy, const char *words)
{
  g_autofree char *xml = setup_dup_game(setup, "");
  g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_document_open_bytes(bytes, NULL, problems);

  g_assert_nonnull(document);
  st_check_rules(document->rules, problems);
  st_check_scenario(document->scenario, document->rules, copy, problems);
  g_assert_cmpuint(problems->len - st_problems_count(problems, ST_ERROR), ==, words != NULL);
  for (guint i = 0; i < problems->len; i++)
    if (((const StProblem *)problems->pdata[i])->severity == ST_WARNING)
      assert_has_words(((const StProblem *)problems->pdata[i])->message, words);
}

#define WARNS(words, ...) assert_warning(SETUP(__VA_ARGS__), FALSE, words)
#define IS_QUIET(...) WARNS(NULL, __VA_ARGS__)

static void
test_zones(void)
{
  WARNS("outside the set-up zone", .us = ZONE RIFLE("a", "301,100"));
  WARNS("“HIP 1” is outside", .us = ZONE HIP("h", "1", "400,100", UNIT("a", "rifle", "")));
  IS_QUIET(.us = ZONE RIFLE("a", "300,100"), .de = RIFLE("b", "900,900"));
  IS_QUIET(.us = ZONE "<setup-zone points='500,0 900,0 900,400'/>" RIFLE("a", "800,100"));
}

static void
test_chosen_ground(void)
{
#define BANKS "<setup-zone id='z' points='600,0 900,0 900,1500 600,1500'/>"
#define PUT(type, at) BANKS UNIT("a", type, "deploys='z' at='" at "'")
  WARNS("could not enter: Water", .map = RIVER("water"), .us = PUT("rifle", "750,750"));
  WARNS("could not enter: Marsh", .map = RIVER("marsh"), .us = PUT("tank", "750,750"));
  WARNS("“HIP 1” stands", .map = RIVER("marsh"),
        .us = BANKS
        "<hip id='h' number='1' deploys='z' at='750,750'>" UNIT("a", "tank", "") "</hip>");
  IS_QUIET(.map = RIVER("marsh"), .us = PUT("rifle", "750,750"));
  IS_QUIET(.map = RIVER("water"), .us = PUT("rifle", "650,750"));
  IS_QUIET(.map = RIVER("water"), .us = RIFLE("a", "750,750"));
}

static void
test_batteries(void)
{
  WARNS("has no spotter", .us = BATTERY WEST, .de = UNIT("eye", "observer", "at='9,9'"));
  WARNS("has no spotter", .us = BATTERY UNIT("eye", "observer", ""));
  IS_QUIET(.us = BATTERY HIP("h", "1", "9,9", UNIT("eye", "observer", "")));
  IS_QUIET(.us = BATTERY UNIT("eye", "observer", "arrives='3'"));
  IS_QUIET(.us = UNIT("mortar", "mortar", "at='9,9'"));
  IS_QUIET(.us = BATTERY, .changes = "<mechanisms artillery='none'/>");
}

static void
test_barriers(void)
{
  WARNS("cuts it off", .map = RIVER("water"), .objectives = FARM, .us = WEST);
  WARNS("cuts it off", .map = RIVER("marsh"), .objectives = FARM,
        .us = UNIT("a", "tank", "at='100,700'"));
  IS_QUIET(.map = RIVER("marsh"), .objectives = FARM, .us = WEST);
  IS_QUIET(.map = RIVER("water") "<line terrain='bridge' width='1' points='680,91 740,107'/>",
           .objectives = FARM, .us = WEST);
  IS_QUIET(.map = RIVER("water"), .objectives = FARM, .us = WEST, .de = RIFLE("b", "900,900"));
  IS_QUIET(.map = RIVER("water"), .objectives = FARM, .us = RIFLE("a", "700,10"));
  IS_QUIET(.map = RIVER("water"), .objectives = FARM);
}

static void
test_reinforcements_enter_by_their_edge(void)
{
  WARNS("cuts it off", .map = RIVER("water"), .objectives = FARM,
        .us = UNIT("a", "rifle", "arrives='2' edge='west'"));
  IS_QUIET(.map = RIVER("water"), .objectives = FARM,
           .us = UNIT("a", "rifle", "arrives='2' edge='east'"));
}

/* Two turns of two moves of 203.2 m are 812.8 m, and the objective starts at x 1150. */
static void
test_distance(void)
{
  WARNS("before the game ends", .scenario_attributes = "turns='2'", .objectives = FARM,
        .us = RIFLE("a", "337,700"));
  IS_QUIET(.scenario_attributes = "turns='2'", .objectives = FARM, .us = RIFLE("a", "338,700"));
}

static void
test_errors_and_copies(void)
{
  IS_QUIET(.map = RIVER("water") "<area terrain='water' points='5,5'/>", .objectives = FARM,
           .us = "<setup-zone points='5,5'/>" BATTERY UNIT("a", "unheard-of", "at='9,9'"));
  assert_warning(SETUP(.map = RIVER("water"), .objectives = FARM, .us = ZONE BATTERY WEST), TRUE,
                 NULL);
}

static void
test_the_example_is_quiet(void)
{
  g_autoptr(StDocument) document = fixture_example("mill.scenario.xml");
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_document(document, problems);
  g_assert_cmpuint(problems->len, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/check-setup/zones", test_zones);
  g_test_add_func("/check-setup/chosen-ground", test_chosen_ground);
  g_test_add_func("/check-setup/batteries", test_batteries);
  g_test_add_func("/check-setup/barriers", test_barriers);
  g_test_add_func("/check-setup/reinforcements", test_reinforcements_enter_by_their_edge);
  g_test_add_func("/check-setup/distance", test_distance);
  g_test_add_func("/check-setup/errors-and-copies", test_errors_and_copies);
  g_test_add_func("/check-setup/the-example-is-quiet", test_the_example_is_quiet);
  return g_test_run();
}
