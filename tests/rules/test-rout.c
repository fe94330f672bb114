#include "rules/rout.h"
#include "rules/sequence.h"
#include "support/table.h"

#define RALLY "<rally unit='a'/>"
#define WOOD "<area terrain='woods' points='430,560 480,560 480,620 430,620'/>"
#define FORCES .us = RIFLE("a", "500,500"), .de = RIFLE("x", "700,500")

static Table *
new_rout(const Setup *setup)
{
  Table *t = table_new_begun(setup);

  table_set(t, "a", ST_ROUTED, 9);
  return t;
}

static void
test_runs_before_it_rallies(void)
{
  g_autoptr(Table) t = new_rout(SETUP(FORCES));
  int points = st_battle_side_record(t->battle, t->battle->acting)->points;

  table_refuse(t, RALLY, ST_RULE_MORALE, "must run before");
  table_refuse(t, MOVE("a", "600,500"), ST_RULE_MORALE, "must retreat");
  table_refuse(t, MOVE("a", "580,660"), ST_RULE_MORALE, "must run away");
  table_refuse(t, MOVE("a", "450,500"), ST_RULE_MORALE, "at least half a move");
  table_play(t, MOVE("a", "398.4,500"), "");
  g_assert_cmpint(st_battle_side_record(t->battle, t->battle->acting)->points, ==, points);
  g_assert_cmpint(table_play(t, MOVE("a", "390,500"), "")->points_left, ==, points - 1);
  table_play(t, MOVE("a", "380,500"), "");
  table_play(t, RALLY, "6");
  table_begin(t, 2, "us");
  table_refuse(t, RALLY, ST_RULE_MORALE, "must run before");
}

static void
test_needs_no_points(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES));
  g_autoptr(Table) dice = table_new(SETUP(FORCES, .rules = "command-dice"));

  table_set(t, "a", ST_ROUTED, 9);
  table_record(t, "<turn number='1' side='us'/><command side='us' points='0'/>");
  table_play(t, MOVE("a", "350,500"), "");
  table_record(t, "<turn number='2' side='de'/>");
  table_refuse(t, MOVE("a", "200,500"), ST_RULE_SEQUENCE, "play is with Germans");

  table_set(dice, "a", ST_ROUTED, 9);
  table_record(dice, "<turn number='1'/>");
  table_refuse(dice, MOVE("a", "200,500"), ST_RULE_MORALE, "no farther than one move");
  table_play(dice, MOVE("a", "350,500"), "");
  table_play(dice, RALLY, "6");
}

static void
test_refuges(void)
{
  g_autoptr(Table) wood = new_rout(SETUP(FORCES, .map = WOOD));
  g_autoptr(Table) led =
      new_rout(SETUP(.us = RIFLE("a", "500,500") UNIT("l", "leader", "at='360,500'"),
                     .de = RIFLE("x", "700,500")));
  g_autoptr(StStep) run = st_rout_dup_run(wood->battle, table_counter(wood, "a"));

  g_assert_true(st_order_is_legal(wood->battle, run, NULL));
  g_assert_cmpfloat(run->path.points[0].y, >, 560);
  table_play(wood, MOVE("a", "470,570"), "");
  table_play(led, MOVE("a", "450,500"), "");
}

static void
test_when_it_need_not_run(void)
{
  const Setup *setups[] = {
      SETUP(FORCES, .changes = "<rout runs='false'/>"),
      SETUP(FORCES, .map = "<area terrain='building' points='580,400 620,400 620,600 580,600'/>"),
      SETUP(.us = RIFLE("a", "0,500"), .de = RIFLE("x", "200,500")),
      SETUP(.us = RIFLE("a", "500,500"), .de = RIFLE("x", "700,500"),
            .map = "<area terrain='water' points='200,200 690,200 690,800 200,800'>"
                   "<hole points='498,498 502,498 502,502 498,502'/></area>")};

  for (guint i = 0; i < G_N_ELEMENTS(setups); i++) {
    g_autoptr(Table) t = new_rout(setups[i]);

    table_play(t, RALLY, "6");
  }
}

static void
test_stops_at_the_edge(void)
{
  g_autoptr(Table) t = new_rout(SETUP(.us = RIFLE("a", "30,500"), .de = RIFLE("x", "200,500")));

  table_refuse(t, MOVE("a", "-100,500"), ST_RULE_MOVEMENT, "may not leave");
  table_play(t, MOVE("a", "0,500"), "");
}

static void
test_leader_is_no_refuge_to_himself(void)
{
  g_autoptr(Table) t =
      new_rout(SETUP(.us = UNIT("a", "leader", "at='500,500'"), .de = RIFLE("x", "700,500")));

  table_refuse(t, MOVE("a", "450,500"), ST_RULE_MORALE, "at least half a move");
}

static void
test_pursuer_does_not_follow_the_roster(void)
{
  for (const char *const *de = ST_WORDS(FAKE("x", "700,500") FAKE("y", "500,700"),
                                        FAKE("y", "500,700") FAKE("x", "700,500"));
       *de; de++) {
    g_autoptr(Table) t = new_rout(SETUP(.us = RIFLE("a", "500,500"), .de = *de));

    g_assert_true(st_rout_pursuer(t->battle, table_counter(t, "a")) == table_counter(t, "y"));
  }
}

static void
test_runs_from_a_fake_too(void)
{
  g_autoptr(Table) t = new_rout(SETUP(.us = RIFLE("a", "500,500"), .de = FAKE("x", "700,500")));

  table_refuse(t, RALLY, ST_RULE_MORALE, "must run before");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rout/runs-before-it-rallies", test_runs_before_it_rallies);
  g_test_add_func("/rout/needs-no-points", test_needs_no_points);
  g_test_add_func("/rout/refuges", test_refuges);
  g_test_add_func("/rout/when-it-need-not-run", test_when_it_need_not_run);
  g_test_add_func("/rout/stops-at-the-edge", test_stops_at_the_edge);
  g_test_add_func("/rout/runs-from-a-fake-too", test_runs_from_a_fake_too);
  g_test_add_func("/rout/leader-is-no-refuge-to-himself", test_leader_is_no_refuge_to_himself);
  g_test_add_func("/rout/pursuer-does-not-follow-the-roster",
                  test_pursuer_does_not_follow_the_roster);
  return g_test_run();
}
