/* The rules that ship as procedures. */
#include "rules/checks.h"
#include "support/asking.h"
#include "support/desk.h"

#define GUNNER(id, at)                                                                             \
  "<unit id='" id "' type='rifle' at='" at "'><weapon type='machine-gun'/></unit>"

static void
assert_chance(const char *rules, const char *facts, const char *show, const char *outcome,
              gulong above, gulong below, gulong power)
{
  g_autoptr(StProcedureOdds) odds = odds_of(st_shipped_ruleset(rules), "fire", facts, show);
  const char *found = NULL;
  StChance expected;

  mpq_init(expected.chance);
  mpz_ui_pow_ui(mpq_numref(expected.chance), above, power);
  mpz_ui_pow_ui(mpq_denref(expected.chance), below, power);

  g_autofree char *fraction = st_chance_dup_fraction(&expected);

  mpq_clear(expected.chance);
  for (guint i = 0; i < odds->outcomes->len; i++)
    if (g_str_equal(g_array_index(odds->outcomes, StProcedureOutcome, i).name, outcome))
      found = g_array_index(odds->outcomes, StProcedureOutcome, i).fraction;
  g_assert_cmpstr(found, ==, fraction);
}

static void
test_draft(void)
{
  assert_chance("suppression-draft", "target.quality=4", "status", "pinned", 5, 72, 1);
  assert_chance("suppression-draft", "target.quality=6", "status", "pinned", 5, 1944, 1);
  assert_chance("suppression", "target.quality=4", "status", "pinned", 1, 4, 1);
  assert_chance("suppression", "target.quality=6", "status", "pinned", 1, 18, 1);
}

static void
test_draft_measures_from_the_gun(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.rules = "suppression-draft",
                            .us = UNIT("guns", "battery", "") UNIT("m", "mortar", "at='100,150'")
                                UNIT("fo", "observer", "at='100,100'"),
                            .de = RIFLE("x", "1400,1400")));
  const StStep *far = table_play(
      t, "<artillery by='guns' spotter='fo' mission='ranging' aim='400,100' impact='0,0'/>",
      "6 90 1");
  const StStep *near = table_play(
      t, "<artillery by='m' spotter='fo' mission='ranging' aim='400,100' impact='0,0'/>", "6 90 1");

  g_assert_cmpint(far->error_die, ==, 6);
  g_assert_cmpint(near->error_die, ==, 3);
  g_assert_cmpfloat(far->area_length, ==, 50);
}

static void
test_buckets(void)
{
  assert_chance("buckets", "firepower=20", "figures", "10", 7, 9, 20);
  assert_chance("buckets", "range=40cm", "figures", "10", 5, 6, 8);
  assert_chance("buckets", "firepower=100,target.figures=100", "figures", "100", 7, 9, 100);
  /* One die takes half of two figures 2/9 of the time, and 2D6 + 1 is over 8 in 5/12. */
  assert_chance("buckets", "firepower=1,target.figures=2", "status", "routed", 5, 54, 1);
}

static void
test_cards(void)
{
  const StRuleset *cards = st_shipped_ruleset("cards");

  assert_odds(cards, "fire", "", "status",
              "fresh: 18/25, pinned: 9/50, routed: 9/100, eliminated: 1/100");
  assert_odds(cards, "rally", "unit.status=routed", "status", "pinned: 3/5, routed: 2/5");
}

static void
assert_melee(const char *rules, const char *facts, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *ours = dup_odds_text(st_shipped_ruleset(rules), "melee", facts, "ours");
  g_autofree char *theirs = dup_odds_text(st_shipped_ruleset(rules), "melee", facts, "theirs");

  g_string_printf(text, "%c against %c", *ours, *theirs);
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_melee(void)
{
  assert_odds(st_shipped_ruleset("suppression"), "melee", "target.status=pinned", NULL,
              "target.status eliminated: 2/5, unit.status eliminated, target.status eliminated: "
              "2/5, unit.status eliminated: 1/5");
  assert_melee("suppression", "cover=1,unit.cover=3", "4 against 4");
  assert_melee("suppression", "cover=2", "3 against 4");
  assert_melee("suppression", "unit.quality=5", "4 against 4");
  assert_melee("suppression", "target.quality=6", "4 against 5");
  assert_melee("suppression",
               "unit.type=tank,unit.quality=6,target.type=observer,target.status=pinned",
               "5 against 1");
  assert_melee("suppression", "target.status=routed", "4 against 0");
  assert_melee("morschauser", "cover=3,target.quality=6", "4 against 4");
}

static void
test_fire_group(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = GUNNER("a", "100,100") GUNNER("b", "110,100") RIFLE("c", "100,200"),
            .de = RIFLE("x", "300,100")));
  const StSideRecord *us = st_battle_side_record(t->battle, table_counter(t, "a")->side);
  int points = us->points;

  table_refuse(t, "<fire by='a' with='c' target='x'/>", ST_RULE_FIRE, "not in the stack");
  table_refuse(t, "<fire by='a' with='b b' target='x'/>", ST_RULE_FIRE, "cannot join");
  g_assert_cmpint(table_play(t, "<fire by='a' with='b' target='x'/>", "4 4")->firepower, ==, 8);
  assert_unit(t, "x", ST_PINNED, 5);
  g_assert_cmpint(us->points, ==, points - 2);
  table_set(t, "b", ST_PINNED, 5);
  g_assert_cmpint(table_play(t, "<fire by='a' with='b' target='x'/>", "6 6")->shift, ==, -1);
  assert_unit(t, "a", ST_FRESH, 0);
  table_refuse(t, FIRE("b", "x"), ST_RULE_FIRE, "only 2 attacks");
}

static void
test_fire_group_by_button(void)
{
  g_auto(Desk) desk = desk_new(
      SETUP(.us = GUNNER("a", "100,100") GUNNER("b", "110,100"), .de = RIFLE("x", "300,100")),
      "entry='typed'");

  desk_click(&desk, "a", 100, 100);
  st_recorder_choose_verb(desk.recorder, st_verb_find("Group Fire"), NULL);
  desk_click(&desk, "x", 300, 100);
  g_assert_cmpint(desk_type(&desk, "44")->firepower, ==, 8);
  desk_assert_findings(&desk, 0, 0);
}

static void
assert_check_due(const Table *t, const char *unit)
{
  g_autoptr(StStep) order = st_check_due(t->battle).order;

  g_assert_cmpstr(order ? order->actor : NULL, ==, unit);
}

static void
test_morale_at_half_strength(void)
{
  g_autoptr(Table) t =
      table_new(SETUP(.rules = "command-dice",
                      .us = UNIT("a", "rifle", "at='100,100' figures='10'")
                          UNIT("b", "rifle", "at='200,100' figures='10'") RIFLE("c", "300,100"),
                      .de = RIFLE("x", "900,900")));

  table_record(t, "<turn number='1'/><action name='Losses'><condition unit='a' "
                  "figures='5'/><condition unit='b' figures='6'/></action>");
  assert_check_due(t, NULL);
  table_record(t, "<turn number='2'/>");
  assert_check_due(t, "a");
  table_refuse(t, "<check name='half-strength' unit='b'/>", ST_RULE_CHECK, "Nothing calls");
  table_play(t, "<check name='half-strength' unit='a'/>", "5");
  assert_status(t, "a", ST_PINNED);
  assert_check_due(t, NULL);
  table_record(t, "<action name='Losses'><condition unit='a' figures='4'/><condition unit='b' "
                  "figures='5'/></action><turn number='3'/>");
  table_play(t, "<check name='half-strength' unit='b'/>", "4");
  assert_status(t, "b", ST_FRESH);
  assert_check_due(t, NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shipped/draft", test_draft);
  g_test_add_func("/shipped/draft-measures-from-the-gun", test_draft_measures_from_the_gun);
  g_test_add_func("/shipped/buckets", test_buckets);
  g_test_add_func("/shipped/cards", test_cards);
  g_test_add_func("/shipped/melee", test_melee);
  g_test_add_func("/shipped/fire-group", test_fire_group);
  g_test_add_func("/shipped/fire-group-by-button", test_fire_group_by_button);
  g_test_add_func("/shipped/morale-at-half-strength", test_morale_at_half_strength);
  return g_test_run();
}
