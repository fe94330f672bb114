/* A designer's own actions, checks and statuses: in play, for the referee, and in each side's view.
 */
#include "record/verb-options.h"
#include "referee/referee.h"
#include "referee/working.h"
#include "review/working-rows.h"
#include "rules/sequence.h"
#include "support/asking.h"
#include "support/desk.h"
#include "support/played.h"
#include "view/view.h"

#define OWN_RULES                                                                                  \
  "<trait id='sapper'/><unit-type id='rifle' traits='sapper'/><track id='shock' name='Shock'/>"    \
  "<status id='dug-in' name='Dug in' forbids='move'/><status id='numb' when='unit.shock > 2' "     \
  "forbids='fire dig'/>"                                                                           \
  "<action id='dig' name='Dig In' cost='2' when='unit.sapper'><require that='not unit.dug-in' "    \
  "otherwise='{unit} is dug in already.'/>"                                                        \
  "<roll id='dug' name='Digging' dice='D8' needs='4+'><modifier name='Tired' by='-1' "             \
  "when='unit.moved'/></roll>"                                                                     \
  "<inflict status='dug-in' on='unit' when='dug'/></action>"                                       \
  "<action id='taunt' name='Taunt' target='enemy' range='30cm'><roll id='jeer' name='Jeer' "       \
  "dice='D12' public='true'/>"                                                                     \
  "<roll id='nerve' name='Nerve' dice='target.quality D6' needs='6' by='target'/><roll id='luck' " \
  "name='Luck' dice='D6'/>"                                                                        \
  "<change track='target.shock' by='3' when='jeer > 6 and not nerve'/></action>"                   \
  "<action id='screen' name='Screen' target='point' range='10cm' area='2cm'><place "               \
  "marker='smoke' radius='3cm'/><change track='target.shock' by='1'/></action>"                    \
  "<action id='calm' name='Calm' target='friend' counts-as='nothing'><change "                     \
  "track='target.shock' to='0'/></action>"
#define TAUNT(target) "<order action='taunt' by='a' target='" target "'/>"
#define SQUADS                                                                                     \
  .changes = OWN_RULES, .us = RIFLE("a", "100,100") UNIT("t", "tank", "at='100,160'"),             \
  .de = RIFLE("x", "300,100")

static int
track_of(const Table *t, const char *unit, const char *name)
{
  return st_position_track(t->battle->position, table_counter(t, unit), name);
}

static void
test_actions(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(SQUADS));
  const StSideRecord *us = st_battle_side_record(t->battle, table_counter(t, "a")->side);
  int points = us->points;

  table_refuse(t, "<order action='dig' by='t'/>", ST_RULE_ACTION, "not open to");
  table_refuse(t, "<order action='dance' by='a'/>", ST_RULE_ACTION, "no action");
  table_refuse(t, "<order action='screen' by='a' aim='300,100'/>", ST_RULE_ACTION, "reaches");
  table_play(t, "<order action='dig' by='a'/>", "4");
  g_assert_cmpint(us->points, ==, points - 2);
  table_refuse(t, "<order action='dig' by='a'/>", ST_RULE_ACTION, "again in this turn");
  table_refuse(t, MOVE("a", "110,100"), ST_RULE_MORALE, "forbids it: Dug in");
  table_play(t, "<order action='screen' by='a' aim='100,170'/>", "");
  g_assert_cmpint(track_of(t, "t", "shock"), ==, 1);
  g_assert_cmpfloat(t->battle->position->markers[0].marker->radius, ==, 30);
  table_refuse(t, TAUNT("x"), ST_RULE_ACTION, "only 2 attacks");
  table_begin(t, 2, "us");
  table_refuse(t, "<order action='dig' by='a'/>", ST_RULE_ACTION, "is dug in already");
  table_play(t, TAUNT("x"), "12  1 2 3 4  5");
  table_begin(t, 2, "de");
  table_refuse(t, FIRE("x", "a"), ST_RULE_MORALE, "forbids it");
}

static void
test_buttons_and_prompts(void)
{
  g_auto(Desk) desk = desk_new(SETUP(SQUADS), "entry='typed'");
  const StBattle *battle = desk.recorder->battle;
  g_autoptr(GArray) options = st_verb_options_dup(battle, st_battle_find(battle, ID("a")));
  g_autoptr(GString) labels = g_string_new(NULL);

  desk_click(&desk, "a", 100, 100);
  for (guint i = 0; i < options->len; i++) {
    const StVerbOption *option = &g_array_index(options, StVerbOption, i);

    g_string_append_printf(labels, "%s%s|", option->label, option->refusal ? " (refused)" : "");
    if (g_str_equal(option->label, "Taunt"))
      st_recorder_choose_verb(desk.recorder, option->verb, option->weapon);
  }
  assert_has_words(labels->str, "|Dig In|Taunt|Calm|Screen|");
  desk_click(&desk, "x", 300, 100);

  g_autofree char *first = st_dice_prompt_dup_request(desk.recorder->prompt);

  g_assert_true(st_dice_prompt_answer(desk.recorder->prompt, 11));

  g_autofree char *second = st_dice_prompt_dup_request(desk.recorder->prompt);

  g_assert_cmpstr(first, ==, "Jeer: type 1D12.");
  g_assert_cmpstr(second, ==, "Nerve: type 4D6.");
  g_assert_nonnull(st_node_child(desk_type(&desk, "12345"), &st_track_element));
  desk_assert_findings(&desk, 0, 0);
}

#define BEGUN "<turn number='1' side='us'/><command side='us' dice='6'/>"

static void
assert_finding(const Setup *setup, const char *steps, const char *words)
{
  g_autoptr(StDocument) game = setup_parse_game(setup, steps);
  g_autoptr(StFindings) findings = st_referee_audit(game, game->rules, 0);

  g_test_message("%s", steps);
  g_assert_cmpstr(findings->len > !!words
                      ? g_array_index(findings, StFinding, findings->len - 1).message
                      : NULL,
                  ==, NULL);
  if (words)
    assert_has_words(findings->len > 0 ? g_array_index(findings, StFinding, 0).message : "", words);
}

#define TAUNTED(dice, effects)                                                                     \
  BEGUN "<order action='taunt' by='a' target='x' " dice ">" effects "</order>"
#define SHOCK(n) "<track unit='x' name='shock' value='" n "'/>"

static void
test_referee(void)
{
  const Setup *setup = SETUP(SQUADS);

  assert_finding(setup, TAUNTED("dice='7 1 2 3 4 5' faces='12 6 6 6 6 6'", SHOCK("3")), NULL);
  assert_finding(setup, TAUNTED("dice='7 1 2 3 4 5' faces='12 6 6 6 6 6'", SHOCK("2")),
                 "Shock at 3, not 2");
  assert_finding(setup, TAUNTED("dice='7 1 2 3 6 5' faces='12 6 6 6 6 6'", SHOCK("3")),
                 "Shock at 0, not 3");
  assert_finding(setup, TAUNTED("dice='7 1 2' faces='12 6 6'", ""), "“Nerve” takes 4 dice, not 2");
  assert_finding(setup, TAUNTED("dice='6 1 2 3 4 5'", ""), "should be a D12");
  assert_finding(setup, TAUNTED("", "<condition unit='x' status='routed'/>"), "No roll");
  assert_finding(setup, BEGUN "<order action='dig' by='a' dice='8' faces='8'/>",
                 "should have the status “Dug in”");
  assert_finding(setup, BEGUN "<order action='screen' by='a' aim='150,100'/>", "should be placed");
}

static void
test_working_names_each_modifier(void)
{
  g_autoptr(StDocument) game = setup_parse_game(
      SETUP(SQUADS), BEGUN MOVE("a", "110,100") "<order action='dig' by='a' dice='4' faces='8'/>");
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE);
  g_autoptr(GArray) rows = st_working_rows_new(index, 4);

  g_assert_cmpstr(g_array_index(rows, StWorkingRow, 0).label, ==, "Digging");
  g_assert_cmpstr(g_array_index(rows, StWorkingRow, 0).value, ==,
                  "4 (D8) → 0\nneeds 5 or more\n−1 Tired");
}

static char *
dup_seen_by(const Setup *setup, const char *steps, const char *side, gboolean worked_out)
{
  g_autoptr(StDocument) game = setup_parse_game(setup, steps);

  if (worked_out)
    st_derive_working(game);

  g_autoptr(StDocument) view = st_view_document(game, st_scenario_side(game->scenario, ID(side)));

  return fixture_dup_xml(view->game->node.last);
}

static void
test_rolls_are_secret_unless_public(void)
{
  const char *steps = TAUNTED("dice='7 1 2 3 6 5' faces='12 6 6 6 6 6'", "");
  g_autofree char *ours = dup_seen_by(SETUP(SQUADS), steps, "us", TRUE);
  g_autofree char *theirs = dup_seen_by(SETUP(SQUADS), steps, "de", TRUE);
  g_autofree char *as_typed = dup_seen_by(SETUP(SQUADS), steps, "de", FALSE);

  assert_has_words(ours, "dice=\"7 5\"");
  assert_has_words(theirs, "dice=\"7 1 2 3 6\"");
  g_assert_null(strstr(as_typed, "dice="));
}

/* A flag that nothing happens to looks the same whether it hides a good squad or nothing. */
static void
test_dice_tell_nothing_of_a_flag(void)
{
  const Setup *real = SETUP(.changes = OWN_RULES, .us = RIFLE("a", "100,100"),
                            .de = HIP("h", "1", "300,100", UNIT("x", "rifle", "quality='6'")));
  const Setup *fake =
      SETUP(.changes = OWN_RULES, .us = RIFLE("a", "100,100"), .de = FAKE("h", "300,100"));
  g_autofree char *first = dup_seen_by(
      real,
      BEGUN
      "<order action='taunt' by='a' target='h' dice='1 1 1 1 1 1 1 1' faces='12 6 6 6 6 6 6 6'/>",
      "us", TRUE);
  g_autofree char *second = dup_seen_by(
      fake,
      BEGUN "<order action='taunt' by='a' target='h' dice='1 1 1 1 1 1' faces='12 6 6 6 6 6'/>",
      "us", TRUE);

  g_assert_cmpstr(first, ==, second);
}

#define SHOCKED(id, event)                                                                         \
  "<check id='" id "' " event "><change track='unit.shock' by='1'/></check>"
#define CHECKS                                                                                     \
  "<track id='shock'/>" SHOCKED("shot", "on='fired-at'")                                           \
      SHOCKED("grief", "on='loss-nearby' within='10cm'")                                           \
          SHOCKED("tangle", "on='enters-marker' marker='nettles'")                                 \
              SHOCKED("dusk", "on='turn-end' when='unit.moved'")                                   \
                  SHOCKED("dawn", "on='turn-start' when='unit.shock > 0'")
#define WATCHED                                                                                    \
  .changes = CHECKS, .objectives = "<marker id='n' type='nettles' at='100,150' radius='10'/>",     \
  .us = RIFLE("a", "100,100"),                                                                     \
  .de = RIFLE("x", "300,100") RIFLE("y", "350,100") RIFLE("z", "500,100")

static void
assert_checks(Table *t, guint declined, const char *expected)
{
  g_autoptr(GString) taken = g_string_new(NULL);

  for (;; declined = 0) {
    g_autoptr(StStep) order = st_battle_due(t->battle, declined).order;
    g_autofree char *xml = order && order->procedure ? fixture_dup_xml(order) : NULL;

    if (!xml)
      break;
    g_string_append_printf(taken, "%s %s;", order->actor, order->procedure);
    table_play(t, strstr(xml, "<check"), "");
  }
  g_assert_cmpstr(taken->str, ==, expected);
}

static void
test_checks(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(WATCHED));

  table_play(t, FIRE("a", "x"), "6 6");
  assert_checks(t, 0, "x shot;");
  table_play(t, FIRE("a", "x"), "1 1");
  assert_checks(t, 0, "y grief;");
  table_play(t, MOVE("a", "100,200"), "");
  assert_checks(t, 0, "a tangle;");
  assert_checks(t, 2, "a dusk;");

  g_autoptr(StStep) next = st_battle_due(t->battle, 0).order;

  g_assert_cmpstr(next->side, ==, "de");
  table_record(t, "<turn number='1' side='de'/>");
  assert_checks(t, 0, "y dawn;");
  assert_finding(SETUP(WATCHED), BEGUN "<fire by='a' target='x' dice='6 6'/>" MOVE("a", "110,100"),
                 "should first take the check “shot”");
}

static void
test_switched_off(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.changes = "<mechanisms fire='none' melee='none' rally='none' spotting='none'/>",
            .us = RIFLE("a", "100,100"), .de = FAKE("f", "110,100")));

  table_refuse(t, FIRE("a", "f"), ST_RULE_FIRE, "no direct fire");
  table_refuse(t, "<melee attacker='a' defender='f'/>", ST_RULE_MELEE, "no melee");
  table_refuse(t, "<rally unit='a'/>", ST_RULE_MORALE, "no rallying");
  table_refuse(t, "<spot by='a' target='f'/>", ST_RULE_HIDDEN, "no spotting");
}

/* It is told nothing of either action but their lines. */
static void
test_computer_weighs_own_actions(void)
{
  g_autoptr(StRuleset) rules =
      rules_with("<status id='dug-in'/>" CHECKS
                 "<procedure id='fire'><number id='shift' value='0'><modifier by='-2' "
                 "when='target.dug-in'/></number><call procedure='effect-table-fire'/></procedure>"
                 "<action id='dig'><inflict status='dug-in' on='unit'/></action><action "
                 "id='panic'><inflict status='routed' on='unit'/></action>"
                 "<action id='curse' target='enemy' range='60cm'><roll id='hit' dice='D20' "
                 "needs='15+'/><inflict status='eliminated' when='hit'/></action>");
  g_autoptr(StDocument) scenario = played_rich_scenario();
  g_autoptr(StDocument) game = played_game(scenario, rules, 1, NULL);
  g_autoptr(StFindings) findings = st_referee_audit(game, game->rules, 0);
  g_autofree char *xml = fixture_dup_xml(game->file);

  g_assert_cmpstr(findings->len > 0 ? g_array_index(findings, StFinding, 0).message : NULL, ==,
                  NULL);
  g_assert_nonnull(strstr(xml, "<order action=\"dig\""));
  g_assert_nonnull(strstr(xml, "<order action=\"curse\""));
  g_assert_nonnull(strstr(xml, "<check name="));
  g_assert_null(strstr(xml, "<order action=\"panic\""));
  st_document_free(fixture_parse(xml));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/actions/in-play", test_actions);
  g_test_add_func("/actions/buttons-and-prompts", test_buttons_and_prompts);
  g_test_add_func("/actions/referee", test_referee);
  g_test_add_func("/actions/working-names-each-modifier", test_working_names_each_modifier);
  g_test_add_func("/actions/rolls-are-secret-unless-public", test_rolls_are_secret_unless_public);
  g_test_add_func("/actions/dice-tell-nothing-of-a-flag", test_dice_tell_nothing_of_a_flag);
  g_test_add_func("/actions/checks", test_checks);
  g_test_add_func("/actions/switched-off", test_switched_off);
  g_test_add_func("/actions/computer-weighs-own-actions", test_computer_weighs_own_actions);
  return g_test_run();
}
