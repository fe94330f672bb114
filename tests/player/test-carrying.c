/* The computer uses transport and upper storeys, under every shipped sequence of play. */
#include "io/rules-file.h"
#include "player/computer-game.h"
#include "referee/referee.h"
#include "rules/step-kinds.h"
#include "support/table.h"

#define ROAD "<line terrain='road' points='0,700 1500,700'/>"
#define NOBODY UNIT("x", "rifle", "arrives='10'")

static StDocument *
dup_played(const Setup *setup)
{
  g_autofree char *xml = setup_dup_game(setup, "");
  g_autoptr(StDocument) start = fixture_parse(xml);
  StDocument *game = st_computer_game_play(start->scenario, start->rules, 1, NULL, NULL);
  g_autoptr(GArray) findings = st_referee_audit(game, game->rules, 0);

  g_assert_cmpuint(findings->len, ==, 0);
  return game;
}

/* Just after the first step of that kind. */
static StPosition *
dup_position_after(const StDocument *game, const StStepKind *kind)
{
  StPosition *position = st_position_new(game->scenario);
  const StNode *last = st_node_child(game->game, &kind->element);

  g_assert_nonnull(last);
  for (const StNode *step = game->game->node.first; step != last->next; step = step->next)
    if (st_node_is_step(step))
      st_position_apply(position, (const StStep *)step);
  return position;
}

static void
test_it_rides_a_long_way_and_gets_out(void)
{
  for (guint i = 0; st_shipped_rulesets[i]; i++) {
    g_autoptr(StDocument) game =
        dup_played(SETUP(.rules = st_shipped_rulesets[i], .map = ROAD, .de = NOBODY,
                         .objectives = "<objective id='far' at='1400,700' value='3'/>",
                         .us = UNIT("t", "truck", "at='50,700'") UNIT("lt", "leader", "aboard='t'")
                             RIFLE("a", "50,720")));
    g_autoptr(StPosition) position = dup_position_after(game, &st_dismount_step);

    g_test_message("%s", st_shipped_rulesets[i]);
    g_assert_cmpuint(st_node_count(game->game, &st_dismount_step.element), ==, 1);
    g_assert_cmpfloat(st_position_find(position, ID("lt"))->at.x, >, 1100);
  }
}

static void
test_it_mounts_for_a_long_way(void)
{
  g_autoptr(StDocument) game =
      dup_played(SETUP(.map = ROAD, .de = NOBODY,
                       .objectives = "<objective id='far' at='1400,700' value='3'/>",
                       .us = UNIT("t", "truck", "at='50,700'") RIFLE("a", "50,720")));

  g_assert_cmpuint(st_node_count(game->game, &st_mount_step.element), ==, 1);
}

static void
test_it_gets_out_under_fire(void)
{
  g_autoptr(StDocument) game =
      dup_played(SETUP(.map = ROAD, .de = UNIT("x", "machine-gun", "at='700,700'"),
                       .objectives = "<objective id='far' at='1400,700'/>",
                       .us = UNIT("t", "truck", "at='50,700'") UNIT("a", "rifle", "aboard='t'")));
  g_autoptr(StPosition) position = dup_position_after(game, &st_dismount_step);

  g_assert_cmpfloat(st_position_find(position, ID("a"))->at.x, ==, 50);
}

static void
test_it_rides_off_the_table(void)
{
  g_autoptr(StDocument) game =
      dup_played(SETUP(.map = ROAD, .de = NOBODY,
                       .us = "<goal kind='exit' edge='east' units='a' turn='3' wins='true'/>" UNIT(
                           "t", "truck", "at='50,700'") UNIT("a", "rifle", "aboard='t'")));
  g_autoptr(StPosition) position = dup_position_after(game, &st_exit_step);

  g_assert_cmpint(st_position_find(position, ID("a"))->status, ==, ST_EXITED);
}

static void
test_it_climbs_for_a_shot(void)
{
  g_autoptr(StDocument) game = dup_played(
      SETUP(.map =
                "<area terrain='stone-building' storeys='3' points='80,80 120,80 120,120 80,120'/>"
                "<line terrain='hedge' points='300,0 300,1500'/>",
            .objectives = "<objective id='home' at='100,100' radius='20'/><objective id='away' "
                          "at='600,100' radius='20'/>",
            .us = UNIT("a", "machine-gun", "at='100,100'"), .de = RIFLE("x", "600,100")));
  g_autoptr(StPosition) position = dup_position_after(game, &st_fire_step);

  g_assert_cmpint(st_position_find(position, ID("a"))->storey, ==, 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/carrying/rides-a-long-way-and-gets-out", test_it_rides_a_long_way_and_gets_out);
  g_test_add_func("/carrying/mounts-for-a-long-way", test_it_mounts_for_a_long_way);
  g_test_add_func("/carrying/gets-out-under-fire", test_it_gets_out_under_fire);
  g_test_add_func("/carrying/rides-off-the-table", test_it_rides_off_the_table);
  g_test_add_func("/carrying/climbs-for-a-shot", test_it_climbs_for_a_shot);
  return g_test_run();
}
