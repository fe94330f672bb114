#include "io/rules-file.h"
#include "record/new-game.h"
#include "record/take-back.h"
#include "record/verb-options.h"
#include "review/game-tables.h"
#include "rules/step-kinds.h"
#include "support/desk.h"
#include "support/played.h"

static void
test_take_back_passes_over_the_computer(void)
{
  g_auto(Desk) desk = desk_new(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("b", "1400,1400"),
                                     .objectives = "<objective id='o' at='700,700' radius='50'/>"),
                               "entry='rolled' computer='de'");

  st_recorder_decline(desk.recorder);
  desk_store(&desk);
  g_assert_cmpint(desk.recorder->battle->turn, ==, 2);
  g_assert_cmpuint(st_node_count(desk.game->game, &st_move_step.element), >, 0);
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 2);
}

static int
dice_of(const StStep *fire)
{
  return fire->dice.items[0] * 10 + fire->dice.items[1];
}

static void
test_same_order_same_dice(void)
{
  enum {
    GAMES = 60
  };
  int repeats = 0, ones = 0;

  for (int i = 0; i < GAMES; i++) {
    g_autofree char *attributes = g_strdup_printf("entry='rolled' computer='de' seed='%d'", i);
    g_auto(Desk) desk =
        desk_new(SETUP(.us = RIFLE("a", "100,100") RIFLE("c", "100,200"),
                       .de = UNIT("b", "rifle", "at='300,100' quality='9'") RIFLE("d", "300,200")),
                 attributes);
    int first = dice_of(desk_give(&desk, FIRE("a", "b")));

    desk_take_back(&desk);
    g_assert_cmpint(dice_of(desk_give(&desk, FIRE("a", "d"))), ==, first);
    desk_take_back(&desk);

    g_autofree char *saved = fixture_dup_xml(desk.game->file);
    g_auto(Desk) reopened = desk_at(fixture_parse(saved), 99);

    repeats += dice_of(desk_give(&reopened, FIRE("c", "d"))) == first;
    g_assert_cmpint(dice_of(desk_give(&reopened, FIRE("a", "b"))), ==, first);
    ones += first / 10 == 1;
    desk_assert_findings(&reopened, 0, 0);
  }
  /* Other units and other games have dice of their own: 1 in 36 and 1 in 6 are expected. */
  g_assert_cmpint(repeats, <, GAMES / 6);
  g_assert_cmpint(ones, >, 2);
  g_assert_cmpint(ones, <, GAMES / 3);
}

/* The seed must not get stuck for any kind of step, as it would if a step did not count itself. */
static void
test_each_roll_has_its_own_seed(void)
{
  g_autoptr(StDocument) scenario = played_rich_scenario();

  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    StRuleset *rules = st_shipped_ruleset(*name);
    g_autoptr(StDocument) game = st_document_new_game(scenario->scenario, rules);
    g_autoptr(GHashTable) seeds = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    StPlayOptions options = {.entry = ST_ENTRY_ROLLED};

    ST_EACH(const StSide, side, game->scenario, st_side_element)
      st_ids_append(&options.computer, side->id);
    st_game_set_play_options(game->game, &options);
    g_free(options.computer.items);
    game->game->seed = g_strdup("seed");

    g_auto(Desk) desk = {game, st_recorder_new(game, 1), st_opponents_new(game, (StTempers){0}, 1)};

    for (game = NULL; st_recorder_waits_for(desk.recorder) != ST_WAIT_NOTHING;) {
      const StDicePrompt *prompt = desk.recorder->prompt;
      g_autoptr(StStep) order = prompt ? st_node_copy(prompt->order)
                                       : st_opponents_choose(desk.opponents, &desk.recorder->due);

      if (order) {
        guint64 seed = st_game_dice_seed(desk.game->game, desk.recorder->steps, order);

        g_assert_true(g_hash_table_add(seeds, g_memdup2(&seed, sizeof seed)));
      }
      if (!prompt)
        st_recorder_take_computers_order(desk.recorder, order);
      if (!order)
        continue;
      st_node_append(desk.game->game, st_recorder_take_step(desk.recorder, NOON));
      st_recorder_follow(desk.recorder, (const StStep *)desk.game->game->node.last);
    }
  }
}

/* The side's copy, then its table of steps. */
static char *
dup_outputs(const Desk *desk, const char *side)
{
  g_autoptr(StDocument) view =
      st_view_document(desk->game, st_scenario_side(desk->game->scenario, ID(side)));
  g_autofree char *xml = fixture_dup_xml(view->file);
  g_autoptr(GBytes) csv = st_game_dup_steps_csv(view);

  st_document_free(fixture_parse(xml));
  return g_strdup_printf("%s%.*s", xml, (int)g_bytes_get_size(csv),
                         (const char *)g_bytes_get_data(csv, NULL));
}

#define AMBUSH HIP("h", "1", "120,100", UNIT("b", "machine-gun", "name='Ambush'"))

/* Unit "a" gives the order and takes it back. */
static Desk
desk_after_take_back(const Setup *setup, const char *seed, const char *order)
{
  g_autofree char *attributes = g_strdup_printf("entry='rolled' curtain='true' seed='%s'", seed);
  Desk desk = desk_new(setup, attributes);

  st_recorder_set_viewer(desk.recorder, ID("us"));
  desk_give(&desk, order);
  desk_take_back(&desk);
  return desk;
}

static void
test_take_back_stays_in_the_log(void)
{
  const char *spot = "<spot by='a' target='flag-1'/>";
  g_auto(Desk) real = desk_after_take_back(
      SETUP(.us = RIFLE("a", "100,100"), .de = AMBUSH RIFLE("d", "900,900")), "one", spot);
  g_auto(Desk) fake = desk_after_take_back(
      SETUP(.us = RIFLE("a", "100,100"), .de = FAKE("f", "120,100") RIFLE("d", "900,900")), "two",
      spot);
  g_autofree char *taker = dup_outputs(&real, "us"), *twin = dup_outputs(&fake, "us");
  g_autofree char *owner = dup_outputs(&real, "de");

  g_assert_cmpstr(taker, ==, twin);
  assert_has_words(taker, "taken back by Americans. It had revealed Flag");
  assert_has_words(owner, "taken back by Americans. It had revealed HIP 1.");

  /* Going further back moves the entry, and keeps what it says. */
  st_game_take_back(real.game, 0, ID("de"));

  g_autofree char *later = dup_outputs(&real, "de");

  assert_has_words(
      later, "\n0,0,,,take-back,,,,,,,,,,,,,,,,,,,,,The forces are set up. What came next was "
             "taken back by Americans. It had revealed HIP 1. What came next was taken back by "
             "Germans.,,,,,,,\n");
}

static void
test_take_back_tells_no_secret(void)
{
  const char *de = RIFLE("b", "300,100");
  g_auto(Desk) shot =
      desk_after_take_back(SETUP(.us = HIP("h", "1", "100,100", UNIT("a", "rifle", "")), .de = de),
                           "one", FIRE("a", "unit-1"));
  g_auto(Desk) bluff = desk_after_take_back(
      SETUP(.us = FAKE("a", "100,100") UNIT("late", "rifle", "arrives='2'"), .de = de), "two",
      MOVE("a", "110,100"));
  g_autofree char *first = dup_outputs(&shot, "de"), *second = dup_outputs(&bluff, "de");

  g_assert_cmpstr(first, ==, second);
  assert_has_words(first, "<take-back side=\"us\"/>");
}

static void
test_take_back_counts_no_secret_step(void)
{
  g_autofree char *xml = setup_dup_game(
      SETUP(.us = HIP("h", "1", "100,100", UNIT("a", "rifle", "")) RIFLE("c", "100,200"),
            .de = FAKE("f", "300,100") RIFLE("d", "900,900"),
            .game_attributes = "entry='rolled' curtain='true'"),
      "<turn number='1' side='us'/><command side='us' dice='6' points='6'/>" MOVE(
          "c", "110,200") "<spot by='a' target='f' dice='1'/>");
  g_auto(Desk) desk = desk_at(fixture_parse(xml), 1);

  st_recorder_set_viewer(desk.recorder, ID("us"));
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 3);
  st_recorder_set_viewer(desk.recorder, ID("de"));
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 2);
}

static void
test_umpire_alone_leaves_no_trace(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='rolled'");

  g_assert_false(st_game_ensure_seed(desk.game));
  desk_give(&desk, FIRE("a", "b"));
  desk_take_back(&desk);
  g_assert_null(st_node_child(desk.game->game, &st_take_back_element));
  g_assert_null(desk.game->game->seed);
}

static void
test_play_on(void)
{
  g_autofree char *xml =
      setup_dup_game(SETUP(TWO_SQUADS), "<turn number='1' side='us'/><note>Kept</note><command "
                                        "side='us' dice='1'/><note>Not</note><end/>");
  g_autoptr(StDocument) old = fixture_parse(xml);
  g_autoptr(StDocument) early = st_game_dup_beginning(old, 1);
  g_autoptr(StDocument) late = st_game_dup_beginning(old, 3);

  g_assert_cmpstr(((StNote *)early->game->node.last)->text, ==, "Kept");
  g_assert_cmpstr(((StNote *)late->game->node.last)->text, ==, "Not");
  g_assert_null(early->path);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recorder/take-back/computer", test_take_back_passes_over_the_computer);
  g_test_add_func("/recorder/take-back/same-dice", test_same_order_same_dice);
  g_test_add_func("/recorder/take-back/own-seeds", test_each_roll_has_its_own_seed);
  g_test_add_func("/recorder/take-back/logged", test_take_back_stays_in_the_log);
  g_test_add_func("/recorder/take-back/no-secret", test_take_back_tells_no_secret);
  g_test_add_func("/recorder/take-back/no-count", test_take_back_counts_no_secret_step);
  g_test_add_func("/recorder/take-back/umpire-alone", test_umpire_alone_leaves_no_trace);
  g_test_add_func("/recorder/play-on", test_play_on);
  return g_test_run();
}
