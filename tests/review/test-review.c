/* The step numbers and figures here are read off mill.game.xml and the shipped effect table. */
#include "io/rules-file.h"
#include "referee/working.h"
#include "review/step-filter.h"
#include "review/time-axis.h"
#include "review/turn-times.h"
#include "review/unit-history.h"
#include "review/working-rows.h"
#include "rules/step-kinds.h"
#include "support/played.h"
#include "view/view.h"

#include <string.h>

static StDocument *
mill_new(const char *side)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");

  st_derive_working(game);
  return side ? st_view_document(game, st_scenario_side(game->scenario, ID(side)))
              : g_steal_pointer(&game);
}

static void
assert_numbers(const GArray *numbers, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < numbers->len; i++)
    g_string_append_printf(text, "%s%u", i > 0 ? " " : "", g_array_index(numbers, guint, i));
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_marks(void)
{
  g_autoptr(StDocument) game = mill_new(NULL), view = mill_new("us");
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE),
                         seen = st_game_index_new(view, TRUE);

  assert_numbers(index->marked[ST_MARK_TURN], "1 8 12 17 20 25 28 33 36");
  assert_numbers(index->marked[ST_MARK_FIRE], "11 27 32 39");
  assert_numbers(index->marked[ST_MARK_ARTILLERY], "7 15 22 30");
  assert_numbers(index->marked[ST_MARK_LOSS], "22 39");
  assert_numbers(index->marked[ST_MARK_REVEAL], "6 11 22 32");
  assert_numbers(index->marked[ST_MARK_NOTE], "10 22");
  g_assert_cmpuint(st_game_index_find(index, ST_MARK_LOSS, 22, TRUE), ==, 39);
  g_assert_cmpuint(st_game_index_find(index, ST_MARK_LOSS, 39, FALSE), ==, 22);
  g_assert_cmpuint(st_game_index_find(index, ST_MARK_LOSS, 22, FALSE), ==, ST_NO_STEP);
  g_assert_cmpuint(st_game_index_find(index, ST_MARK_LOSS, 39, TRUE), ==, ST_NO_STEP);
  /* The Americans lack the Germans' note, and their command rolls at 9 and 18. */
  assert_numbers(seen->marked[ST_MARK_NOTE], "20");
}

static void
test_growing_gives_the_same_marks(void)
{
  g_autoptr(StDocument) scenario = played_rich_scenario();
  g_autoptr(StDocument) game = played_game(scenario, st_shipped_ruleset("command-dice"), 3, NULL);
  g_autoptr(StDocument) grown = st_document_new_game(game->scenario, game->rules);
  g_autoptr(StGameIndex) whole = st_game_index_new(game, TRUE),
                         index = st_game_index_new(grown, TRUE);

  for (guint i = 1; i <= whole->replay->n_steps; i++) {
    StStep *step = st_node_copy(st_replay_step(whole->replay, i));

    st_node_append(grown->game, step);
    st_game_index_extend(index, step);
  }
  g_assert_cmpuint(whole->marked[ST_MARK_PHASE]->len, >, 0);
  for (int i = 0; i < ST_N_MARKS; i++)
    g_assert_cmpmem(index->marked[i]->data, index->marked[i]->len * sizeof(guint),
                    whole->marked[i]->data, whole->marked[i]->len * sizeof(guint));
}

static void
assert_passing(StGameIndex *index, StStepFilter parts, const char *text, const char *expected)
{
  g_auto(StStepFilter) filter = parts;
  g_autoptr(GArray) passing = g_array_new(FALSE, FALSE, sizeof(guint));

  st_step_filter_set_text(&filter, text);
  for (guint i = 0; i <= index->replay->n_steps; i++)
    if (st_step_filter_passes(&filter, index, i))
      g_array_append_val(passing, i);
  assert_numbers(passing, expected);
}

static void
test_filters(void)
{
  g_autoptr(StDocument) game = mill_new(NULL), view = mill_new("de");
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE),
                         seen = st_game_index_new(view, TRUE);
  const StStepFilter none = {0};

  assert_passing(index, (StStepFilter){.counter = ID("us-2")}, "", "4 11 14 23");
  assert_passing(index, (StStepFilter){.counter = ID("us-tank")}, "", "6");
  assert_passing(index, (StStepFilter){.counter = ID("de-h2")}, "", "11");
  assert_passing(index, (StStepFilter){.side = ID("de"), .topic = ST_STEPS_MOVES}, "", "10 19 35");
  assert_passing(index, (StStepFilter){.counter = ID("de-mg"), .topic = ST_STEPS_LOSSES}, " ",
                 "22");
  assert_passing(index, none, "MULLER  routed", "30");
  assert_passing(index, none, "tank south", "10");
  assert_passing(index, none, "37", "37");
  assert_passing(index, none, "observer", "7 15 22 30");
  assert_passing(seen, none, "observer", "");
}

static char *
dup_working(StGameIndex *index, guint step)
{
  g_autoptr(GArray) rows = st_working_rows_new(index, step);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < rows->len; i++) {
    const StWorkingRow *row = &g_array_index(rows, StWorkingRow, i);

    g_string_append_printf(text, "%s: %s|", row->label, row->value ? row->value : "");
  }
  return g_string_free(text, FALSE);
}

static void
assert_working(StGameIndex *index, guint step, const char *part)
{
  g_autofree char *text = dup_working(index, step);

  if (!strstr(text, part))
    g_error("Step %u lacks “%s” in “%s”", step, part, text);
}

static void
test_working(void)
{
  g_autoptr(StDocument) game = mill_new(NULL), view = mill_new("us");
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE),
                         seen = st_game_index_new(view, TRUE);
  g_autofree char *enemy_fire = dup_working(seen, 10), *set_up = dup_working(index, 0);

  assert_working(index, 11,
                 "Range: 400 m|Firepower: 4|Shifts: none|Column: 6 of 9, headed 4|Dice: 2 + 2 = "
                 "4|The table gives: 9 points of suppression|");
  assert_working(index, 11, "Result: |Bravo: fresh → pinned\nsuppression 0 → 6|");
  assert_working(index, 27, "−1 pinned firer");
  assert_working(index, 7,
                 "Scatter die: 60°|Error die: 5 on a D6|Greatest error: 150 m|Error: 125 m|");
  assert_working(index, 22, "Against MG-Trupp: |Firepower: 16|");
  assert_working(index, 39,
                 "Attacker: 2; 5 → 1\nneeds 4 or more\n−1 target in cover|Defender: 1; 2 → "
                 "0\nneeds 5 or more|");
  g_assert_cmpstr(
      enemy_fire, ==,
      "Range: 400 m|Dice: 2 + 2 = 4|Result: |Bravo: fresh → pinned\nsuppression 0 → 6|");
  g_assert_cmpstr(set_up, ==, "");
}

/* Steps of every kind, from every view, with the warnings of GLib fatal. */
static void
test_every_step_of_every_ruleset_opens(void)
{
  g_autoptr(StDocument) scenario = played_rich_scenario();

  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    g_autoptr(StDocument) game = played_game(scenario, st_shipped_ruleset(*name), 5, NULL);
    g_autoptr(StDocument) view =
        st_view_document(game, st_node_child(game->scenario, &st_side_element));
    g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE),
                           seen = st_game_index_new(view, TRUE);

    for (guint i = 1; i <= index->replay->n_steps; i++) {
      g_autofree char *own = dup_working(index, i), *other = dup_working(seen, i);

      g_assert_null(strstr(own, "nan"));
      g_assert_null(strstr(other, "nan"));
      g_assert_null(strstr(own, ": -"));
      g_assert_null(strstr(other, ": -"));
      if (st_step_kind(st_replay_step(index->replay, i)) == &st_fire_step)
        g_assert_true(g_regex_match_simple("(Dice|To hit|Attack): [1-9]", own, 0, 0));
    }
  }
}

static void
test_history(void)
{
  g_autoptr(StDocument) game = mill_new(NULL);
  g_autoptr(StReplay) replay = st_replay_new(game);
  g_autoptr(GArray) alpha = st_unit_history_new(replay, ID("us-1"));
  g_autoptr(GArray) hidden = st_unit_history_new(replay, ID("us-3"));
  StHistoryEntry end = st_unit_history_at(alpha, 39);

  g_assert_cmpuint(alpha->len, ==, 7);
  g_assert_cmpfloat(st_unit_history_at(alpha, 2).metres, ==, 0);
  g_assert_cmpfloat_with_epsilon(st_unit_history_at(alpha, 23).metres, 80 + hypot(100, 10), 0.01);
  g_assert_cmpuint(end.attacks, ==, 2);
  g_assert_cmpuint(end.attacked, ==, 1);
  g_assert_cmpuint(end.eliminations, ==, 1);
  g_assert_cmpuint(st_unit_history_at(alpha, 38).eliminations, ==, 0);
  g_assert_cmpfloat_with_epsilon(st_unit_history_at(hidden, 39).metres, hypot(170, 40), 0.01);
}

static void
test_times(void)
{
  g_autoptr(StDocument) game = mill_new(NULL);
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE);
  g_autofree char *long_time = st_duration_dup_text(7500);

  g_assert_true(isnan(st_side_turn_seconds(index, 3)));
  for (guint i = 1; i <= 39; i++)
    st_step_set_seconds((StStep *)st_replay_step(index->replay, i), 1700000000 + 30 * i);
  g_assert_cmpfloat(st_side_turn_seconds(index, 1), ==, 7 * 30);
  g_assert_cmpfloat(st_side_turn_seconds(index, 11), ==, 4 * 30);
  g_assert_cmpfloat(st_whole_turn_seconds(index, 9), ==, 11 * 30);
  g_assert_cmpfloat(st_whole_turn_seconds(index, 37), ==, 3 * 30);
  g_assert_true(isnan(st_whole_turn_seconds(index, 0)));
  assert_working(index, 3,
                 "Since the last step: 30 s|This side’s turn took: 3 min 30 s|The whole turn took: "
                 "5 min 30 s|");
  g_assert_cmpstr(long_time, ==, "2 h 5 min");
  st_step_set_seconds((StStep *)st_replay_step(index->replay, 8), 1600000000);
  g_assert_true(isnan(st_side_turn_seconds(index, 1)));
}

static void
test_a_click_on_the_timeline(void)
{
  g_autoptr(StDocument) game = mill_new(NULL);
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE);
  StTimeAxis axis = {.n_steps = 39, .width = 120};

  g_assert_cmpfloat(st_time_axis_x(&axis, 22), ==, 67.5);
  g_assert_cmpuint(st_time_axis_pick(&axis, index, ST_MARK_LOSS, 73), ==, 22);
  g_assert_cmpuint(st_time_axis_pick(&axis, index, ST_MARK_FIRE, 73), ==, 24);
  g_assert_cmpuint(st_time_axis_pick(&axis, index, ST_MARK_TURN, 73), ==, 20);
  g_assert_cmpuint(st_time_axis_pick(&axis, index, ST_MARK_TURN, 1), ==, 0);
  g_assert_cmpuint(st_time_axis_step_at(&axis, 5000), ==, 39);
  st_time_axis_zoom(&axis, 2, 67.5);
  g_assert_cmpfloat_with_epsilon(st_time_axis_x(&axis, 22), 67.5, 1e-9);
  g_assert_cmpfloat(st_time_axis_slot(&axis), ==, 6);
  st_time_axis_reveal(&axis, 39);
  g_assert_cmpfloat_with_epsilon(st_time_axis_x(&axis, 39), 117, 1e-9);
  st_time_axis_zoom(&axis, 0.1, 0);
  g_assert_cmpfloat(st_time_axis_x(&axis, 0), ==, 1.5);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/review/marks", test_marks);
  g_test_add_func("/review/growing", test_growing_gives_the_same_marks);
  g_test_add_func("/review/filters", test_filters);
  g_test_add_func("/review/working", test_working);
  g_test_add_func("/review/every-step", test_every_step_of_every_ruleset_opens);
  g_test_add_func("/review/history", test_history);
  g_test_add_func("/review/times", test_times);
  g_test_add_func("/review/timeline", test_a_click_on_the_timeline);
  return g_test_run();
}
