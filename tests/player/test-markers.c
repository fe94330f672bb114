/* The computer heeds the markers that it knows of, and no others. */
#include "player/computer-game.h"
#include "rules/step-kinds.h"
#include "support/played.h"
#include "support/table.h"

#define MARKER(type, more) "<marker id='m' type='" type "' " more "/>"
#define MILL "<objective id='mill' at='900,500'/>"
#define LATE UNIT("x", "rifle", "arrives='10' edge='south'")
#define BELT "points='480,400 520,400 520,600 480,600'"

static gboolean
us_hold_the_mill(const StDocument *game)
{
  const StStep *end = st_node_child(game->game, &st_end_step.element);

  return ((const StScore *)st_node_find(end, &st_score_element, ID("us")))->objectives.n == 1;
}

static void
test_it_goes_round_known_mines(void)
{
  g_autoptr(StDocument) game = played_setup(
      SETUP(.objectives = MILL, .us = RIFLE("a", "200,500"), .de = MARKER("mines", BELT) LATE));

  g_assert_null(st_node_child(game->game, &st_check_step.element));
  g_assert_true(us_hold_the_mill(game));
}

/* Twins: up to the step that finds it, the game is the one that is played without it. */
static void
test_it_finds_a_hidden_roadblock_and_drives_round(void)
{
#define DRIVER .objectives = MILL, .us = UNIT("t", "tank", "at='100,500'")
  g_autoptr(StDocument) bare = played_setup(SETUP(DRIVER, .de = LATE));
  g_autoptr(StDocument) game = played_setup(
      SETUP(DRIVER, .de = MARKER("roadblock", "hidden='true' points='600,300 600,700'") LATE));
  const StStep *move = st_node_child(game->game, &st_move_step.element);
  const StStep *twin = st_node_child(bare->game, &st_move_step.element);

  g_assert_null(st_node_child(move, &st_place_element));
  for (; !st_node_child(move, &st_place_element); move = st_node_next_alike(move)) {
    g_assert_cmpint(st_node_compare(move, twin), ==, 0);
    twin = st_node_next_alike(twin);
  }
  g_assert_cmpfloat_with_epsilon(move->path.points[move->path.n - 1].x, 594, 0.2);
  g_assert_true(us_hold_the_mill(game));
}

static void
test_it_takes_to_a_bunker(void)
{
  StPosition *end;
  g_autofree char *xml = setup_dup_game(
      SETUP(.objectives = "<objective id='mill' at='900,500' radius='90'/>" MARKER(
                "bunker", "at='933,537' radius='8'"),
            .us = RIFLE("a", "800,400"), .de = LATE, .scenario_attributes = "first='us' turns='3'"),
      "");
  g_autoptr(StDocument) start = fixture_parse(xml);
  g_autoptr(StDocument) game = st_computer_game_play(start->scenario, start->rules, 1, &end, NULL);

  g_assert_cmpfloat(st_distance(st_position_find(end, ID("a"))->at, (StPoint){933, 537}), <=, 8);
  st_position_free(end);
}

static void
test_it_blinds_a_gun_that_it_cannot_hurt(void)
{
  g_autoptr(StDocument) game = played_setup(
      SETUP(.objectives = MILL, .us = RIFLE("a", "300,500") UNIT("b", "mortar", "at='100,700'"),
            .de = MARKER("bunker", "at='900,500'") UNIT("x", "machine-gun", "at='900,500'")));
  const StStep *mission = st_node_child(game->game, &st_artillery_step.element);

  g_assert_cmpint(mission->mission, ==, ST_MISSION_SMOKE);
  g_assert_cmpfloat(st_distance(mission->at, (StPoint){900, 500}), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/player-markers/known-mines", test_it_goes_round_known_mines);
  g_test_add_func("/player-markers/hidden-roadblock",
                  test_it_finds_a_hidden_roadblock_and_drives_round);
  g_test_add_func("/player-markers/bunker", test_it_takes_to_a_bunker);
  g_test_add_func("/player-markers/smoke", test_it_blinds_a_gun_that_it_cannot_hurt);
  return g_test_run();
}
