/* The review of a game under the players' own rules. */
#include "io/rules-file.h"
#include "review/game-charts.h"
#include "review/luck-words.h"
#include "review/step-filter.h"
#include "review/unit-history.h"
#include "support/fixture.h"
#include "support/free-game.h"

static const char game_text[] =
    "<game version='2'><scenario version='2' rules='none'><map width='900' height='900'/>"
    "<side id='red'><unit id='a' type='rifle' at='1,1'/><unit id='b' type='rifle' at='5,5'/></side>"
    "<side id='blue'><unit id='c' type='rifle' at='90,90'/></side></scenario>"
    "<turn number='1'/>"
    "<action name='Volley' by='c' target='a' dice='10 9 4' faces='10 10 4'>"
    "<track unit='a' name='shock' value='3'/><track unit='b' name='shock' value='1'/></action>"
    "<action name='Splits' side='red'><place from='a'><unit id='d' type='rifle' at='9,9'/>"
    "<marker id='m' type='smoke' at='9,9'/></place><score side='red' points='4'/></action>"
    "<turn number='2'/>"
    "<exit counter='a'/>"
    "<action name='Joins'><remove unit='d' into='b'/></action></game>";

static void
assert_values(const StChart *chart, guint series, const double *wanted, guint n)
{
  g_assert_cmpuint(chart->categories->len, ==, n);
  g_assert_cmpmem(st_chart_series(chart, series)->values, n * sizeof(double), wanted,
                  n * sizeof(double));
}

static void
test_charts(void)
{
  g_autoptr(StDocument) game = fixture_parse(game_text);
  g_autoptr(StReplay) replay = st_replay_new(game);
  g_autoptr(StStatistics) statistics = st_statistics_new(game);

  g_assert_true(st_statistics_catch_up(statistics, replay, G_MAXINT64));

  g_autoptr(StChart) shock = st_game_chart_new(statistics, ST_GAME_CHART_TRACKS, 0, 0, 9);
  g_autoptr(StChart) score = st_game_chart_new(statistics, ST_GAME_CHART_SCORE, 0, 0, 9);
  g_autoptr(StChart) units = st_game_chart_new(statistics, ST_GAME_CHART_STRENGTH, 0, 0, 9);
  g_autoptr(StChart) d4 = st_game_chart_new(statistics, ST_GAME_CHART_FACES, 0, 1, 9);
  g_autofree char *dice = st_luck_dup_dice_text(statistics->luck->pdata[1], 9);

  g_assert_cmpstr(shock->title, ==, "Shock");
  assert_values(shock, 0, (double[]){0, 4, 1}, 3);
  assert_values(score, 0, (double[]){0, 4, 4}, 3);
  assert_values(units, 0, (double[]){2, 3, 1}, 3);
  g_assert_cmpuint(st_game_chart_count(statistics, ST_GAME_CHART_FACES, 1), ==, 2);
  assert_values(d4, 0, (double[]){0, 0, 0, 1}, 4);
  g_assert_cmpstr(dice, ==,
                  "D4: 1 die showed 4.00, against an average of 2.5. "
                  "D10: 2 dice averaged 9.50, against 5.5 for fair ones.");
  /* (4.5 + 3.5) / 2.87 + 1.5 / 1.12 is 4.1, and 1.64 deviations of three dice are 2.8. */
  g_assert_cmpstr(st_luck_verdict(statistics, 1, 9), ==, "High dice");
}

/* The critical values of chi-squared at 5% are 3.841 and 16.919 for 1 and 9 degrees, and 13.362 at
 * 10% for 8. */
static void
test_fairness(void)
{
  g_assert_cmpfloat_with_epsilon(st_fairness(2, (guint[]){5098, 4902}), 0.05, 1e-4);
  /* 2 × 92² / 1,000 is 16.928. */
  g_assert_cmpfloat_with_epsilon(
      st_fairness(100, (guint[]){1092, 908, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000}), 0.05,
      2e-4);
  /* 2 × 82² / 1,000 is 13.448. */
  g_assert_cmpfloat_with_epsilon(
      st_fairness(9, (guint[]){1082, 918, 1000, 1000, 1000, 1000, 1000, 1000, 1000}), 0.1, 3e-3);
  g_assert_true(isnan(st_fairness(4, (guint[]){5, 5, 5, 4})));
  g_assert_cmpfloat(st_face_group_chance(25, st_face_groups(25) - 1), ==, 1 / 25.0);
}

static void
assert_history(const StReplay *replay, const char *unit, const char *wanted)
{
  g_autoptr(GArray) history = st_unit_history_new(replay, ID(unit));
  g_autoptr(GString) steps = g_string_new(NULL);

  for (guint i = 0; i < history->len; i++)
    g_string_append_printf(steps, "%u", g_array_index(history, StHistoryEntry, i).step);
  g_assert_cmpstr(steps->str, ==, wanted);
}

static void
assert_topic(StGameIndex *index, StStepTopic topic, const char *wanted)
{
  g_autoptr(GString) steps = g_string_new(NULL);

  for (guint i = 0; i <= index->replay->n_steps; i++)
    if (st_step_filter_passes(&(StStepFilter){.topic = topic}, index, i))
      g_string_append_printf(steps, "%u", i);
  g_assert_cmpstr(steps->str, ==, wanted);
}

static void
test_histories_and_filters(void)
{
  g_autoptr(StDocument) game = fixture_parse(game_text);
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE);

  assert_history(index->replay, "a", "235");
  assert_history(index->replay, "b", "26");
  assert_history(index->replay, "d", "36");
  assert_topic(index, ST_STEPS_ACTIONS, "236");
  assert_topic(index, ST_STEPS_MARKERS, "3");
  assert_topic(index, ST_STEPS_TRACKS, "2");
  g_assert_true(st_game_index_has(index, ST_MARK_FIRE, 2));
}

static void
test_a_jump_gives_the_markers_and_tracks_of_that_step(void)
{
  g_autofree char *xml = free_game_dup_xml((FreeGame){1, 1, 700, 10});
  g_autoptr(StDocument) game = fixture_parse(xml);
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE);
  g_autoptr(StPosition) walked = st_position_new(game->scenario);

  for (guint number = 1; number <= index->replay->n_steps; number++) {
    const StPosition *jumped = index->replay->after;

    st_position_apply(walked, st_replay_step(index->replay, number));
    if (number % 97 != 0)
      continue;
    st_replay_seek(index->replay, G_MAXUINT);
    st_replay_seek(index->replay, number);
    g_assert_cmpuint(jumped->n_counters, ==, walked->n_counters);
    g_assert_cmpuint(jumped->n_markers, ==, walked->n_markers);
    ST_EACH_MARKER(placed, walked)
      g_assert_true(st_position_marker(jumped, placed->id)->marker == placed->marker);
    for (guint i = 0; i < walked->n_counters; i++)
      g_assert_cmpint(st_position_track(jumped, &jumped->counters[i], "shock"), ==,
                      st_position_track(walked, &walked->counters[i], "shock"));
  }
}

static void
test_no_ruleset_has_the_usual_types_and_terrains(void)
{
  const StRules *none = st_shipped_ruleset(ST_NO_RULESET)->tree;

  ST_EACH_CHILD(entry, st_shipped_ruleset(ST_DEFAULT_RULESET)->tree)
    if (ST_IS(entry, st_unit_type_element) || ST_IS(entry, st_weapon_type_element) ||
        ST_IS(entry, st_terrain_element))
      g_assert_cmpstr(st_node_name(st_node_find(none, entry->element, st_node_id(entry))), ==,
                      st_node_name(entry));
}

static void
test_only_bare_bookkeeping_folds(void)
{
  g_autoptr(StDocument) game = fixture_parse(
      "<game version='2'><scenario version='2' rules='none'><map width='900' height='900'/>"
      "<side id='red'/></scenario><turn number='1'/><phase number='1'/><phase name='Fire'/>"
      "<phase number='3'/><note>Too slow.</note></game>");
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE);

  for (guint step = 0; step <= 4; step++)
    g_assert_cmpint(st_step_is_foldable(index, step), ==, step == 2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/open-log/charts", test_charts);
  g_test_add_func("/open-log/fairness", test_fairness);
  g_test_add_func("/open-log/histories-and-filters", test_histories_and_filters);
  g_test_add_func("/open-log/jumps", test_a_jump_gives_the_markers_and_tracks_of_that_step);
  g_test_add_func("/open-log/usual-types", test_no_ruleset_has_the_usual_types_and_terrains);
  g_test_add_func("/open-log/folding", test_only_bare_bookkeeping_folds);
  return g_test_run();
}
