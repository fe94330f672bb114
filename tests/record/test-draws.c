#include "record/standing-words.h"
#include "record/verb-options.h"
#include "support/desk.h"

#define BAG "<mechanisms sequence='bag'/>"
#define DECK "<mechanisms sequence='deck'/>"
#define PLATOONS "<formation id='one' name='One'/><formation id='two' name='Two'/>"
#define MORE_SQUADS                                                                                \
  .us = PLATOONS RIFLE("a", "100,100") RIFLE("c", "100,200"), .de = RIFLE("b", "400,200")

static Desk
new_desk(const Setup *setup, const char *steps, const char *viewer)
{
  g_autofree char *xml = setup_dup_game(setup, steps);
  Desk desk = desk_at(fixture_parse(xml), 1);

  st_recorder_set_viewer(desk.recorder, g_intern_string(viewer));
  return desk;
}

static void
assert_standing(const Desk *desk, const char *expected)
{
  g_autofree char *text = st_recorder_dup_standing(desk->recorder);

  g_assert_cmpstr(text, ==, expected);
}

static void
test_typed_draws(void)
{
  g_auto(Desk) desk =
      new_desk(SETUP(MORE_SQUADS, .changes = BAG, .game_attributes = "entry='typed'"),
               "<turn number='1'/>", NULL);
  g_autoptr(GPtrArray) chits = st_recorder_dup_outcomes(desk.recorder);

  g_assert_cmpuint(chits->len, ==, 2);
  st_recorder_finish_with(desk.recorder, g_ptr_array_steal_index(chits, 0));
  g_assert_cmpstr(desk_store(&desk)->side, ==, "us");
  g_assert_null(st_recorder_dup_outcomes(desk.recorder));
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 1);
  assert_standing(&desk, "Still to draw: Americans 1, Germans 1. May act: a, c.");
  desk_give(&desk, MOVE("c", "110,200"));
  assert_standing(&desk, "Still to draw: Americans 1, Germans 1. May act: c.");
  st_recorder_decline(desk.recorder);
  g_assert_null(desk_store(&desk));
  st_recorder_go_ahead(desk.recorder);
  g_assert_nonnull(desk_store(&desk)->side);
  /* The last one needs no asking. */
  st_recorder_decline(desk.recorder);
  g_assert_true(st_step_kind(desk_store(&desk)) == &st_chit_step);
  desk_assert_findings(&desk, 0, 0);
}

static void
test_who_may_see_the_cards(void)
{
  const Setup *deck = SETUP(MORE_SQUADS, .changes = DECK, .game_attributes = "entry='typed'");
  g_auto(Desk) umpire = new_desk(deck, "<turn number='1'/>", NULL);
  g_auto(Desk) player = new_desk(deck, "<turn number='1'/>", "de");
  g_autoptr(GPtrArray) cards = st_recorder_dup_outcomes(umpire.recorder);

  g_assert_cmpuint(cards->len, ==, 4);
  g_assert_null(st_recorder_dup_outcomes(player.recorder));
  g_assert_true(st_step_kind(desk_store(&player)) == &st_card_step);
}

/* Its one squad has had its chit, so only a reinforcement could use another. */
static void
test_the_curtain_falls_for_every_chit(void)
{
  for (const char *const *de = ST_WORDS(RIFLE("b", "400,200"),
                                        RIFLE("b", "400,200") UNIT("late", "rifle", "arrives='1'"));
       *de; de++) {
    g_auto(Desk) desk = new_desk(
        SETUP(.us = RIFLE("a", "100,100"), .de = *de, .changes = BAG,
              .game_attributes = "entry='typed' curtain='true'"),
        "<turn number='1'/><chit side='de'/><move counter='b' path='410,200'/>"
        "<move counter='b' path='420,200'/><fire by='b' target='a'/><fire by='b' target='a'/>"
        "<chit side='de'/>",
        "us");

    g_assert_cmpint(desk.recorder->due.kind, ==, ST_DUE_ORDERS);
    g_assert_cmpstr(desk.recorder->due.side->id, ==, "de");
  }
}

static void
test_a_side_is_told_what_may_enter(void)
{
  const Setup *setup = SETUP(.us = RIFLE("a", "100,100") UNIT("now", "rifle", "arrives='1'")
                                 UNIT("later", "rifle", "arrives='2'"),
                             .de = RIFLE("b", "400,200"), .game_attributes = "entry='typed'");
  const char *steps = "<turn number='1' side='us'/><command side='us' points='6'/>";
  g_auto(Desk) own = new_desk(setup, steps, "us");
  g_auto(Desk) enemy = new_desk(setup, steps, "de");

  assert_standing(&own, "Americans: 6 points left. Ready to enter: now.");
  assert_standing(&enemy, NULL);
}

#define DASH                                                                                       \
  "<command side='de' points='3'/><turn number='1' side='us'/><command side='us' points='6'/>"     \
  "<move counter='a' path='100,300'/>"

static void
test_reacting_by_pointing(void)
{
  const Setup *setup =
      SETUP(.map = "<area terrain='building' points='200,250 260,250 260,330 200,330'/>",
            .us = RIFLE("a", "100,100"), .de = RIFLE("b", "400,200"),
            .game_attributes = "entry='typed'");
  g_auto(Desk) at_path = new_desk(setup, DASH, NULL);
  g_auto(Desk) at_mover = new_desk(setup, DASH, NULL);

  g_assert_cmpint(at_path.recorder->due.kind, ==, ST_DUE_REACTION);
  desk_click(&at_path, "b", 400, 200);
  desk_click(&at_path, NULL, 103, 150);
  g_assert_true(st_point_equal(desk_type(&at_path, "14")->meeting_place, (StPoint){100, 150}));
  g_assert_cmpfloat(st_battle_find(at_path.recorder->battle, ID("a"))->at.y, ==, 150);
  desk_assert_findings(&at_path, 0, 0);

  /* The house's corner hides the path from y 275 on. */
  desk_click(&at_mover, "b", 400, 200);
  desk_click(&at_mover, "a", 100, 300);
  g_assert_cmpfloat_with_epsilon(desk_type(&at_mover, "66")->meeting_place.y, 270, 10);
}

static void
test_runner_has_his_button(void)
{
  g_auto(Desk) desk = new_desk(
      SETUP(TWO_SQUADS, .game_attributes = "entry='typed'"),
      "<turn number='1' side='us'/><command side='us' points='1'/>"
      "<fire by='a' target='b'><condition unit='a' suppression='9' status='routed'/></fire>",
      NULL);
  g_autoptr(GArray) options =
      st_verb_options_dup(desk.recorder->battle, st_battle_find(desk.recorder->battle, ID("a")));

  assert_standing(&desk, "Americans: 0 points left. Must run, at no cost: a.");
  g_assert_cmpstr(g_array_index(options, StVerbOption, 0).label, ==, "Move");
  g_assert_null(g_array_index(options, StVerbOption, 0).refusal);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recorder/draws/typed", test_typed_draws);
  g_test_add_func("/recorder/draws/who-may-see-the-cards", test_who_may_see_the_cards);
  g_test_add_func("/recorder/reacting-by-pointing", test_reacting_by_pointing);
  g_test_add_func("/recorder/runner-has-his-button", test_runner_has_his_button);
  g_test_add_func("/draws/curtain", test_the_curtain_falls_for_every_chit);
  g_test_add_func("/draws/ready-to-enter", test_a_side_is_told_what_may_enter);
  return g_test_run();
}
