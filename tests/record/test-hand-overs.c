#include "base/arrays.h"
#include "record/new-game.h"
#include "rules/calls.h"
#include "support/desk.h"

#include <string.h>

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

  /* Steps 1 to 3 are the turn and the two rolls of command dice, and step 4 is the first phase. */
  st_recorder_edit(recorder, ST_EDIT_INSERT, 5);
  g_assert_cmpint(st_recorder_waits_for(recorder), ==, ST_WAIT_GO_AHEAD);
}

static void
test_the_computer_needs_no_call(void)
{
  g_autofree char *xml = setup_dup_game(
      SETUP(.changes = SEQUENCE("command-dice"), .us = RIFLE("a", "100,100"),
            .de = RIFLE("b", "1400,1400") "</side><side id='gb' name='British'>" RIFLE("c",
                                                                                       "300,100"),
            .game_attributes = "entry='rolled' curtain='true' computer='gb' seed='three'"),
      "");
  g_auto(Desk) desk = desk_at(fixture_parse(xml), 1);
  guint n_orders = 0;

  for (; desk.recorder->battle->turn < 2; desk_store(&desk))
    st_recorder_decline(desk.recorder);
  for (ST_POINTERS(const StStep, step, desk.recorder->steps)) {
    g_assert_true(!st_step_is_order(step) || step->actor == ID("c"));
    n_orders += st_step_is_order(step);
  }
  g_assert_cmpuint(n_orders, >, 0);
  desk_assert_findings(&desk, 0, 0);
}

static void
test_squads_that_roll_for_ties_are_called_too(void)
{
  g_autofree char *told = dup_hand_overs(SEQUENCE("command-dice") "<command-dice ties='squads'/>",
                                         RIFLE("a", "100,100") RIFLE("c", "100,200"),
                                         RIFLE("b", "900,900") RIFLE("d", "900,800"), "");

  g_assert_nonnull(strstr(told, "us in 2.9"));
  g_assert_nonnull(strstr(told, "de in 2.9"));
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
  g_test_add_func("/hand-overs/arrival", test_hand_overs_tell_of_no_arrival_roll);
  g_test_add_func("/hand-overs/rally", test_hand_overs_tell_of_no_hidden_rally);
  g_test_add_func("/hand-overs/squads", test_hand_overs_tell_of_no_squad);
  g_test_add_func("/hand-overs/calls", test_the_foremost_call_is_granted);
  g_test_add_func("/hand-overs/squad-ties", test_squads_that_roll_for_ties_are_called_too);
  g_test_add_func("/hand-overs/computer", test_the_computer_needs_no_call);
  g_test_add_func("/hand-overs/tie-break", test_a_tie_break_brings_back_no_squad);
  g_test_add_func("/hand-overs/set-up", test_every_person_gets_the_setup_page);
  g_test_add_func("/hand-overs/idle", test_an_idle_side_gets_the_screen);
  return g_test_run();
}
