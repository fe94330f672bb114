/* The computer uses transport and upper storeys, under every shipped sequence of play. */
#include "io/rules-file.h"
#include "player/computer-game.h"
#include "player/known-battle.h"
#include "referee/referee.h"
#include "rules/step-kinds.h"
#include "support/played.h"
#include "support/table.h"

#define ROAD "<line terrain='road' points='0,700 1500,700'/>"
#define NOBODY UNIT("x", "rifle", "arrives='10'")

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
        played_setup(SETUP(.rules = st_shipped_rulesets[i], .map = ROAD, .de = NOBODY,
                           .objectives = "<objective id='far' at='1400,700' value='3'/>",
                           .us = UNIT("t", "truck", "at='50,700'")
                               UNIT("lt", "leader", "aboard='t'") RIFLE("a", "50,720")));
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
      played_setup(SETUP(.map = ROAD, .de = NOBODY,
                         .objectives = "<objective id='far' at='1400,700' value='3'/>",
                         .us = UNIT("t", "truck", "at='50,700'") RIFLE("a", "50,720")));

  g_assert_cmpuint(st_node_count(game->game, &st_mount_step.element), ==, 1);
}

/* The gun makes 10 cm a move, so it is 13 moves from its goal. The truck makes 71 cm. */
static void
test_it_drives_back_for_a_slow_unit(void)
{
  g_autoptr(StDocument) game = played_setup(
      SETUP(.map = ROAD, .de = NOBODY,
            .objectives = "<objective id='far' at='1400,700' value='3'/>",
            .us = UNIT("t", "truck", "at='1200,700'") UNIT("a", "field-gun", "at='50,720'")));
  g_autoptr(StPosition) mounted = dup_position_after(game, &st_mount_step);
  g_autoptr(StPosition) set_down = dup_position_after(game, &st_dismount_step);

  g_assert_cmpfloat(st_position_find(mounted, ID("t"))->at.x, <, 500);
  g_assert_cmpfloat(st_position_find(set_down, ID("a"))->at.x, >, 1200);
}

static void
test_it_drives_back_for_a_squad(void)
{
  g_autoptr(StDocument) game =
      played_setup(SETUP(.map = ROAD, .de = NOBODY,
                         .objectives = "<objective id='far' at='1450,700' value='3'/>",
                         .us = UNIT("t", "truck", "at='1000,700'") RIFLE("a", "20,720")));
  g_autoptr(StPosition) set_down = dup_position_after(game, &st_dismount_step);

  g_assert_cmpuint(st_node_count(game->game, &st_mount_step.element), ==, 1);
  g_assert_cmpfloat(st_position_find(set_down, ID("a"))->at.x, >, 1200);
}

static void
test_it_gets_out_under_fire(void)
{
  g_autoptr(StDocument) game =
      played_setup(SETUP(.map = ROAD, .de = UNIT("x", "machine-gun", "at='700,700'"),
                         .objectives = "<objective id='far' at='1400,700'/>",
                         .us = UNIT("t", "truck", "at='50,700'") UNIT("a", "rifle", "aboard='t'")));
  g_autoptr(StPosition) position = dup_position_after(game, &st_dismount_step);

  g_assert_cmpfloat(st_position_find(position, ID("a"))->at.x, ==, 50);
}

static void
test_it_rides_off_the_table(void)
{
  g_autoptr(StDocument) game = played_setup(
      SETUP(.map = ROAD, .de = NOBODY,
            .us = "<goal kind='exit' edge='east' units='a' turn='3' wins='true'/>" UNIT(
                "t", "truck", "at='50,700'") UNIT("a", "rifle", "aboard='t'")));
  g_autoptr(StPosition) position = dup_position_after(game, &st_exit_step);

  g_assert_cmpint(st_position_find(position, ID("a"))->status, ==, ST_EXITED);
}

static void
test_it_climbs_for_a_shot(void)
{
  g_autoptr(StDocument) game = played_setup(
      SETUP(.map =
                "<area terrain='stone-building' storeys='3' points='80,80 120,80 120,120 80,120'/>"
                "<line terrain='hedge' points='300,0 300,1500'/>",
            .objectives = "<objective id='home' at='100,100' radius='20'/><objective id='away' "
                          "at='600,100' radius='20'/>",
            .us = UNIT("a", "machine-gun", "at='100,100'"), .de = RIFLE("x", "600,100")));
  g_autoptr(StPosition) position = dup_position_after(game, &st_fire_step);

  g_assert_cmpint(st_position_find(position, ID("a"))->storey, ==, 3);
}

static StId
carrier_of(const StPosition *position, const StCounter *unit)
{
  return unit->carrier ? st_counter_id(st_position_carrier(position, unit)) : NULL;
}

/* It knows each enemy unit that shows or rides in one that does, just as it is, and no other. */
static void
compare_with_truth(const StKnownBattle *known, const StPosition *truth, const StSide *side)
{
  const StPosition *seen = known->battle->position;
  int missing = 0;

  ST_EACH_COUNTER(unit, truth) {
    const StCounter *top = unit->carrier ? st_position_carrier(truth, unit) : unit;

    missing += unit->side != side && !st_counter_is_concealed(top) && st_point_is_set(top->at);
  }
  ST_EACH_COUNTER(unit, seen) {
    if (unit->side->id == side->id || unit->kind != ST_COUNTER_UNIT)
      continue;

    const StCounter *real =
        st_position_find(truth, st_viewer_resolve(known->viewer, st_counter_id(unit)));

    missing--;
    g_assert_cmpstr(st_viewer_resolve(known->viewer, carrier_of(seen, unit)), ==,
                    carrier_of(truth, real));
    g_assert_cmpint(st_value_compare(&st_point_type, &unit->at, &real->at), ==, 0);
    g_assert_cmpint(unit->status, ==, real->status);
    g_assert_cmpint(unit->facing, ==, real->facing);
    g_assert_cmpint(unit->storey, ==, real->storey);
  }
  g_assert_cmpint(missing, ==, 0);
}

static void
follow_as(const StDocument *game, const StSide *side)
{
  g_autoptr(StGround) ground = st_ground_new(st_scenario_map(game->scenario), game->rules);
  g_autoptr(StPosition) truth = st_position_new(game->scenario);
  StKnownBattle *known = st_known_battle_new(game->scenario, game->rules, ground, side);

  ST_EACH_CHILD(step, game->game) {
    if (!st_node_is_step(step))
      continue;
    st_position_apply(truth, (const StStep *)step);
    st_known_battle_show(known, (const StStep *)step);
    compare_with_truth(known, truth, side);
  }
  st_known_battle_free(known);
}

static void
test_each_side_follows_random_games(void)
{
  g_autoptr(StDocument) start = played_scenario("convoy.scenario.xml");
  guint mounts = 0;

  for (guint i = 0; st_shipped_rulesets[i]; i++) {
    g_autoptr(StMatch) match =
        st_match_new(start->scenario, st_shipped_ruleset(st_shipped_rulesets[i]),
                     (StTempers){(StTemper[]){ST_TEMPER_RANDOM, ST_TEMPER_RANDOM}, 2});

    for (guint64 seed = 0; seed < 3; seed++) {
      g_autoptr(StDocument) game = st_match_dup_game(match, seed, NULL, NULL);
      g_autoptr(GArray) findings = st_referee_audit(game, game->rules, 0);

      g_assert_cmpuint(findings->len, ==, 0);
      mounts += st_node_count(game->game, &st_mount_step.element);
      ST_EACH(const StSide, side, game->scenario, st_side_element)
        follow_as(game, side);
    }
  }
  g_assert_cmpuint(mounts, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/carrying/rides-a-long-way-and-gets-out", test_it_rides_a_long_way_and_gets_out);
  g_test_add_func("/carrying/mounts-for-a-long-way", test_it_mounts_for_a_long_way);
  g_test_add_func("/carrying/drives-back-for-a-slow-unit", test_it_drives_back_for_a_slow_unit);
  g_test_add_func("/carrying/drives-back-for-a-squad", test_it_drives_back_for_a_squad);
  g_test_add_func("/carrying/gets-out-under-fire", test_it_gets_out_under_fire);
  g_test_add_func("/carrying/rides-off-the-table", test_it_rides_off_the_table);
  g_test_add_func("/carrying/climbs-for-a-shot", test_it_climbs_for_a_shot);
  g_test_add_func("/carrying/each-side-follows-random-games", test_each_side_follows_random_games);
  return g_test_run();
}
