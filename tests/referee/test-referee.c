#include "io/rules-file.h"
#include "referee/referee.h"
#include "support/skirmish.h"

/* `other` names the rules to judge by, or is NULL for the game's own. */
static StFindings *
audit(const Setup *setup, const char *steps, const char *other)
{
  g_autofree char *xml = setup_dup_game(setup, steps);
  g_autoptr(StDocument) game = fixture_parse(xml);
  StFindings *findings = st_referee_audit(game, other ? st_shipped_ruleset(other) : game->rules,
                                          st_game_tolerance(game));

  for (guint i = 0; i < findings->len; i++)
    g_test_message("%u: %s", g_array_index(findings, StFinding, i).step,
                   g_array_index(findings, StFinding, i).message);
  return findings;
}

static void
assert_clean(const Setup *setup, const char *steps)
{
  g_autoptr(StFindings) findings = audit(setup, steps, NULL);

  g_assert_cmpuint(findings->len, ==, 0);
}

static void
assert_finding(const Setup *setup, const char *steps, guint step, StRule rule, const char *words)
{
  g_autoptr(StFindings) findings = audit(setup, steps, NULL);
  const StFinding *finding = st_findings_at(findings, step);

  g_assert_cmpuint(findings->len, ==, 1);
  g_assert_nonnull(finding);
  assert_has_words(finding->message, words);
  g_assert_cmpuint(finding->line, ==, step + 1);
  g_assert_cmpint(finding->rule, ==, rule);
  g_assert_false(finding->incomparable);
}

static void
test_rally(void)
{
  assert_clean(USUAL, BRAVO_IS_PINNED US_TURN("2") RALLY("dice='6'", IS("b", "3", "pinned")));
  assert_finding(USUAL, BRAVO_IS_PINNED US_TURN("2") RALLY("dice='6'", IS("b", "1", "pinned")), 6,
                 ST_RULE_MORALE, "Turn 2: Bravo’s rally should leave 3 suppression, not 1.");
  assert_finding(USUAL, BRAVO_IS_PINNED US_TURN("2") RALLY("dice='6'", IS("b", "3", "fresh")), 6,
                 ST_RULE_MORALE, "should be pinned, not fresh");
}

static void
test_melee_read_backwards(void)
{
  assert_clean(USUAL, US_TURN("1") MELEE("dice='2 1 5 2'", FALLS("near")));
  assert_finding(USUAL, US_TURN("1") MELEE("dice='2 1 5 2'", FALLS("a")), 3, ST_RULE_MELEE,
                 "read backwards: a successful roll destroys the other unit. Nah should be "
                 "eliminated, not Alpha.");
  assert_finding(SETUP(FORCES, .rules = "morschauser-original"),
                 TURN("1", "us") MELEE("dice='5 2'", FALLS("near")), 2, ST_RULE_MELEE,
                 "Alpha should be eliminated, not Nah.");
  assert_finding(USUAL, US_TURN("1") MELEE("dice='5 5'", FALLS("near")), 3, ST_RULE_MELEE,
                 "Alpha should be eliminated.");
  assert_finding(USUAL, US_TURN("1") MELEE("dice='1 1'", FALLS("near")), 3, ST_RULE_MELEE,
                 "undecided");
}

static void
test_selection_dice(void)
{
  assert_clean(USUAL, US_TURN("1")
                          SHOT("s1", "dice='3 4'", "<select dice='1 6'/>" IS("s2", "2", "fresh")));
  assert_clean(USUAL,
               US_TURN("1") SHOT("s1", "dice='3 4'",
                                 "<select among='s2 s1' dice='6 1'/>" IS("s2", "2", "fresh")));
  assert_finding(
      USUAL, US_TURN("1") SHOT("s1", "dice='3 4'", "<select dice='1 6 2'/>" IS("s2", "2", "fresh")),
      3, ST_RULE_SELECTION, "takes 2 dice, not 3");
  assert_finding(USUAL,
                 US_TURN("1") SHOT(
                     "g", "dice='3 4'",
                     "<select dice='1 6'/><reveal counter='g' unit='c2'/>" IS("c2", "2", "fresh")),
                 3, ST_RULE_SELECTION, "takes 3 dice, not 2");
  assert_finding(USUAL,
                 US_TURN("1") SHOT("x", "dice='3 4'", "<select dice='6 1'/>" IS("x", "2", "fresh")),
                 3, ST_RULE_SELECTION, "Xaver stands alone");
  assert_finding(
      USUAL, US_TURN("1") SHOT("s1", "dice='3 4'", "<select dice='6 6'/>" IS("s2", "2", "fresh")),
      3, ST_RULE_FIRE, "s1 should be fresh, with 2");
}

static void
test_overspent_points(void)
{
  assert_finding(SETUP(FORCES, .changes = "<command-points per-quality='0'/>"),
                 TURN("1", "us") "<command side='us' dice='1'/>\n" GO("a", "290,300")
                     GO("b", "160,100"),
                 4, ST_RULE_COMMAND,
                 "overspends the command points for Americans: the order costs 1, with 0 left");
  assert_finding(USUAL, TURN("1", "us") "<command side='us' dice='3' points='12'/>\n", 2,
                 ST_RULE_COMMAND, "should be 11, not 12");
  assert_finding(USUAL, TURN("1", "us") GO("a", "290,300") GO("b", "160,100"), 2, ST_RULE_COMMAND,
                 "must be rolled");
}

static void
test_overspent_action_points(void)
{
  assert_finding(SETUP(FORCES, .rules = "command-dice"),
                 "<turn number='1'/>\n<command side='us' dice='1 2 3'/>\n<assign unit='b' "
                 "die='1'/>\n<phase number='3'/>\n" GO("b", "160,100") GO("b", "170,100")
                     GO("b", "180,100") "<phase number='5'/>\n" GO("b", "190,100"),
                 7, ST_RULE_COMMAND, "Bravo overspends its AP: this costs 1, with 0 left");
}

static void
test_leader_roll(void)
{
  assert_finding(
      SETUP(FORCES, .rules = "leader-roll"),
      "<turn number='1'/>\n" GO(
          "a", "290,300") "<leader-roll side='us' dice='5' success='true'/>\n" GO("b", "160,100"),
      3, ST_RULE_COMMAND, "should fail");
}

static void
test_hidden_move(void)
{
  assert_clean(USUAL, US_TURN("1") GO("h", "803.2,900"));
  assert_clean(USUAL, US_TURN("1") STEP("move", "counter='h' path='803.3,900'",
                                        "<reveal counter='h' extent='type'/>"));
  assert_finding(
      USUAL, US_TURN("1") GO("h", "803.3,900") GO("h", "810,900"), 3, ST_RULE_HIDDEN,
      "HIP 3 covers 203.3 m in this turn, which is past 203.2 m, so it should give away its type.");
  assert_finding(USUAL, US_TURN("1") GO("h", "710,900") GO("h", "820,900"), 4, ST_RULE_HIDDEN,
                 "220.0 m");
  assert_finding(USUAL,
                 US_TURN("1") STEP("move", "counter='h' path='700,900'",
                                   "<reveal counter='h' extent='type'/>"),
                 3, ST_RULE_HIDDEN, "give nothing away");
}

static void
test_error_die(void)
{
  assert_clean(USUAL,
               US_TURN("1") RANGING("scatter='90' error-die='6' error='2' impact='150,1000'"));
  assert_finding(USUAL,
                 US_TURN("1") RANGING("scatter='90' error-die='3' error='2' impact='150,1000'"), 3,
                 ST_RULE_ARTILLERY, "should be a D6, not a D3");
  assert_finding(USUAL,
                 US_TURN("1") RANGING("scatter='hit' impact='100,1000'") US_TURN("2")
                     RANGING("scatter='90' error-die='6' error='2' impact='150,1000'"),
                 6, ST_RULE_ARTILLERY, "should be a D3, not a D6");
  assert_finding(USUAL,
                 US_TURN("1") RANGING("scatter='90' error-die='6' error='7' impact='275,1000'"), 3,
                 ST_RULE_ARTILLERY, "cannot show 7");
  assert_finding(USUAL,
                 US_TURN("1") RANGING("scatter='90' error-die='6' error='0' impact='100,1000'"), 3,
                 ST_RULE_ARTILLERY, "cannot show 0");
  assert_finding(USUAL, US_TURN("1") RANGING("impact='100,1000'"), 3, ST_RULE_ARTILLERY,
                 "must roll for scatter");
  assert_finding(USUAL,
                 EFFECT("1", "scatter='hit'") EFFECT("2", "scatter='90' error-die='6' error='1'"),
                 6, ST_RULE_ARTILLERY, "fall where the first did");
}

static void
test_impact(void)
{
  assert_clean(USUAL,
               US_TURN("1") RANGING("scatter='90' error-die='6' error='2' impact='150.1,1000'"));
  assert_finding(USUAL,
                 US_TURN("1") RANGING("scatter='90' error-die='6' error='2' impact='150.2,1000'"),
                 3, ST_RULE_ARTILLERY, "should be at x 150.0 and y 1000.0");
  /* Its later turns fall where it was played. */
  assert_finding(USUAL, EFFECT("1", "scatter='90' error-die='6' error='2'") EFFECT("2", ""), 3,
                 ST_RULE_ARTILLERY, "50.0 m from where it was played");
}

static void
test_hex_accuracy(void)
{
  const Setup *hexes = SETUP(FORCES, .rules = "hex-artillery", .us_attributes = "nation='usa'");

  assert_clean(hexes, US_TURN("1") RANGING("dice='5 5 1' impact='100,920'"));
  assert_clean(hexes, US_TURN("1") RANGING("scatter='0' error='2' impact='100,920'"));
  assert_finding(hexes, US_TURN("1") RANGING("dice='4' impact='100,920'"), 3, ST_RULE_ARTILLERY,
                 "y 1000.0");
  assert_finding(hexes, US_TURN("1") RANGING("scatter='0' error='3' impact='100,880'"), 3,
                 ST_RULE_ARTILLERY, "only 80.0 m");
  assert_finding(hexes, US_TURN("1") RANGING("scatter='90' error='1' impact='140,1000'"), 3,
                 ST_RULE_ARTILLERY, "six directions");
}

static void
test_fifth_turn_of_fire_for_effect(void)
{
  assert_finding(USUAL,
                 EFFECT("1", "scatter='hit'") EFFECT("2", "") EFFECT("3", "") EFFECT("4", "")
                     EFFECT("5", ""),
                 15, ST_RULE_ARTILLERY,
                 "Turn 5: Baker may not go on: fire for effect lasts at most 4 turns in a row.");
}

static void
test_missing_effect(void)
{
  assert_finding(USUAL, US_TURN("1") SHOT("x", "dice='2 2'", ""), 3, ST_RULE_FIRE,
                 "An effect is missing: Xaver should be pinned, with 6 suppression.");
  assert_finding(USUAL, US_TURN("1") SHOT("g", "dice='2 2'", IS("c1", "6", "pinned")), 3,
                 ST_RULE_HIDDEN, "c1 should be revealed");
  assert_finding(USUAL, US_TURN("1") ON_XAVER(""), 3, ST_RULE_ARTILLERY,
                 "Xaver is in the impact area");
  assert_finding(USUAL, US_TURN("1") ON_XAVER(ATTACK("x", "1 1")), 3, ST_RULE_ARTILLERY,
                 "Xaver should be eliminated");
}

static void
test_invented_effect(void)
{
  assert_finding(USUAL, US_TURN("1") SHOT("x", "dice='6 6'", IS("x", "6", "pinned")), 3,
                 ST_RULE_FIRE, "no effect on Xaver");
  assert_finding(USUAL, US_TURN("1") STEP("move", "counter='a' path='290,300'", FALLS("x")), 3,
                 ST_RULE_MOVEMENT, "Xaver should not be eliminated");
  assert_finding(USUAL,
                 US_TURN("1") ON_XAVER(ATTACK("x", "6 6") ATTACK("near", "1 1")
                                           IS("x", "1", "fresh") FALLS("near")),
                 3, ST_RULE_ARTILLERY, "Nah is not in the impact area");
  assert_finding(USUAL, US_TURN("1") SHOT("x", "dice='6 6 6'", ""), 3, ST_RULE_FIRE,
                 "takes 2 dice, not 3");
}

static void
test_attack_on_a_hip(void)
{
  assert_clean(USUAL, US_TURN("1") ON_TANK(
                          ATTACK("h", "3 4") "<reveal counter='h'/>" IS("tank", "4", "fresh")));
  assert_finding(USUAL, US_TURN("1") ON_TANK(ATTACK("h", "3 4") IS("tank", "4", "fresh")), 3,
                 ST_RULE_HIDDEN, "HIP 3 should be revealed");
  assert_finding(USUAL,
                 US_TURN("1") SHELL("mission='effect' aim='450,20' scatter='hit' impact='450,20'",
                                    ATTACK("g", "6 6")),
                 3, ST_RULE_ARTILLERY, "Each unit under HIP 1");
}

static void
test_victory(void)
{
  assert_clean(USUAL, US_TURN("1") MELEE("dice='5 2'", FALLS("near")) "<end winner='us'/>");
  assert_finding(USUAL, US_TURN("1") MELEE("dice='5 2'", FALLS("near")) "<end winner='de'/>", 4,
                 ST_RULE_VICTORY, "should go to Americans");
}

static void
test_carries_on_as_played(void)
{
  assert_finding(USUAL,
                 US_TURN("1") SHOT("x", "dice='3 4'", IS("x", "3", "fresh"))
                     SHOT("x", "dice='3 4'", IS("x", "5", "pinned")),
                 3, ST_RULE_FIRE, "should have 2 suppression, not 3");
  assert_finding(USUAL,
                 US_TURN("1") GO("b", "390,100")
                     STEP("melee", "attacker='b' defender='x' dice='6 1'", FALLS("x")),
                 3, ST_RULE_MOVEMENT, "moves too far");
  assert_finding(USUAL, US_TURN("1") MELEE("dice='2 5'", FALLS("near")) GO("a", "400,300"), 3,
                 ST_RULE_MELEE, "backwards");
}

static void
test_tolerance(void)
{
  assert_finding(USUAL, US_TURN("1") GO("a", "300,503.3"), 3, ST_RULE_MOVEMENT, "too far");
  assert_clean(REAL_TABLE, US_TURN("1") GO("a", "300,513.2"));
  assert_finding(REAL_TABLE, US_TURN("1") GO("a", "300,513.3"), 3, ST_RULE_MOVEMENT, "213.3 m");
  assert_clean(REAL_TABLE,
               US_TURN("1") RANGING("scatter='90' error-die='6' error='2' impact='160,1000'"));
  assert_finding(REAL_TABLE,
                 US_TURN("1") RANGING("scatter='90' error-die='6' error='2' impact='160.1,1000'"),
                 3, ST_RULE_ARTILLERY, "should be at");
}

static void
test_near_a_limit_either_call_is_fair(void)
{
  assert_clean(REAL_TABLE, US_TURN("1") GO("h", "810,900"));
  assert_clean(REAL_TABLE, US_TURN("1") STEP("move", "counter='h' path='800,900'",
                                             "<reveal counter='h' extent='type'/>"));
  assert_finding(REAL_TABLE, US_TURN("1") GO("h", "814,900"), 3, ST_RULE_HIDDEN,
                 "give away its type");
  assert_clean(
      REAL_TABLE,
      US_TURN("1") SHELL(
          "mission='ranging' aim='100,855' scatter='90' error-die='3' error='1' impact='125,855'",
          ""));
  assert_clean(REAL_TABLE,
               US_TURN("1")
                   SHELL("mission='ranging' aim='345,100' scatter='hit' impact='345,100'", ""));
  assert_clean(REAL_TABLE,
               US_TURN("1") SHELL("mission='ranging' aim='335,100' scatter='hit' impact='335,100'",
                                  ATTACK("x", "3 4") IS("x", "2", "fresh")));
}

static void
test_result_without_dice_stands(void)
{
  assert_clean(USUAL, TURN("1", "us") "<command side='us' points='9'/>\n" SHOT(
                          "x", "", IS("x", "9", "routed")) MELEE("", FALLS("a")));
  assert_clean(USUAL, US_TURN("1") ON_XAVER(FALLS("x")));
  assert_clean(USUAL, BRAVO_IS_PINNED US_TURN("2") RALLY("", IS("b", "0", "fresh")));
  assert_finding(USUAL, US_TURN("1") STEP("melee", "attacker='b' defender='x'", FALLS("x")), 3,
                 ST_RULE_MELEE, "within 20.0 m");
}

static void
test_result_without_dice_must_be_possible(void)
{
  /* 2 × Q4 + D6 is 9 to 14. */
  assert_clean(USUAL, TURN("1", "us") "<command side='us' points='14'/>\n");
  assert_finding(USUAL, TURN("1", "us") "<command side='us' points='15'/>\n", 2, ST_RULE_COMMAND,
                 "No roll");
  /* The leader takes off 1 and the roll at least 2, so no more than 3 is left of 6. */
  assert_clean(USUAL, BRAVO_IS_PINNED US_TURN("2") RALLY("", IS("b", "3", "pinned")));
  assert_finding(USUAL, BRAVO_IS_PINNED US_TURN("2") RALLY("", IS("b", "4", "pinned")), 6,
                 ST_RULE_MORALE, "No roll");
  assert_finding(USUAL, US_TURN("1") MELEE("", FALLS("x")), 3, ST_RULE_MELEE, "No roll");
  assert_finding(USUAL, US_TURN("1") SHOT("x", "", IS("x", "5", "fresh")), 3, ST_RULE_MORALE,
                 "With 5 suppression, Xaver should be pinned, not fresh.");
  assert_finding(USUAL, US_TURN("1") SHOT("x", "", FALLS("near")), 3, ST_RULE_FIRE,
                 "no effect on Nah");
  assert_finding(USUAL,
                 US_TURN("1") SHOT("x", "", IS("x", "2", "fresh")) US_TURN("2")
                     SHOT("x", "", IS("x", "1", "fresh")),
                 6, ST_RULE_FIRE, "cannot lower the suppression of Xaver from 2");
}

static void
test_scatter_left_out(void)
{
  assert_clean(USUAL, US_TURN("1") RANGING("impact='150,1000'"));
  assert_finding(USUAL, US_TURN("1") RANGING("impact='140,1000'"), 3, ST_RULE_ARTILLERY,
                 "whole steps of 25.0 m");
  assert_clean(USUAL, US_TURN("1") RANGING("scatter='90' impact='150,1000'"));
  assert_finding(USUAL, US_TURN("1") RANGING("scatter='0' impact='150,1000'"), 3, ST_RULE_ARTILLERY,
                 "x 100.0 and y 950.0");
  assert_clean(REAL_TABLE, US_TURN("1") RANGING("impact='145,1000'"));
}

#define HILL                                                                                       \
  .objectives = "<objective id='hill' at='100,100' radius='50' value='2'/>",                       \
  .de = RIFLE("b", "900,900")
#define END(winner, us, de)                                                                        \
  STEP("end", winner, "<score side='us' " us "/><score side='de' " de "/>")

/* An objective scores three times its value. */
static void
test_final_score(void)
{
  const Setup *held = SETUP(HILL, .rules = "morschauser", .us = RIFLE("a", "100,100"));
  const char *right = END("winner='us'", "points='6' objectives='hill'", "points='0'");

  assert_clean(held, right);
  assert_clean(held, END("winner='us'", "points='6'", "points='0'"));
  assert_clean(held, "<end/>");
  assert_finding(held, END("winner='us'", "points='0'", "points='99' objectives='hill'"), 1,
                 ST_RULE_VICTORY,
                 "The score for Americans should be 6, not 0. The score for Germans should be 0, "
                 "not 99. “hill” should be held by Americans.");
  assert_finding(held, END("winner='de'", "points='6'", "points='0'"), 1, ST_RULE_VICTORY,
                 "should go to Americans");
  assert_finding(held, END("", "points='6'", "points='0'"), 1, ST_RULE_VICTORY,
                 "should go to Americans");
  assert_finding(SETUP(HILL, .rules = "morschauser", .us = RIFLE("a", "155,100")), right, 1,
                 ST_RULE_VICTORY, "held by nobody");
  assert_finding(SETUP(HILL, .rules = "morschauser", .us = RIFLE("a", "155,100")),
                 END("winner='us'", "points='0'", "points='0'"), 1, ST_RULE_VICTORY,
                 "should be a draw");
  assert_finding(held, END("winner='us'", "points='6'/><score side='us' points='6'", "points='0'"),
                 1, ST_RULE_VICTORY, "only one score for Americans");
  assert_clean(SETUP(HILL, .rules = "morschauser", .us = RIFLE("a", "155,100"),
                     .game_attributes = "measured='true'"),
               right);
}

/* The core vocabulary has no <select>, and may show a whole hip. */
static void
test_typed_fire_at_stacks(void)
{
  assert_clean(USUAL, US_TURN("1") SHOT("s1", "dice='3 4'", IS("s2", "2", "fresh")));
  assert_clean(USUAL, US_TURN("1")
                          SHOT("s1", "dice='3 4'", IS("s1", "2", "fresh") IS("s2", "2", "fresh")));
  assert_clean(USUAL,
               US_TURN("1") SHOT("g", "dice='3 4'",
                                 "<reveal counter='g'/><condition unit='c2' suppression='2'/>"));
  assert_clean(USUAL, US_TURN("1") SHOT(
                          "c1", "dice='3 4'",
                          "<reveal counter='g' unit='c1'/><condition unit='c1' suppression='2'/>"));
}

static void
test_typed_shot_to_hit_needs_no_sniper_die(void)
{
  const Setup *setup = SETUP(FORCES, .rules = "morschauser", .de_attributes = "sniper-number='7'");

  assert_clean(setup, TURN("1", "us") SHOT("x", "dice='5'", FALLS("x")));
  assert_finding(setup, TURN("1", "us") SHOT("x", "dice='4'", FALLS("x")), 2, ST_RULE_FIRE,
                 "should not be eliminated");
}

static void
test_other_rules_change_results(void)
{
  g_autoptr(StFindings) findings = audit(SETUP(FORCES, .rules = "morschauser"),
                                         TURN("1", "us") SHOT("x", "dice='5'", FALLS("x"))
                                             MELEE("dice='3 4'", FALLS("a") FALLS("near")),
                                         "morschauser-original");

  g_assert_cmpuint(findings->len, ==, 1);
  g_assert_false(st_findings_at(findings, 2)->incomparable);
  assert_has_words(st_findings_at(findings, 2)->message, "Xaver should not be eliminated");
}

static void
assert_incomparable(const char *other, const char *expected)
{
  g_autoptr(StFindings) findings =
      audit(USUAL,
            US_TURN("1") SHOT("x", "dice='6 6'", "") RANGING("scatter='hit' impact='100,1000'")
                MELEE("dice='5 2'", FALLS("near")),
            other);
  g_autoptr(GString) steps = g_string_new(NULL);

  for (guint i = 0; i < findings->len; i++) {
    g_assert_true(g_array_index(findings, StFinding, i).incomparable);
    g_string_append_printf(steps, "%u", g_array_index(findings, StFinding, i).step);
  }
  g_assert_cmpstr(steps->str, ==, expected);
}

static void
test_steps_that_cannot_be_compared(void)
{
  assert_incomparable("suppression", "");
  assert_incomparable("none", "");
  assert_incomparable("hex-artillery", "4");
  assert_incomparable("leader-roll", "2");
  assert_incomparable("command-dice", "2");
  assert_incomparable("morschauser", "234");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/referee/rally", test_rally);
  g_test_add_func("/referee/melee-read-backwards", test_melee_read_backwards);
  g_test_add_func("/referee/scatter-left-out", test_scatter_left_out);
  g_test_add_func("/referee/final-score", test_final_score);
  g_test_add_func("/referee/selection-dice", test_selection_dice);
  g_test_add_func("/referee/overspent-points", test_overspent_points);
  g_test_add_func("/referee/overspent-action-points", test_overspent_action_points);
  g_test_add_func("/referee/leader-roll", test_leader_roll);
  g_test_add_func("/referee/hidden-move", test_hidden_move);
  g_test_add_func("/referee/error-die", test_error_die);
  g_test_add_func("/referee/impact", test_impact);
  g_test_add_func("/referee/hex-accuracy", test_hex_accuracy);
  g_test_add_func("/referee/fifth-turn-of-fire-for-effect", test_fifth_turn_of_fire_for_effect);
  g_test_add_func("/referee/missing-effect", test_missing_effect);
  g_test_add_func("/referee/invented-effect", test_invented_effect);
  g_test_add_func("/referee/attack-on-a-hip", test_attack_on_a_hip);
  g_test_add_func("/referee/victory", test_victory);
  g_test_add_func("/referee/carries-on-as-played", test_carries_on_as_played);
  g_test_add_func("/referee/tolerance", test_tolerance);
  g_test_add_func("/referee/near-a-limit-either-call-is-fair",
                  test_near_a_limit_either_call_is_fair);
  g_test_add_func("/referee/result-without-dice-stands", test_result_without_dice_stands);
  g_test_add_func("/referee/result-without-dice-must-be-possible",
                  test_result_without_dice_must_be_possible);
  g_test_add_func("/referee/typed-fire-at-stacks", test_typed_fire_at_stacks);
  g_test_add_func("/referee/typed-shot-to-hit-needs-no-sniper-die",
                  test_typed_shot_to_hit_needs_no_sniper_die);
  g_test_add_func("/referee/other-rules-change-results", test_other_rules_change_results);
  g_test_add_func("/referee/steps-that-cannot-be-compared", test_steps_that_cannot_be_compared);
  return g_test_run();
}
