#include "draw/traces.h"
#include "support/fixture.h"
#include "view/view.h"

static const StTrace *
trace_at(const GArray *traces, guint i)
{
  return &g_array_index(traces, StTrace, i);
}

static void
test_a_turn_has_both_sides_halves(void)
{
  static const StStepRange turns[] = {{1, 11}, {12, 19}, {20, 27}, {28, 35}, {36, 39}};
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(StReplay) replay = st_replay_new(game);

  g_assert_cmpuint(st_replay_turn_range(replay, 0).last, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS(turns); i++) {
    for (guint step = turns[i].first; step <= turns[i].last; step++) {
      g_assert_cmpuint(st_replay_turn_range(replay, step).first, ==, turns[i].first);
      g_assert_cmpuint(st_replay_turn_range(replay, step).last, ==, turns[i].last);
    }
  }
}

static void
test_the_first_turn(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(StReplay) replay = st_replay_new(game);
  g_autoptr(StTraces) traces = st_traces_new(replay, (StStepRange){1, 11}, ST_TRACE_ALL);
  const StTrace *shell = trace_at(traces->impacts, 0), *shot = trace_at(traces->shots, 0);

  g_assert_cmpuint(replay->step, ==, 11);
  g_assert_cmpuint(traces->trails->len, ==, 5);
  g_assert_cmpuint(traces->shots->len, ==, 1);
  g_assert_cmpuint(traces->impacts->len, ==, 1);
  g_assert_cmpfloat_with_epsilon(
      st_distance(trace_at(traces->trails, 0)->from, trace_at(traces->trails, 0)->to), 180, 1);
  g_assert_cmpfloat_with_epsilon(st_distance(shell->from, shell->to), 125, 0.5);
  g_assert_cmpfloat_with_epsilon(st_distance(shot->from, shot->to), 400, 0.5);
  g_assert_cmpfloat(st_heat_map_at(traces->heat, shot->to), >, 0.95);
  g_assert_cmpfloat(st_heat_map_at(traces->heat, shell->to), >, 0.95);
  g_assert_cmpfloat(st_heat_map_at(traces->heat, (StPoint){50, 50}), ==, 0);
}

static void
test_heat_is_in_proportion(void)
{
  StHeatMap *heat = st_heat_map_new((StRect){0, 0, 1200, 600});

  for (int i = 0; i < 4; i++)
    st_heat_map_add(heat, (StPoint){1200, 600});
  st_heat_map_add(heat, (StPoint){0, 0});
  st_heat_map_add(heat, (StPoint){-1, 300});
  st_heat_map_add(heat, ST_NOWHERE);
  st_heat_map_finish(heat);
  g_assert_cmpfloat_with_epsilon(st_heat_map_at(heat, (StPoint){1200, 600}), 1, 1e-6);
  g_assert_cmpfloat_with_epsilon(st_heat_map_at(heat, (StPoint){0, 0}), 0.25, 1e-6);
  g_assert_cmpfloat(st_heat_map_at(heat, (StPoint){0, 300}), ==, 0);
  g_assert_cmpfloat(st_heat_map_at(heat, (StPoint){0, 600}), ==, 0);
  st_heat_map_free(heat);
}

static void
test_a_side_sees_every_impact_and_only_the_layers_asked_for(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(StDocument) view = st_view_document(game, st_scenario_side(game->scenario, ID("de")));
  g_autoptr(StReplay) replay = st_replay_new(view);
  g_autoptr(StTraces) traces = st_traces_new(replay, (StStepRange){0, G_MAXUINT}, ST_TRACE_IMPACTS);

  g_assert_cmpuint(traces->impacts->len, ==, 4);
  g_assert_cmpuint(traces->trails->len + traces->shots->len, ==, 0);
  g_assert_null(traces->heat);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/traces/turn-range", test_a_turn_has_both_sides_halves);
  g_test_add_func("/traces/first-turn", test_the_first_turn);
  g_test_add_func("/traces/heat", test_heat_is_in_proportion);
  g_test_add_func("/traces/side", test_a_side_sees_every_impact_and_only_the_layers_asked_for);
  return g_test_run();
}
