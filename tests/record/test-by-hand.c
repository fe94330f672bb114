#include "record/dice-text.h"
#include "record/hand.h"
#include "record/running-score.h"
#include "support/desk.h"
#include "view/view.h"

#define TWO_SIDES                                                                                  \
  .us = RIFLE("a", "100,100") UNIT("m", "mortar", "figures='5' at='100,300'"),                     \
  .de = RIFLE("b", "300,100") HIP("h", "1", "900,900", UNIT("t", "tank", ""))

static Desk
own_rules(const Setup *setup, const char *attributes)
{
  g_autofree char *xml = g_strdup_printf(
      "<game version='2' entry='notes' %s><scenario version='2' rules='none' first='us'>"
      "<map width='1500' height='1500'/><side id='us'>%s</side><side id='de'>%s</side>"
      "</scenario></game>",
      attributes, setup->us, setup->de);

  return desk_at(fixture_parse(xml), 1);
}

static void
press(Desk *desk, StDeed deed, const char *counter, double x, double y)
{
  st_hand_begin(desk->recorder, deed, (StPointing){{x, y}, g_intern_string(counter), 5});
  desk_store(desk);
}

static void
next(Desk *desk)
{
  st_recorder_decline(desk->recorder);
  desk_store(desk);
}

/* On one line, with single quotes. */
static char *
dup_flat(gconstpointer node)
{
  g_autofree char *xml = fixture_dup_xml(node);
  g_autoptr(GRegex) gaps = g_regex_new("<\\?xml.*\\?>|\\n\\s*", 0, 0, NULL);

  return g_strdelimit(g_regex_replace_literal(gaps, xml, -1, 0, "", 0, NULL), "\"", '\'');
}

/* The file must also open again. */
static void
assert_last(const Desk *desk, guint number, const char *expected)
{
  g_autofree char *last = dup_flat(desk->game->game->node.last);
  g_autofree char *xml = fixture_dup_xml(desk->game->file);

  g_assert_cmpstr(last, ==, expected);
  g_assert_cmpuint(desk->recorder->steps->len, ==, number);
  st_document_free(fixture_parse(xml));
}

static void
test_a_shot_gathers_its_results(void)
{
  g_auto(Desk) desk = own_rules(SETUP(TWO_SIDES), "");

  desk_drag(&desk, "b", NULL, 1400, 100);
  assert_last(&desk, 1, "<move counter='b' path='1400,100'/>");
  desk_drag(&desk, "a", "b", 1400, 100);
  press(&desk, ST_DEED_RAISE_TRACK, "b", 1400, 100);
  press(&desk, ST_DEED_RAISE_TRACK, "b", 1400, 100);
  assert_last(&desk, 2, "<fire by='a' target='b'><track unit='b' name='shock' value='2'/></fire>");
  press(&desk, ST_DEED_ELIMINATE, "m", 100, 300);
  assert_last(&desk, 3, "<action name='Losses'><condition unit='m' status='eliminated'/></action>");
  desk_drag(&desk, "a", "h", 900, 900);
  press(&desk, ST_DEED_ELIMINATE, "h", 900, 900);
  assert_last(&desk, 4,
              "<fire by='a' target='h'><reveal counter='h'/>"
              "<condition unit='t' status='eliminated'/></fire>");
  desk_assert_findings(&desk, 0, 0);
}

static void
test_escape_closes_a_step(void)
{
  g_auto(Desk) desk = own_rules(SETUP(TWO_SIDES), "");

  desk_drag(&desk, "a", "b", 300, 100);
  st_recorder_cancel(desk.recorder);
  st_hand_choose_track(desk.recorder, " wounds ");
  press(&desk, ST_DEED_LOWER_TRACK, "b", 300, 100);
  assert_last(&desk, 2,
              "<action name='Wounds'><track unit='b' name='wounds' value='-1'/></action>");
}

static void
test_an_action_is_aimed_and_falls(void)
{
  g_auto(Desk) desk = own_rules(SETUP(TWO_SIDES), "");

  desk_click(&desk, "m", 100, 300);
  st_hand_repeat_action(desk.recorder, "Smoke round");
  desk_store(&desk);
  desk_click(&desk, NULL, 500, 500);
  desk_click(&desk, NULL, 520, 490);
  press(&desk, ST_DEED_PLACE_MARKER, NULL, 520, 490);
  assert_last(&desk, 1,
              "<action name='Smoke round' by='m' aim='500,500' impact='520,490'><place>"
              "<marker id='us-smoke-1' type='smoke' at='520,490'/></place></action>");

  g_autoptr(GPtrArray) names = st_hand_dup_action_names(desk.recorder);

  g_assert_cmpuint(names->len, ==, 1);
  st_recorder_grab(desk.recorder, (StPointing){.at = {530, 490}});
  st_recorder_let_go(desk.recorder, (StPointing){.at = {630, 500}});
  desk_store(&desk);
  assert_last(&desk, 2,
              "<action name='A marker moves'><place>"
              "<marker id='us-smoke-1' type='smoke' at='620,500'/></place></action>");
  press(&desk, ST_DEED_REMOVE_MARKER, NULL, 620, 510);
  assert_last(&desk, 3, "<action name='A marker goes'><remove marker='us-smoke-1'/></action>");
  st_hand_choose_marker(desk.recorder, "Brennende Scheune!");
  press(&desk, ST_DEED_PLACE_MARKER, NULL, 10, 10);
  g_assert_cmpstr(st_marker_name(desk.recorder->battle->position->markers->marker), ==,
                  "Brennende Scheune!");

  g_autofree char *xml = fixture_dup_xml(desk.game->file);

  st_document_free(fixture_parse(xml));
}

static void
test_units_come_split_merge_and_go(void)
{
  g_auto(Desk) desk = own_rules(SETUP(TWO_SIDES), "");

  press(&desk, ST_DEED_SPLIT, "m", 100, 300);
  desk_click(&desk, NULL, 150, 300);
  g_assert_cmpint(st_battle_find(desk.recorder->battle, ID("m"))->figures, ==, 3);
  g_assert_cmpint(st_battle_find(desk.recorder->battle, ID("us-unit-1"))->figures, ==, 2);
  press(&desk, ST_DEED_MERGE, "us-unit-1", 150, 300);
  desk_click(&desk, "b", 300, 100);
  g_assert_nonnull(desk.recorder->refusal);
  press(&desk, ST_DEED_MERGE, "us-unit-1", 150, 300);
  desk_click(&desk, "m", 100, 300);
  assert_last(&desk, 2,
              "<action name='Regrouping'><remove unit='us-unit-1' into='m'/>"
              "<condition unit='m' figures='5'/></action>");
  desk_click(&desk, "b", 300, 100);
  press(&desk, ST_DEED_ADD_UNIT, NULL, 1490, 700);
  g_assert_true(st_battle_find(desk.recorder->battle, ID("de-unit-1"))->side->id == ID("de"));
  press(&desk, ST_DEED_EXIT, "a", 100, 100);
  assert_last(&desk, 4, "<exit counter='a'/>");
  press(&desk, ST_DEED_TAKE_OFF, NULL, NAN, NAN);
  desk_click(&desk, "b", 300, 100);
  assert_last(&desk, 5, "<action name='Withdrawal'><remove unit='b'/></action>");
}

static void
test_turns_and_phases_follow_the_pattern(void)
{
  g_auto(Desk) desk = own_rules(SETUP(TWO_SIDES), "");

  next(&desk);
  assert_last(&desk, 1, "<turn number='1' side='us'/>");
  desk_give(&desk, "<phase number='1' name='Shooting'/>");
  next(&desk);
  assert_last(&desk, 3, "<turn number='1' side='de'/>");
  st_hand_next_phase(desk.recorder);
  desk_store(&desk);
  assert_last(&desk, 4, "<phase number='1' name='Shooting'/>");
  next(&desk);
  assert_last(&desk, 5, "<turn number='2' side='us'/>");
  desk_give(&desk, "<turn number='7'/>");
  next(&desk);
  assert_last(&desk, 7, "<turn number='8'/>");
  g_assert_null(st_battle_dup_running_score(desk.recorder->battle));
  desk_give(&desk, "<action name='Bridge'><score side='de' points='4'/></action>");
  press(&desk, ST_DEED_END, NULL, NAN, NAN);
  assert_last(&desk, 9,
              "<end winner='de'><score side='us' points='0'/><score side='de' points='4'/></end>");
  g_assert_cmpint(st_recorder_waits_for(desk.recorder), ==, ST_WAIT_NOTHING);
}

static void
test_under_a_ruleset_it_is_a_ruling(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='notes'");

  desk_drag(&desk, "a", "b", 300, 100);
  g_assert_false(st_hand_is_free(desk.recorder));
  desk_type(&desk, "66");
  press(&desk, ST_DEED_RAISE_TRACK, "b", 300, 100);
  assert_last(&desk, 4, "<action name='Shock'><track unit='b' name='shock' value='1'/></action>");
  desk_assert_findings(&desk, 0, 1);
  g_assert_null(desk_drag(&desk, "a", NULL, 1400, 1400));
  st_recorder_set_viewer(desk.recorder, ID("us"));
  press(&desk, ST_DEED_ELIMINATE, "a", 100, 100);
  g_assert_cmpuint(desk.recorder->steps->len, ==, 4);
}

static void
test_a_limit_is_refused(void)
{
  g_auto(Desk) desk = own_rules(SETUP(TWO_SIDES), "");

  for (int i = 0; i <= 32; i++) {
    g_autofree char *name = g_strdup_printf("t%d", i);

    g_assert_null(desk.recorder->refusal);
    st_recorder_cancel(desk.recorder);
    st_hand_choose_track(desk.recorder, name);
    press(&desk, ST_DEED_RAISE_TRACK, "a", 100, 100);
  }
  g_assert_nonnull(strstr(desk.recorder->refusal, "32 tracks"));
  g_assert_cmpuint(desk.recorder->steps->len, ==, 32);
}

/* All that "us" is told and shown, after the enemy has done some secret things or none. */
static char *
dup_transcript(const char *enemy, gboolean busy)
{
  g_auto(Desk) desk = own_rules(SETUP(.us = RIFLE("a", "100,100"), .de = enemy), "curtain='true'");
  StRecorder *recorder = desk.recorder;
  GString *text = g_string_new(NULL);

  st_recorder_set_viewer(recorder, ID("de"));
  if (busy) {
    st_hand_choose_marker(recorder, "Mines");
    recorder->hand.marker->hidden = TRUE;
    press(&desk, ST_DEED_PLACE_MARKER, NULL, 500, 500);
    st_hand_choose_track(recorder, "fuel");
    press(&desk, ST_DEED_RAISE_TRACK, "h", 900, 900);
    desk_click(&desk, "h", 900, 900);
    st_hand_repeat_action(recorder, "Digs in");
    desk_store(&desk);
  }
  st_recorder_set_viewer(recorder, ID("us"));
  g_string_append_printf(text, "%s %s %d %d", recorder->hand.track, recorder->hand.marker->type,
                         recorder->hand.marker->hidden, st_hand_open_step(recorder) != NULL);

  GPtrArray *lists[] = {st_hand_dup_tracks(recorder), st_hand_dup_action_names(recorder),
                        st_hand_dup_marker_names(recorder)};

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
    for (guint k = 0; k < lists[i]->len; k++)
      g_string_append(text, lists[i]->pdata[k]);
    g_ptr_array_unref(lists[i]);
  }
  for (StDeed deed = ST_DEED_ELIMINATE; deed <= ST_DEED_EXIT; deed++) {
    gboolean on_flag = st_deed_kind(deed)->needs & ST_NEEDS_COUNTER && deed != ST_DEED_REVEAL;

    press(&desk, deed, on_flag ? "flag-1" : NULL, on_flag ? 900 : 500, on_flag ? 900 : 500);
    g_string_append_printf(text, "|%s|%s", recorder->refusal ? recorder->refusal : "",
                           st_hand_request(recorder) ? st_hand_request(recorder) : "");
  }

  g_autoptr(StDocument) view =
      st_view_document(desk.game, st_scenario_side(desk.game->scenario, ID("us")));
  g_autofree char *xml = fixture_dup_xml(view->file);

  return g_string_free(g_string_append(text, xml), FALSE);
}

static void
test_the_curtain_holds(void)
{
  g_autofree char *quiet = dup_transcript(FAKE("h", "900,900"), FALSE);
  g_autofree char *busy = dup_transcript(HIP("h", "1", "900,900", UNIT("t", "tank", "")), TRUE);

  g_assert_nonnull(strstr(quiet, "revealed first"));
  g_assert_cmpstr(quiet, ==, busy);
}

static void
assert_dice(const char *text, int usual, const char *expected)
{
  g_autoptr(StStep) step = st_step_new(st_step_kind_with(ST_TRAIT_BY_HAND));
  StTypedDice rolls = st_typed_dice((const int[]){1, 2, 3}, 3);
  g_autofree char *advice = st_step_read_dice(step, text, usual, &rolls.dice);
  g_autofree char *typed = st_step_dup_typed_dice(step);

  g_assert_cmpstr(advice ? advice : typed, ==, expected);
}

static void
test_dice_as_typed(void)
{
  assert_dice("6521", 6, "D6: 6 5 2 1");
  assert_dice("7, 0 10", 10, "D10: 7 10 10");
  assert_dice("d20 17 2D6 W100: 00", 6, "D20: 17 D6: 1 2 D100: 100");
  assert_dice("2d10 + d4", 6, "D10: 1 2 D4: 3");
  assert_dice("  ", 6, "");
  assert_dice("7", 6, "A D6 cannot show 7.");
  assert_dice("d8 0", 6, "A D8 cannot show 0.");
  assert_dice("d1", 6, "Dice go from D2 to D100.");
  assert_dice("d101", 6, "Dice go from D2 to D100.");
  assert_dice("201d6", 6, "A step takes at most 200 dice.");
  assert_dice("3d6 1 2", 6, "3D6 needs as many numbers, or none to have it rolled.");
  assert_dice("-1", 6, "“-1” is no die. Type dice as in D10 7 3, or 2D10 to have them rolled.");
}

static void
test_any_text_gives_sound_dice_or_advice(void)
{
  static const char letters[] = "0123456789 dD:,w+-é";
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  StSeededDice source = st_seeded_dice(1);
  guint n_read = 0;

  for (int i = 0; i < 5000; i++) {
    g_autoptr(StStep) step = st_step_new(st_step_kind_with(ST_TRAIT_BY_HAND));
    g_autoptr(StStep) again = st_node_copy(step);
    char text[12] = {0};

    for (int k = g_rand_int_range(random, 1, 11); k-- > 0;)
      text[k] = letters[g_rand_int_range(random, 0, sizeof letters - 1)];

    g_autofree char *advice = st_step_read_dice(step, text, 12, &source.dice);
    g_autofree char *typed = st_step_dup_typed_dice(step);

    for (guint k = 0; k < step->dice.n; k++)
      g_assert_true(step->dice.items[k] >= 1 && step->dice.items[k] <= st_step_die_faces(step, k));
    g_assert_null(st_step_read_dice(again, typed, 4, &source.dice));
    g_assert_cmpint(st_node_compare(step, again), ==, 0);
    n_read += step->dice.n > 0;
  }
  g_assert_cmpuint(n_read, >, 200);
}

/* No run of keys, clicks and drags may leave a file that does not open. */
static void
play_at_random(Desk *desk, guint seed)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  StRecorder *recorder = desk->recorder;

  for (int i = 0; i < 150; i++) {
    const StPosition *position = recorder->known->position;
    const StCounter *counter =
        &position->counters[g_rand_int_range(random, 0, (int)position->n_counters)];
    StPointing pointing = {{g_rand_int_range(random, -1, 17) * 100, 100}, NULL, 5};
    int choice = g_rand_int_range(random, 0, 12);

    if (st_counter_shows(counter) && g_rand_boolean(random))
      pointing = (StPointing){counter->at, st_counter_id(counter), 5};
    if (choice < 5)
      st_hand_begin(recorder, g_rand_int_range(random, 0, ST_DEED_END), pointing);
    else if (choice < 8)
      st_recorder_point(recorder, pointing);
    else if (choice == 8)
      st_recorder_grab(recorder, pointing);
    else if (choice == 9)
      st_recorder_let_go(recorder, pointing);
    else if (choice == 10)
      st_recorder_select(recorder, st_counter_id(counter));
    else
      st_recorder_set_viewer(recorder, (StId[]){NULL, ID("us"), ID("de")}[i % 3]);
    desk_store(desk);
  }

  g_autofree char *xml = fixture_dup_xml(desk->game->file);

  st_document_free(fixture_parse(xml));
  ST_EACH(const StSide, side, desk->game->scenario, st_side_element) {
    g_autoptr(StDocument) view = st_view_document(desk->game, side);
    g_autofree char *seen = fixture_dup_xml(view->file);

    st_document_free(fixture_parse(seen));
  }
}

static void
test_any_input_leaves_a_sound_game(void)
{
  for (guint seed = 0; seed < 24; seed++) {
    const Setup *setup =
        SETUP(.us = RIFLE("a", "100,100") UNIT("r", "rifle", "arrives='1'") HIP(
                  "g", "1", "200,100", UNIT("x", "rifle", "figures='4'") UNIT("y", "leader", "")),
              .de = RIFLE("b", "300,100") FAKE("f", "400,100"));
    g_auto(Desk) desk = seed % 3 ? own_rules(setup, "") : desk_new(setup, "entry='rolled'");

    play_at_random(&desk, seed);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/by-hand/shot", test_a_shot_gathers_its_results);
  g_test_add_func("/by-hand/escape", test_escape_closes_a_step);
  g_test_add_func("/by-hand/action", test_an_action_is_aimed_and_falls);
  g_test_add_func("/by-hand/units", test_units_come_split_merge_and_go);
  g_test_add_func("/by-hand/turns", test_turns_and_phases_follow_the_pattern);
  g_test_add_func("/by-hand/ruling", test_under_a_ruleset_it_is_a_ruling);
  g_test_add_func("/by-hand/limit", test_a_limit_is_refused);
  g_test_add_func("/by-hand/curtain", test_the_curtain_holds);
  g_test_add_func("/by-hand/dice", test_dice_as_typed);
  g_test_add_func("/by-hand/any-dice", test_any_text_gives_sound_dice_or_advice);
  g_test_add_func("/by-hand/any-input", test_any_input_leaves_a_sound_game);
  return g_test_run();
}
