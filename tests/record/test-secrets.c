#include "record/new-game.h"
#include "record/verb-options.h"
#include "rules/calls.h"
#include "rules/forecast.h"
#include "support/desk.h"

#include <string.h>

/* All that the player is told as he moves and then fires at a flag, up to the dice that settle it.
 */
static char *
dup_transcript(const char *enemy)
{
  g_auto(Desk) desk =
      desk_new(SETUP(.us = RIFLE("a", "100,100"), .de = enemy), "entry='typed' curtain='true'");
  StRecorder *recorder = desk.recorder;
  GString *told = g_string_new(NULL);

  st_recorder_set_viewer(recorder, ID("us"));
  desk_click(&desk, "a", 100, 100);

  g_autoptr(GArray) options =
      st_verb_options_dup(recorder->known, st_battle_find(recorder->known, ID("a")));
  g_autoptr(StStep) fire = table_parse_order(FIRE("a", "flag-1"));
  StForecast forecast = st_forecast(recorder->known, fire);

  for (guint i = 0; i < options->len; i++)
    g_string_append_printf(told, "%s\n",
                           g_array_index(options, StVerbOption, i).refusal
                               ? g_array_index(options, StVerbOption, i).refusal
                               : "");
  g_string_append_printf(told, "%g\n", chance_of(&forecast, "Hit"));
  desk_click(&desk, NULL, 120, 100);
  g_assert_cmpint(st_recorder_waits_for(recorder), ==, ST_WAIT_OTHER_SIDE);
  st_recorder_decline(recorder);
  desk_click(&desk, "a", 120, 100);
  desk_click(&desk, "flag-1", 300, 100);
  g_string_append(told, recorder->title);
  g_assert_nonnull(desk_type(&desk, "11"));
  return g_string_free(told, FALSE);
}

static void
test_a_side_learns_nothing(void)
{
  g_autofree char *fake = dup_transcript(FAKE("f", "300,100") RIFLE("far", "1400,1400"));
  g_autofree char *real = dup_transcript(HIP(
      "h", "1", "300,100", UNIT("b", "tank", "") UNIT("c", "rifle", "")) RIFLE("far", "1400,1400"));

  g_assert_cmpstr(fake, ==, real);
}

/* What the player reads on giving each order that he could to a flag at that distance. */
static char *
dup_answers(const char *rules, const char *flag, int distance)
{
  g_autoptr(GString) enemy = g_string_new(flag);
  g_autofree char *x = g_strdup_printf("%d", 100 + distance);

  g_string_replace(enemy, "X", x, 0);

  g_auto(Desk) desk =
      desk_new(SETUP(.changes = rules,
                     .us = "<unit id='a' type='rifle' at='100,100'><weapon type='anti-tank'/>"
                           "<weapon type='grenades'/></unit>" UNIT("o", "observer", "at='100,110'")
                               UNIT("g", "battery", ""),
                     .de = g_string_append(enemy, RIFLE("far", "1400,1400"))->str),
               "entry='typed' curtain='true'");
  StRecorder *recorder = desk.recorder;
  GString *told = g_string_new(NULL);

  st_recorder_set_viewer(recorder, ID("us"));
  for (const char *const *own = ST_WORDS("a", "o"); *own; own++) {
    g_autoptr(GArray) options =
        st_verb_options_dup(recorder->known, st_battle_find(recorder->known, ID(*own)));

    for (guint i = 0; i < options->len; i++) {
      const StVerbOption *option = &g_array_index(options, StVerbOption, i);

      st_recorder_go_ahead(recorder);
      st_recorder_select(recorder, ID(*own));
      st_recorder_choose_verb(recorder, option->verb, option->weapon);
      st_recorder_point(recorder, (StPointing){{100 + distance, 100}, ID("flag-1"), 5});

      g_autofree char *request = st_recorder_waits_for(recorder) == ST_WAIT_DICE
                                     ? st_dice_prompt_dup_request(recorder->prompt)
                                     : g_strdup("no dice");

      g_string_append_printf(told, "%s: %s\n", option->label,
                             recorder->refusal ? recorder->refusal : request);
    }
  }
  return g_string_free(told, FALSE);
}

static void
test_no_order_sounds_a_flag_out(void)
{
  const char *const rules[] = {NULL, "<mechanisms fire='to-hit'/>"};
  const char *const hips[] = {
      HIP("h", "1", "X,100", UNIT("b", "tank", "")),
      HIP("h", "1", "X,100", UNIT("b", "rifle", "") UNIT("c", "leader", ""))};

  for (guint i = 0; i < G_N_ELEMENTS(rules) * G_N_ELEMENTS(hips); i++)
    for (int distance = 15; distance < 1000; distance *= 2) {
      g_autofree char *fake = dup_answers(rules[i / 2], FAKE("f", "X,100"), distance);
      g_autofree char *real = dup_answers(rules[i / 2], hips[i % 2], distance);

      g_assert_nonnull(strstr(fake, "Melee: "));
      g_assert_cmpstr(fake, ==, real);
    }
}

static void
test_a_sniper_sounds_no_flag_out(void)
{
  const char *const stacks[] = {FAKE("f", "300,100") RIFLE("b", "300,100") RIFLE("c", "300,100"),
                                HIP("h", "1", "300,100", UNIT("d", "rifle", ""))
                                    RIFLE("b", "300,100") RIFLE("c", "300,100")};

  for (guint i = 0; i < G_N_ELEMENTS(stacks); i++) {
    g_auto(Desk) desk = desk_new(SETUP(.us = RIFLE("a", "100,100"), .de = stacks[i]),
                                 "entry='typed' curtain='true'");

    st_recorder_set_viewer(desk.recorder, ID("us"));
    st_recorder_choose_sniper(desk.recorder, ID("us"));
    desk_click(&desk, "unit-1", 300, 100);
    if (desk.recorder->refusal)
      st_recorder_overrule(desk.recorder, "Woken");
    g_assert_true(st_dice_prompt_answer(desk.recorder->prompt, 1));

    const StDiceQuestion *next = st_dice_prompt_question(desk.recorder->prompt);

    g_assert_true(!next || next->purpose != ST_ROLL_SELECT);
  }
}

static void
test_dice_are_asked_for_by_the_known_name(void)
{
  g_auto(Desk) desk = desk_new(
      SETUP(.us = RIFLE("a", "100,100"), .de = UNIT("b", "rifle", "name='Squad 7' at='300,100'")
                                             UNIT("c", "machine-gun", "name='Gun 3' at='300,100'")),
      "entry='typed' curtain='true'");

  st_recorder_set_viewer(desk.recorder, ID("us"));
  desk_click(&desk, "a", 100, 100);
  desk_click(&desk, "unit-1", 300, 100);
  g_assert_null(desk_type(&desk, "11"));

  g_autofree char *first = st_dice_prompt_dup_request(desk.recorder->prompt);

  g_assert_null(desk_type(&desk, "1"));

  g_autofree char *second = st_dice_prompt_dup_request(desk.recorder->prompt);

  g_assert_cmpstr(first, ==, "Random selection: type the die for Squad A.");
  g_assert_cmpstr(second, ==, "Random selection: type the die for Gun A.");
}

/* Who gets the screen, and when, if both sides roll only threes, call the squads "a" and "b", and
 * pass up all else. */
static char *
dup_hand_overs(const char *rules, const char *us, const char *de, const char *steps)
{
  g_autofree char *xml =
      setup_dup_game(SETUP(.changes = rules, .us = us, .de = de,
                           .game_attributes = "entry='typed' curtain='true' seed='twins'"),
                     steps);
  g_auto(Desk) desk = desk_at(fixture_parse(xml), 1);
  StRecorder *recorder = desk.recorder;
  GString *told = g_string_new(NULL);

  while (recorder->battle->turn < 3) {
    StWait wait = st_recorder_waits_for(recorder);

    if (recorder->due.side && recorder->due.side != recorder->viewer) {
      g_string_append_printf(told, "%s in %d.%d, ", recorder->due.side->id, recorder->battle->turn,
                             recorder->battle->position->phase);
      st_recorder_set_viewer(recorder, recorder->due.side->id);
    } else if (wait == ST_WAIT_DICE) {
      g_assert_true(st_dice_prompt_answer(recorder->prompt, 3));
    } else if (wait == ST_WAIT_GO_AHEAD) {
      st_recorder_go_ahead(recorder);
    } else if (wait == ST_WAIT_CALL) {
      const StCounter *squad =
          st_battle_find(recorder->battle, recorder->viewer->id == ID("us") ? ID("a") : ID("b"));

      if (squad && st_calls_first_phase(recorder->battle, squad, 0) > 0)
        st_recorder_call(recorder, st_counter_id(squad), 0);
      else
        st_recorder_decline(recorder);
    } else {
      g_assert_cmpint(wait, ==, ST_WAIT_ORDERS);
      st_recorder_decline(recorder);
    }
    desk_store(&desk);
  }
  if (!*steps)
    desk_assert_findings(&desk, 0, 0);
  return g_string_free(told, FALSE);
}

#define SEQUENCE(name) "<mechanisms sequence='" name "'/>"

static void
test_hand_overs_tell_of_no_arrival_roll(void)
{
#define LATE UNIT("late", "battery", "arrives='1' arrival-roll='6'")
  for (const char *const *rules = ST_WORDS(SEQUENCE("command-points"), SEQUENCE("leader-roll"),
                                           SEQUENCE("alternating"), SEQUENCE("command-dice"));
       *rules; rules++) {
    const char *us = RIFLE("a", "100,100"), *de = RIFLE("b", "900,900");
    g_autofree char *without = dup_hand_overs(*rules, us, de, "");
    g_autofree char *ours = dup_hand_overs(*rules, RIFLE("a", "100,100") LATE, de, "");
    g_autofree char *theirs = dup_hand_overs(*rules, us, RIFLE("b", "900,900") LATE, "");

    g_assert_nonnull(strstr(without, "de in 2"));
    g_assert_cmpstr(ours, ==, without);
    g_assert_cmpstr(theirs, ==, without);
  }
}

static void
test_hand_overs_tell_of_no_hidden_rally(void)
{
#define SHAKEN(unit)                                                                               \
  "<turn number='1'/><action name='Fright' secret='true' by='" unit "'><condition unit='" unit     \
  "' suppression='2'/></action>"
  const char *us = HIP("g", "1", "100,100", UNIT("a", "rifle", ""));
  const char *de = HIP("h", "1", "900,900", UNIT("b", "rifle", ""));
  g_autofree char *calm = dup_hand_overs(SEQUENCE("command-dice"), us, de, "<turn number='1'/>");

  for (const char *const *steps = ST_WORDS(SHAKEN("a"), SHAKEN("b")); *steps; steps++) {
    g_autofree char *shaken = dup_hand_overs(SEQUENCE("command-dice"), us, de, *steps);

    g_assert_cmpstr(shaken, ==, calm);
  }
}

/* Each group differs only in what the other side cannot see. */
static void
test_hand_overs_tell_of_no_squad(void)
{
#define FLAG(id, more) HIP("h-" id, "1", "900,900", UNIT(id, "rifle", "") more)
#define TWINS(id)                                                                                  \
  ST_WORDS(FLAG(id, ""), FLAG(id, UNIT("x", "rifle", "")),                                         \
           FLAG(id, UNIT("x", "rifle", "quality='6'") UNIT("y", "rifle", "quality='2'")),          \
           FLAG(id, UNIT("x", "rifle", "activation='9' phases='1 3 10'")),                         \
           FLAG(id, "") UNIT("x", "rifle", "arrives='1' quality='5'"),                             \
           FLAG(id, "") UNIT("x", "rifle", "arrives='2'"))
#define UNCALLED                                                                                   \
  ST_WORDS(FAKE("f", "900,900") UNIT("x", "rifle", "arrives='4'"), FLAG("x", ""),                  \
           FAKE("f", "900,900") UNIT("x", "rifle", "arrives='2'"))
  const struct {
    const char *const *twins;
    gboolean ours;
  } groups[] = {{TWINS("a"), TRUE}, {TWINS("b"), FALSE}, {UNCALLED, TRUE}, {UNCALLED, FALSE}};

  for (guint i = 0; i < G_N_ELEMENTS(groups); i++) {
    g_autofree char *first = NULL;

    for (const char *const *twin = groups[i].twins; *twin; twin++) {
      g_autofree char *told =
          dup_hand_overs(SEQUENCE("command-dice"), groups[i].ours ? *twin : RIFLE("a", "100,100"),
                         groups[i].ours ? RIFLE("b", "100,100") : *twin, "");

      first = first ? first : g_strdup(told);
      g_assert_nonnull(strstr(told, "de in 2.7"));
      g_assert_cmpstr(told, ==, first);
    }
  }
}

static Desk
desk_at_calls(const char *us, const char *de)
{
  g_autofree char *xml =
      setup_dup_game(SETUP(.changes = SEQUENCE("command-dice"), .us = us, .de = de,
                           .game_attributes = "entry='rolled' curtain='true' seed='calls'"),
                     "");
  Desk desk = desk_at(fixture_parse(xml), 1);

  for (desk_store(&desk); desk.recorder->due.kind != ST_DUE_CALL; desk_store(&desk))
    st_recorder_decline(desk.recorder);
  return desk;
}

/* A NULL squad passes. */
static void
call(Desk *desk, const char *side, const char *squad, int phase)
{
  st_recorder_set_viewer(desk->recorder, ID(side));
  g_assert_cmpint(st_recorder_waits_for(desk->recorder), ==, ST_WAIT_CALL);
  if (squad)
    st_recorder_call(desk->recorder, ID(squad), phase);
  else
    st_recorder_decline(desk->recorder);
  desk_store(desk);
}

/* Q6 is active in phases 1, 3, 5 and 7, and Q4 in 3, 5, 7 and 9. */
static void
test_the_foremost_call_is_granted(void)
{
  g_auto(Desk) desk = desk_at_calls(UNIT("a", "rifle", "quality='6' at='100,100'")
                                        UNIT("c", "rifle", "quality='4' at='100,200'"),
                                    UNIT("b", "rifle", "quality='4' at='1400,1400'"));
  StRecorder *recorder = desk.recorder;

  call(&desk, "de", "b", 3);
  call(&desk, "us", "a", 3);
  g_assert_cmpint(recorder->battle->position->phase, ==, 3);
  g_assert_cmpstr(recorder->due.active, ==, "a");
  g_assert_null(desk_drag(&desk, "c", NULL, 110, 200));
  g_assert_nonnull(strstr(recorder->refusal, "Another squad is active"));
  g_assert_nonnull(desk_drag(&desk, "a", NULL, 110, 100));
  call(&desk, "us", "c", 5);
  call(&desk, "de", "b", 3);
  g_assert_cmpint(recorder->battle->position->phase, ==, 3);
  g_assert_cmpstr(recorder->due.active, ==, "b");
  st_recorder_decline(recorder);
  call(&desk, "de", NULL, 0);
  call(&desk, "us", "c", 9);
  g_assert_cmpint(recorder->battle->position->phase, ==, 9);
  g_assert_cmpstr(recorder->due.active, ==, "c");
  st_recorder_decline(recorder);
  call(&desk, "us", NULL, 0);
  call(&desk, "de", NULL, 0);
  g_assert_cmpint(recorder->battle->turn, ==, 2);
  desk_assert_findings(&desk, 0, 0);
}

/* Phase 3 has the Q6 squad first, and then a tie between the two of Q4. */
static void
test_a_tie_break_brings_back_no_squad(void)
{
  g_autofree char *xml =
      setup_dup_game(SETUP(.changes = SEQUENCE("command-dice"),
                           .us = UNIT("a", "rifle", "quality='6' at='100,100'")
                               UNIT("c", "rifle", "quality='4' at='100,200'"),
                           .de = UNIT("b", "rifle", "quality='4' at='1400,1400'"),
                           .game_attributes = "entry='rolled'"),
                     "<turn number='1'/><phase number='3'/><activate counter='a'/>");
  g_auto(Desk) desk = desk_at(fixture_parse(xml), 1);

  g_assert_cmpstr(desk.recorder->due.active, ==, "a");
  st_recorder_decline(desk.recorder);
  g_assert_cmpstr(desk_store(&desk)->node.element->name, ==, "tie-break");
  g_assert_nonnull(desk.recorder->due.active);
  g_assert_cmpstr(desk.recorder->due.active, !=, "a");
}

static void
test_every_person_gets_the_setup_page(void)
{
#define MINES "<setup-zone id='z' points='0,0 90,0 90,90'/><unit id='x' type='rifle' deploys='z'/>"
  for (const char *const *de = ST_WORDS(RIFLE("b", "300,100"), RIFLE("b", "300,100") MINES); *de;
       de++) {
    g_autofree char *xml = setup_dup_game(SETUP(.us = RIFLE("a", "100,100"), .de = *de,
                                                .game_attributes = "entry='typed' curtain='true'"),
                                          "");
    g_autoptr(StDocument) game = fixture_parse(xml);

    g_assert_cmpstr(st_game_next_at_setup(game, NULL)->id, ==, "de");
    g_assert_cmpstr(st_game_next_at_setup(game, ID("de"))->id, ==, "us");
    game->game->curtain = FALSE;
    g_assert_true(st_game_next_at_setup(game, NULL) ==
                  (strstr(*de, "deploys") ? st_scenario_side(game->scenario, ID("de")) : NULL));
  }
}

/* The squad has done all that it may, so only the reinforcement could still act. */
static void
test_an_idle_side_gets_the_screen(void)
{
  for (const char *const *de = ST_WORDS(RIFLE("b", "300,100"),
                                        RIFLE("b", "300,100") UNIT("late", "rifle", "arrives='1'"));
       *de; de++) {
    g_autofree char *xml = setup_dup_game(
        SETUP(.changes = SEQUENCE("leader-roll") "<turn-limits moves='1' attacks='1'/>",
              .us = RIFLE("a", "100,100"), .de = *de,
              .game_attributes = "entry='typed' curtain='true'"),
        "<turn number='1' side='de'/><fire by='b' target='a'/><move counter='b' path='310,100'/>"
        "<pass side='de'/><move counter='a' path='110,100'/><pass side='us'/>");
    g_auto(Desk) desk = desk_at(fixture_parse(xml), 1);

    st_recorder_set_viewer(desk.recorder, ID("us"));
    g_assert_cmpint(st_recorder_waits_for(desk.recorder), ==, ST_WAIT_OTHER_SIDE);
    g_assert_cmpint(desk.recorder->battle->turn, ==, 1);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recorder/secrets", test_a_side_learns_nothing);
  g_test_add_func("/recorder/flags", test_no_order_sounds_a_flag_out);
  g_test_add_func("/recorder/flags-and-snipers", test_a_sniper_sounds_no_flag_out);
  g_test_add_func("/recorder/known-names", test_dice_are_asked_for_by_the_known_name);
  g_test_add_func("/recorder/hand-overs/arrival", test_hand_overs_tell_of_no_arrival_roll);
  g_test_add_func("/recorder/hand-overs/rally", test_hand_overs_tell_of_no_hidden_rally);
  g_test_add_func("/recorder/hand-overs/squads", test_hand_overs_tell_of_no_squad);
  g_test_add_func("/recorder/hand-overs/calls", test_the_foremost_call_is_granted);
  g_test_add_func("/recorder/hand-overs/tie-break", test_a_tie_break_brings_back_no_squad);
  g_test_add_func("/recorder/hand-overs/set-up", test_every_person_gets_the_setup_page);
  g_test_add_func("/recorder/hand-overs/idle", test_an_idle_side_gets_the_screen);
  return g_test_run();
}
