#include "record/result.h"
#include "record/take-back.h"
#include "rules/forecast.h"
#include "rules/step-kinds.h"
#include "support/desk.h"

static void
test_two_clicks_and_the_dice(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='typed'");

  g_assert_null(desk_click(&desk, "a", 100, 100));
  g_assert_null(desk_click(&desk, "b", 300, 100));
  g_assert_false(st_dice_prompt_answer(desk.recorder->prompt, 7));
  g_assert_null(desk_type(&desk, "4"));
  g_assert_true(st_dice_prompt_back(desk.recorder->prompt));

  const StStep *fire = desk_type(&desk, "12");

  g_assert_true(st_step_kind(fire) == &st_fire_step);
  g_assert_cmpmem(fire->dice.items, fire->dice.n * sizeof(int), ((int[]){1, 2}), 2 * sizeof(int));
  g_assert_cmpint(fire->points_left, ==, 5);
  g_assert_cmpstr(fire->time, ==, "2026-03-14T12:00:00Z");
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 2);
  desk_assert_findings(&desk, 0, 0);
}

static void
test_ruling_and_mistake(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='notes'");

  desk_click(&desk, "a", 100, 100);
  g_assert_null(desk_click(&desk, NULL, 100, 600));
  assert_has_words(desk.recorder->refusal, "too far");
  st_recorder_overrule(desk.recorder, "Downhill");
  g_assert_cmpstr(st_step_ruling(desk_store(&desk)), ==, "Downhill");
  desk_click(&desk, "a", 100, 600);
  desk_click(&desk, NULL, 100, 900);
  st_recorder_overrule(desk.recorder, NULL);
  g_assert_null(desk_store(&desk)->time);
  desk_assert_findings(&desk, 1, 1);
}

static void
test_click_where_the_shell_fell(void)
{
  g_auto(Desk) desk = desk_new(SETUP(GUNS), "entry='typed'");

  desk_click(&desk, "guns", 0, 0);
  desk_click(&desk, NULL, 700, 100);
  g_assert_null(desk_click(&desk, NULL, 700, 300));
  assert_has_words(desk.recorder->refusal, "cannot stray");
  /* 46 m to the south is nearest to two steps of 25 m, which reaches the squad. */
  g_assert_null(desk_click(&desk, NULL, 700, 146));

  const StStep *round = desk_type(&desk, "66");

  g_assert_cmpint(round->mission, ==, ST_MISSION_RANGING);
  g_assert_cmpint(round->scatter, ==, 180);
  g_assert_cmpint(round->error, ==, 2);
  g_assert_true(st_point_equal(round->impact, (StPoint){700, 150}));
  g_assert_nonnull(st_step_attack(round, ID("b")));
  desk_assert_findings(&desk, 0, 0);
}

static void
test_shell_in_hexes_and_beyond_reach(void)
{
  g_auto(Desk) hexes = desk_new(SETUP(GUNS, .rules = "hex-artillery"), "entry='typed'");
  g_auto(Desk) far = desk_new(SETUP(GUNS), "entry='typed'");

  desk_click(&hexes, "guns", 0, 0);
  desk_click(&hexes, NULL, 700, 400);

  const StStep *round = desk_click(&hexes, NULL, 704, 325);

  g_assert_true(st_point_equal(round->impact, (StPoint){700, 320}));
  g_assert_cmpuint(round->dice.n, ==, 0);
  desk_assert_findings(&hexes, 0, 0);

  desk_click(&far, "guns", 0, 0);
  desk_click(&far, NULL, 700, 400);
  desk_click(&far, NULL, 700, 160);
  st_recorder_overrule(far.recorder, "A short round");
  round = desk_type(&far, "66");
  g_assert_true(st_point_equal(round->impact, (StPoint){700, 160}));
  desk_assert_findings(&far, 0, 1);
}

static const StStep *
give_suppression(Desk *desk, const char *unit, int suppression)
{
  StRecorder *recorder = desk->recorder;
  g_autoptr(StResult) result = st_result_new_unrolled(recorder->battle, recorder->prompt->step);

  g_assert_true(st_recorder_can_skip_dice(recorder));
  st_result_set_suppression(
      result, st_result_line(result, st_battle_find(recorder->battle, ID(unit))), suppression);
  st_recorder_finish_with(recorder, st_result_dup_step(result, NULL));
  return desk_store(desk);
}

static void
test_result_without_dice(void)
{
  g_auto(Desk) desk =
      desk_new(SETUP(.us = RIFLE("a", "100,100") UNIT("guns", "battery", "")
                         UNIT("fo", "observer", "at='100,200'"),
                     .de = HIP("h", "1", "300,100", UNIT("b", "rifle", "") UNIT("c", "rifle", ""))
                         RIFLE("d", "600,600")),
               "entry='notes'");

  desk_click(&desk, "a", 100, 100);
  desk_click(&desk, "h", 300, 100);

  const StStep *fire = give_suppression(&desk, "b", 5);

  g_assert_cmpuint(fire->dice.n, ==, 0);
  g_assert_cmpint(st_step_condition(fire, ID("b"))->status, ==, ST_PINNED);
  g_assert_true(st_step_reveals(fire, ID("h"), ID("b")));
  g_assert_false(st_step_reveals(fire, ID("h"), ID("c")));
  desk_click(&desk, "guns", 0, 0);
  desk_click(&desk, "d", 600, 600);
  desk_click(&desk, NULL, 600, 600);
  g_assert_cmpint(st_step_condition(give_suppression(&desk, "d", 2), ID("d"))->status, ==,
                  ST_FRESH);
  desk_assert_findings(&desk, 0, 0);
}

static void
test_correction_keeps_the_time(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='typed'");

  desk_click(&desk, "a", 100, 100);
  desk_click(&desk, "b", 300, 100);
  desk_type(&desk, "66");
  st_recorder_edit(desk.recorder, ST_EDIT_REPLACE, 3);
  st_dice_prompt_answer(desk.recorder->prompt, 1);
  st_dice_prompt_answer(desk.recorder->prompt, 1);

  g_autoptr(StStep) fire = st_recorder_take_step(desk.recorder, 0);

  g_assert_nonnull(st_step_condition(fire, ID("b")));
  g_assert_cmpint(fire->points_left, ==, 5);
  g_assert_cmpstr(fire->time, ==, "2026-03-14T12:00:00Z");
}

static void
test_forecasts(void)
{
  g_autoptr(Table) table =
      table_new_begun(SETUP(.rules = "morschauser", .us = RIFLE("a", "100,100"),
                            .de = RIFLE("b", "300,100") UNIT("mg", "machine-gun", "at='110,100'")));
  g_autoptr(StStep) fire = table_parse_order(FIRE("a", "b"));
  g_autoptr(StStep) melee = table_parse_order("<melee attacker='a' defender='mg'/>");
  g_autoptr(StStep) move = table_parse_order(MOVE("a", "100,130 140,130"));
  StForecast shot = st_forecast(table->battle, fire), fight = st_forecast(table->battle, melee);

  g_assert_cmpfloat_with_epsilon(chance_of(&shot, "Eliminated"), 1.0 / 3, 1e-9);
  g_assert_cmpfloat_with_epsilon(chance_of(&fight, "Wins"), 4.0 / 7, 1e-9);
  g_assert_cmpfloat_with_epsilon(chance_of(&fight, "Loses"), 1.0 / 7, 1e-9);
  g_assert_cmpfloat(st_forecast(table->battle, move).distance, ==, 70);
}

static void
test_forecast_of_a_rally_that_may_change_nothing(void)
{
  g_autoptr(Table) table =
      table_new_begun(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("b", "900,100")));
  g_autoptr(StStep) rally = table_parse_order("<rally unit='a'/>");

  table_set(table, "a", ST_PINNED, 2);

  StForecast forecast = st_forecast(table->battle, rally);

  g_assert_cmpfloat_with_epsilon(chance_of(&forecast, "Fresh"), 1.0 / 3, 1e-9);
  g_assert_cmpfloat_with_epsilon(chance_of(&forecast, "Pinned"), 2.0 / 3, 1e-9);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recorder/two-clicks-and-the-dice", test_two_clicks_and_the_dice);
  g_test_add_func("/recorder/ruling-and-mistake", test_ruling_and_mistake);
  g_test_add_func("/recorder/shell", test_click_where_the_shell_fell);
  g_test_add_func("/recorder/shell-in-hexes", test_shell_in_hexes_and_beyond_reach);
  g_test_add_func("/recorder/correction", test_correction_keeps_the_time);
  g_test_add_func("/recorder/forecasts", test_forecasts);
  g_test_add_func("/recorder/forecast-of-a-rally",
                  test_forecast_of_a_rally_that_may_change_nothing);
  g_test_add_func("/recorder/result-without-dice", test_result_without_dice);
  return g_test_run();
}
