/* The whole of what the referee says of one step: each mistake once, and nothing of what
 * referee.md lets a typed game leave out. The figures are those of rules.md. */
#include "referee/referee.h"
#include "support/skirmish.h"

/* Of the last step. `wanted` is NULL where it has no finding. */
static void
assert_verdict(const Setup *setup, const char *steps, const char *wanted)
{
  g_autoptr(StDocument) game = setup_parse_game(setup, steps);
  g_autoptr(StFindings) findings = st_referee_audit(game, game->rules, st_game_tolerance(game));
  guint last = 0;

  ST_EACH_CHILD(child, game->game)
    last += st_node_is_step(child);

  const StFinding *finding = st_findings_at(findings, last);

  g_test_message("%s", steps);
  g_assert_cmpstr(finding ? strstr(finding->message, ": ") + 2 : NULL, ==, wanted);
}

#define BEGUN US_TURN("1")
#define REVEAL(counter, more) "<reveal counter='" counter "' " more "/>"
#define TYPE_OF_TANK REVEAL("h", "extent='type'")
#define WITH(rules_changed) SETUP(FORCES, .changes = rules_changed)

static void
test_conditions(void)
{
  assert_verdict(USUAL, BEGUN MELEE("dice='5 2'", IS("near", "9", "eliminated")), NULL);
  assert_verdict(USUAL, BEGUN SHOT("x", "dice='2 2'", FALLS("x")),
                 "With 6 suppression, Xaver should be pinned, not eliminated.");
  assert_verdict(USUAL, BEGUN SHOT("x", "dice='2 2'", IS("x", "5", "pinned")),
                 "Xaver should have 6 suppression, not 5.");
  assert_verdict(USUAL,
                 BEGUN SHOT("x", "dice='2 2'",
                            "<condition unit='x' suppression='5' status='pinned' at='900,100'/>"),
                 "Xaver should have 6 suppression, not 5.");
  assert_verdict(USUAL, BEGUN SHOT("x", "dice='6 6'", IS("x", "1", "fresh") IS("x", "2", "fresh")),
                 "This should have no effect on Xaver.");
}

/* Alpha has no leader near it, so a 6 takes nothing off. */
#define ALPHA_IS_PINNED                                                                            \
  TURN("1", "de") STEP("action", "name='Shelled'", IS("a", "6", "pinned")) US_TURN("2")

static void
test_rallies(void)
{
  assert_verdict(USUAL, ALPHA_IS_PINNED STEP("rally", "unit='a' dice='6'", IS("a", "2", "pinned")),
                 "Alpha’s rally should leave 6 suppression, not 2.");
  assert_verdict(USUAL, BRAVO_IS_PINNED US_TURN("2") RALLY("dice='6'", ""),
                 "Bravo’s rally should leave 3 suppression, not 6.");
}

static void
test_what_is_no_melee_read_backwards(void)
{
  assert_verdict(USUAL, BEGUN SHOT("x", "dice='1 1'", FALLS("b")),
                 "Xaver should be eliminated. Bravo should not be eliminated.");
  assert_verdict(USUAL, BEGUN MELEE("dice='5 2'", FALLS("a") FALLS("near")),
                 "Alpha should not be eliminated.");
  assert_verdict(USUAL, BEGUN MELEE("dice='5 2'", IS("a", "1", "fresh")),
                 "Nah should be eliminated. This should have no effect on Alpha.");
}

static void
test_spare_and_missing_dice(void)
{
  assert_verdict(USUAL, BEGUN MELEE("dice='5 2 1 1'", FALLS("near")), NULL);
  assert_verdict(USUAL, BEGUN SHOT("x", "dice='2'", FALLS("near")), "This takes 2 dice, not 1.");
  assert_verdict(USUAL, BEGUN SHOT("x", "dice='6 6'", "<select dice='1 2'/>"), NULL);
  assert_verdict(USUAL, BEGUN SHOT("x", "dice='3 4'", "<select dice='1'/>" IS("x", "2", "fresh")),
                 NULL);
  assert_verdict(USUAL, BEGUN MELEE("dice='5 2'", "<select dice='1 2'/>" FALLS("near")), NULL);
  assert_verdict(USUAL, BEGUN SHOT("s1", "dice='3 4'", "<select dice='1'/>" IS("s1", "2", "fresh")),
                 "The random selection takes 2 dice, not 1.");
  assert_verdict(SETUP(FORCES, .rules = "command-dice"),
                 "<turn number='1'/><command side='us' dice='1 2 3' points='6'/>", NULL);
  assert_verdict(WITH("<command-points dice='0'/>"),
                 TURN("1", "us") "<command side='us' dice='3' points='8'/>", NULL);
}

#define ACTIVE "<turn number='1'/><phase number='3'/>"
#define AT_HAND(de_forces) .us = UNIT("b", "rifle", "at='100,100'"), .de = de_forces
#define LONE_FLAG HIP("g", "1", "120,100", UNIT("c", "rifle", ""))

static void
test_flags_under_fire(void)
{
  assert_verdict(
      SETUP(AT_HAND(LONE_FLAG)),
      BEGUN SHOT("g", "dice='3 4'", "<select dice='1 2'/>" REVEAL("g", "") IS("c", "2", "fresh")),
      NULL);
  assert_verdict(SETUP(AT_HAND(RIFLE("x", "120,100") FAKE("f", "120,100"))),
                 BEGUN SHOT("x", "dice='3 4'", IS("x", "2", "fresh")), NULL);
  /* A rifle squad wins on a 3, and a machine gun would not. */
  assert_verdict(
      SETUP(AT_HAND(HIP("g", "1", "110,100", UNIT("m", "machine-gun", "") UNIT("c", "rifle", "")))),
      BEGUN STEP("melee", "attacker='b' defender='c' dice='1 3'", REVEAL("g", "") FALLS("b")),
      NULL);
  /* So near, a look needs no die. */
  assert_verdict(SETUP(AT_HAND(LONE_FLAG), .rules = "command-dice"),
                 ACTIVE STEP("spot", "by='b' target='g' dice='3'", REVEAL("g", "")), NULL);
}

static void
test_what_a_flag_has_given_away_already(void)
{
#define TYPED BEGUN STEP("move", "counter='h' path='810,900'", TYPE_OF_TANK) US_TURN("2")
  assert_verdict(USUAL, TYPED STEP("move", "counter='h' path='820,900'", TYPE_OF_TANK), NULL);
  assert_verdict(USUAL, TYPED STEP("move", "counter='h' path='820,900'", REVEAL("h", "")),
                 "HIP 3 should give nothing away here.");
  assert_verdict(USUAL,
                 BEGUN STEP("action", "name='Stands'", REVEAL("h", ""))
                     STEP("move", "counter='tank' path='610,900'", REVEAL("h", "")),
                 NULL);
}

#define SHELL_AT(place, effects)                                                                   \
  SHELL("mission='effect' aim='" place "' scatter='hit' impact='" place "'", effects)
#define GUNS UNIT("lt", "leader", "at='100,100'") UNIT("guns", "battery", "")
#define BOTH_MISSED                                                                                \
  "c1 is in the impact area and should be attacked. c2 is in the impact area and should be "       \
  "attacked. Each unit under HIP 1 should have a roll of its own."

static void
test_attacks_of_a_shell(void)
{
  assert_verdict(USUAL, BEGUN SHELL_AT("450,20", ATTACK("g", "6 6")), BOTH_MISSED);
  assert_verdict(USUAL, BEGUN ON_TANK(REVEAL("h", "") IS("tank", "4", "fresh")), NULL);
  assert_verdict(USUAL, BEGUN ON_TANK(ATTACK("tank", "1")),
                 "The attack on tank takes 2 dice, not 1.");
  assert_verdict(SETUP(.us = GUNS, .de = FAKE("f", "400,100")), BEGUN SHELL_AT("400,100", ""),
                 NULL);
  assert_verdict(SETUP(.us = GUNS, .de = UNIT("t", "tank", "at='400,100'")),
                 BEGUN SHELL_AT("400,100", ATTACK("t", "1 1") FALLS("t")), NULL);
}

#define HEXES SETUP(FORCES, .rules = "hex-artillery", .us_attributes = "nation='usa'")
#define OFF_BY(y, distance)                                                                        \
  "The impact should be at x 100.0 and y " y ", which is " distance " from where it was played."
#define STAYS_PUT "Later turns of fire for effect fall where the first did, with no error die."

static void
test_scatter(void)
{
  assert_verdict(
      USUAL, BEGUN RANGING("scatter='90' impact='100,1000'"),
      "The impact is 0.0 m from the aim point, but a miss strays by whole steps of 25.0 m.");
  assert_verdict(WITH("<scatter-die step='0m'/>"),
                 BEGUN RANGING("scatter='90' impact='100.05,1000'"), NULL);
  assert_verdict(USUAL, BEGUN RANGING("scatter='hit' error='7' impact='100,1000'"), NULL);
  assert_verdict(USUAL, EFFECT("1", "scatter='hit'") EFFECT("2", "scatter='90'"), STAYS_PUT);
  assert_verdict(USUAL, EFFECT("1", "scatter='hit'") EFFECT("2", "error-die='6'"), STAYS_PUT);
}

static void
test_hex_accuracy(void)
{
  assert_verdict(HEXES, BEGUN RANGING("scatter='hit' impact='100,1000'"), NULL);
  assert_verdict(HEXES, BEGUN RANGING("scatter='hit' impact='100,990'"),
                 OFF_BY("1000.0", "10.0 m"));
  assert_verdict(HEXES, BEGUN RANGING("scatter='0' error='1' impact='100,970'"),
                 OFF_BY("960.0", "10.0 m"));
  assert_verdict(HEXES, BEGUN RANGING("dice='5 5 1' scatter='90' impact='100,920'"),
                 "These dice give an error of 2 on a bearing of 0.");
  assert_verdict(HEXES, BEGUN RANGING("dice='4' scatter='0' impact='100,920'"),
                 OFF_BY("1000.0", "80.0 m"));
  assert_verdict(HEXES, BEGUN RANGING("dice='5 5' impact='100,500'"), "This takes 3 dice, not 2.");
  assert_verdict(HEXES,
                 BEGUN RANGING("dice='1' impact='100,1000'") EFFECT("2", "dice='1' scatter='hit'"),
                 NULL);
}

#define SNIPED(us_forces)                                                                          \
  SETUP(.us = UNIT("b", "rifle", "at='100,100'") us_forces, .de = RIFLE("x", "300,100"),           \
        .de_attributes = "sniper-number='7'")
#define SNIPER(more, effects)                                                                      \
  BEGUN SHOT("x", "dice='3 4'", "") STEP("sniper", "side='de' target='b' dice='2' " more, effects)
#define PINNED(unit) IS(unit, "5", "pinned")
#define HIDDEN_SQUAD(hip, number, unit) HIP(hip, number, "100,100", UNIT(unit, "rifle", ""))

static void
test_snipers(void)
{
  const Setup *open = SNIPED(RIFLE("c", "100,100") RIFLE("d", "100,100"));
  const Setup *hidden = SNIPED(HIDDEN_SQUAD("h", "1", "c") HIDDEN_SQUAD("k", "2", "d"));

  assert_verdict(open, SNIPER("victim='d'", "<select dice='6 6 1'/>" PINNED("b") ATTACK("c", "6")),
                 "The selection does not make d the victim.");
  assert_verdict(open, SNIPER("", "<select dice='6 6 1'/>" PINNED("b") ATTACK("c", "6")), NULL);
  assert_verdict(open, SNIPER("victim='b'", "<select dice='6 1 1'/>" PINNED("b")), NULL);
  assert_verdict(open, SNIPER("victim='d'", PINNED("b") ATTACK("c", "6")), NULL);
  assert_verdict(hidden, SNIPER("", REVEAL("h", "") PINNED("c")), NULL);
  assert_verdict(hidden, SNIPER("", REVEAL("k", "") PINNED("d")), NULL);
  assert_verdict(hidden, SNIPER("", REVEAL("k", "") PINNED("d") ATTACK("b", "6")), NULL);
  assert_verdict(hidden, SNIPER("", REVEAL("h", "") PINNED("b")),
                 "HIP 1 should give nothing away here.");
  assert_verdict(
      hidden,
      SNIPER("", "<select dice='6 1 1'/><select dice='1 1 1 6'/>" REVEAL("h", "") PINNED("c")),
      "The random selection takes 2 dice, not 3.");
}

static void
test_a_sniper_that_only_reveals(void)
{
  const Setup *setup =
      SETUP(.rules = "morschauser",
            .us = RIFLE("b", "100,100") HIDDEN_SQUAD("h", "1", "c") HIDDEN_SQUAD("k", "2", "d"),
            .de = RIFLE("x", "300,100"), .de_attributes = "sniper-number='7'");

  assert_verdict(setup,
                 TURN("1", "us") SHOT("x", "dice='3 4'", "")
                     STEP("sniper", "side='de' target='b' dice='2'", REVEAL("k", "")),
                 NULL);
}

static void
test_a_failed_leader_roll_passes_play(void)
{
  assert_verdict(
      SETUP(FORCES, .rules = "leader-roll"),
      "<turn number='1'/>" GO("a", "290,300") "<leader-roll side='us' dice='5' success='true'/>",
      "This leader roll should fail, and play should pass.");
}

#define PLACE(id, type, more) "<place><marker id='" id "' type='" type "' " more "/></place>"
#define SMOKE(at)                                                                                  \
  SHELL("mission='smoke' aim='100,1000' scatter='hit' impact='100,1000'",                          \
        PLACE("s", "smoke", "at='" at "'"))
#define WIRED(more)                                                                                \
  SETUP(.us = RIFLE("a", "100,100"),                                                               \
        .de = RIFLE("x", "900,900") "<marker id='w' type='wire' at='200,100' radius='10' " more    \
                                    "/>")
#define WIRE(more) PLACE("w", "wire", "radius='10' " more)
#define WALK(path, effects) BEGUN STEP("move", "counter='a' path='" path "'", effects)

static void
test_markers(void)
{
  assert_verdict(USUAL, BEGUN SMOKE("100,1000"), NULL);
  assert_verdict(USUAL, BEGUN SMOKE("100,990"),
                 "This marker should lie where the shell fell: Smoke.");
  assert_verdict(WIRED("hidden='true'"), WALK("190.2,100", WIRE("at='200,100' hidden='true'")),
                 "This marker should be revealed: Wire.");
  assert_verdict(WIRED("hidden='true'"), WALK("110,100", WIRE("at='200,100'")), NULL);
  assert_verdict(WIRED("hidden='true'"), WALK("110,100", WIRE("at='250,100'")),
                 "The rules place no such marker here: Wire.");
  assert_verdict(WIRED(""), WALK("110,100", WIRE("at='200,100'")),
                 "The rules place no such marker here: Wire.");
}

static void
test_fire_without_dice_may_eliminate(void)
{
  assert_verdict(
      USUAL, BEGUN SHOT("x", "", IS("x", "2", "fresh")) SHOT("x", "", IS("x", "0", "eliminated")),
      NULL);
}

#define OWN                                                                                        \
  SETUP(FORCES, .objectives = "<marker id='w' type='wire' at='160,100' radius='5'/>",              \
        .changes =                                                                                 \
            "<track id='shock' name='Shock'/><track id='nerve' name='Nerve'/>"                     \
            "<action id='shout' target='enemy'><change track='target.shock' by='1'/></action>"     \
            "<action id='cut' target='point'><remove marker='wire' within='2cm'/></action>"        \
            "<action id='lay' target='point'><place marker='smoke' radius='1cm'/></action>"        \
            "<action id='two'><roll id='p' name='P' dice='2D6'/><roll id='q' name='Q' "            \
            "dice='D6'/></action>"                                                                 \
            "<procedure id='fire'><roll id='r' name='R' dice='D10'/><change "                      \
            "track='target.suppression' by='2' when='r > 5'/>"                                     \
            "<inflict status='eliminated' when='r = 10'/></procedure>"                             \
            "<procedure id='shell'><roll id='r' name='R' dice='D10'/></procedure>")
#define ORDER(more, effects) BEGUN STEP("order", "by='b' " more, effects)
#define TRACK(unit, name, value) "<track unit='" unit "' name='" name "' value='" value "'/>"
#define SHOUT(more) ORDER("action='shout' target='x'", TRACK("x", "shock", "1") more)

static void
test_tracks(void)
{
  assert_verdict(OWN, SHOUT(""), NULL);
  assert_verdict(OWN, SHOUT(TRACK("x", "nerve", "4")), "Xaver should have Nerve at 0, not 4.");
  assert_verdict(OWN, SHOUT(TRACK("near", "shock", "4")), "Nah should have Shock at 0, not 4.");
}

static void
test_markers_of_a_procedure(void)
{
  assert_verdict(OWN, ORDER("action='lay' aim='160,100'", PLACE("s", "smoke", "at='160,100'")),
                 NULL);
  assert_verdict(OWN, ORDER("action='cut' aim='160,100'", "<remove marker='w'/>"), NULL);
  assert_verdict(OWN, ORDER("action='cut' aim='160,100'", ""), "A marker should be removed: Wire.");
  assert_verdict(OWN, ORDER("action='cut' aim='260,100'", "<remove marker='w'/>"),
                 "No marker should be removed here: Wire.");
}

static void
test_dice_of_a_procedure(void)
{
  assert_verdict(OWN, BEGUN SHOT("x", "dice='6'", ""), "Die 1 should be a D10, not a D6.");
  assert_verdict(OWN, BEGUN SHELL_AT("400,240", ATTACK("s1", "6") ATTACK("s2", "6")),
                 "Die 1 should be a D10, not a D6.");
  assert_verdict(OWN, ORDER("action='two' dice='1 2'", ""), "“Q” takes 1 die, not 0.");
  assert_verdict(OWN, ORDER("action='two' dice='1 2 3'", "<roll name='Q' count='1'/>"), NULL);
}

#define NO_ROLL "No roll of the dice gives this result."

static void
test_a_procedure_without_dice(void)
{
  assert_verdict(OWN, BEGUN SHOT("x", "", IS("x", "2", "fresh")), NULL);
  assert_verdict(OWN, BEGUN SHOT("x", "", IS("x", "0", "eliminated")), NULL);
  assert_verdict(OWN, BEGUN SHOT("x", "", IS("x", "1", "fresh")), NO_ROLL);
  assert_verdict(OWN, BEGUN SHOT("x", "", "<condition unit='x' suppression='2' figures='1'/>"),
                 NO_ROLL);
  assert_verdict(OWN, BEGUN SHOT("x", "", IS("b", "2", "fresh")), NO_ROLL);
  /* Whom it fell on is not known. */
  assert_verdict(OWN, BEGUN SHOT("s1", "", IS("s1", "1", "fresh")), NULL);
  /* Every die may show 1, though no estimate of these odds comes upon that. */
  assert_verdict(WITH("<procedure id='fire'><roll id='r' dice='200D100'/><inflict "
                      "status='eliminated' when='r = 200'/></procedure>"),
                 BEGUN SHOT("x", "", FALLS("x")), NULL);
  /* A step may leave out its whole result, though every roll has one. */
  assert_verdict(WITH("<procedure id='fire'><roll id='r' dice='D6'/><change "
                      "track='target.suppression' by='r'/></procedure>"),
                 BEGUN SHOT("x", "", ""), NULL);
}

static void
test_rulings(void)
{
  assert_verdict(USUAL, BEGUN STEP("action", "name='Air strike'", FALLS("x") "<ruling/>"),
                 "The umpire ruled: “Air strike”");
  assert_verdict(WIRED(""), BEGUN STEP("action", "name='Drags'", WIRE("at='250,100'")),
                 "The umpire ruled: “Drags”");
  /* It may come before a check that is due. */
  assert_verdict(
      WITH("<track id='dust'/><check id='c' on='moved'><change track='unit.dust' by='1'/></check>"),
      BEGUN GO("a", "290,300") STEP("action", "name='Rain'", ""), "The umpire ruled: “Rain”");
  assert_verdict(SETUP(FORCES, .rules = "none"), GO("a", "1400,300"), NULL);
}

static void
test_a_stated_tolerance_comes_first(void)
{
  assert_verdict(SETUP(FORCES, .game_attributes = "measured='true' tolerance='2cm'"),
                 BEGUN GO("a", "300,523"), NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/verdicts/conditions", test_conditions);
  g_test_add_func("/verdicts/rallies", test_rallies);
  g_test_add_func("/verdicts/what-is-no-melee-read-backwards",
                  test_what_is_no_melee_read_backwards);
  g_test_add_func("/verdicts/spare-and-missing-dice", test_spare_and_missing_dice);
  g_test_add_func("/verdicts/flags-under-fire", test_flags_under_fire);
  g_test_add_func("/verdicts/what-a-flag-has-given-away-already",
                  test_what_a_flag_has_given_away_already);
  g_test_add_func("/verdicts/attacks-of-a-shell", test_attacks_of_a_shell);
  g_test_add_func("/verdicts/scatter", test_scatter);
  g_test_add_func("/verdicts/hex-accuracy", test_hex_accuracy);
  g_test_add_func("/verdicts/snipers", test_snipers);
  g_test_add_func("/verdicts/a-failed-leader-roll-passes-play",
                  test_a_failed_leader_roll_passes_play);
  g_test_add_func("/verdicts/a-sniper-that-only-reveals", test_a_sniper_that_only_reveals);
  g_test_add_func("/verdicts/markers", test_markers);
  g_test_add_func("/verdicts/fire-without-dice-may-eliminate",
                  test_fire_without_dice_may_eliminate);
  g_test_add_func("/verdicts/tracks", test_tracks);
  g_test_add_func("/verdicts/markers-of-a-procedure", test_markers_of_a_procedure);
  g_test_add_func("/verdicts/dice-of-a-procedure", test_dice_of_a_procedure);
  g_test_add_func("/verdicts/a-procedure-without-dice", test_a_procedure_without_dice);
  g_test_add_func("/verdicts/rulings", test_rulings);
  g_test_add_func("/verdicts/a-stated-tolerance-comes-first", test_a_stated_tolerance_comes_first);
  return g_test_run();
}
