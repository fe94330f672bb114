#include "rules/sequence.h"
#include "support/table.h"

#define LEADER(id, more) UNIT(id, "leader", "at='0,0' " more)
#define COMMAND "<command side='us'/>"

static int
points_for(const char *units, const char *changes, const char *faces)
{
  g_autoptr(Table) t = table_new(SETUP(.us = units, .changes = changes));

  table_play(t, "<turn number='1' side='us'/>", "");
  return table_play(t, COMMAND, faces)->points;
}

static void
test_average_commander(void)
{
  int total = 0;

  for (const char *const *face = ST_WORDS("1", "2", "3", "4", "5", "6"); *face; face++)
    total += points_for(LEADER("l", ""), NULL, *face);
  g_assert_cmpint(points_for(LEADER("l", ""), NULL, "1"), ==, 9);
  g_assert_cmpint(points_for(LEADER("l", ""), NULL, "6"), ==, 14);
  g_assert_cmpfloat(total / 6.0, ==, 11.5);
}

static void
test_highest_commander(void)
{
  g_assert_cmpint(
      points_for(LEADER("l", "quality='6'") LEADER("m", "quality='3' rank='2'"), NULL, "1"), ==, 7);
  g_assert_cmpint(points_for(LEADER("l", "quality='3'") LEADER("m", "quality='5'"), NULL, "1"), ==,
                  11);
  g_assert_cmpint(
      points_for(LEADER("l", "") UNIT("m", "leader", "rank='9' quality='6'"), NULL, "1"), ==, 9);
  g_assert_cmpint(points_for(RIFLE("a", "0,0"), NULL, "5"), ==, 5);
}

static void
test_every_commander(void)
{
  g_assert_cmpint(points_for(LEADER("l", "quality='3'") LEADER("m", "quality='5'"),
                             "<command-points every-commander='true'/>", "1 2"),
                  ==, 19);
}

static Table *
new_table(const char *face)
{
  Table *t = table_new(SETUP(.us = RIFLE("a", "100,100") RIFLE("b", "100,200"),
                             .de = RIFLE("x", "400,100") RIFLE("y", "400,200")));

  table_refuse(t, MOVE("a", "110,100"), ST_RULE_SEQUENCE, "first turn has not begun");
  table_play(t, "<turn number='1' side='us'/>", "");
  table_refuse(t, MOVE("a", "110,100"), ST_RULE_COMMAND, "must be rolled before");
  table_play(t, COMMAND, face);
  return t;
}

static void
test_spending(void)
{
  g_autoptr(Table) t = new_table("3");

  table_refuse(t, COMMAND, ST_RULE_COMMAND, "already been rolled");
  table_refuse(t, MOVE("x", "410,100"), ST_RULE_SEQUENCE, "play is with Americans");
  g_assert_cmpint(table_play(t, MOVE("a", "110,100"), "")->points_left, ==, 2);
  g_assert_cmpint(table_play(t, MOVE("a", "120,100"), "")->points_left, ==, 1);
  table_refuse(t, MOVE("a", "130,100"), ST_RULE_MOVEMENT, "only 2 moves");
  g_assert_cmpint(table_play(t, FIRE("a", "x"), "6 6")->points_left, ==, 0);
  table_refuse(t, MOVE("b", "110,200"), ST_RULE_COMMAND, "overspends");
}

static void
test_side_that_spent_everything_cannot_react(void)
{
  g_autoptr(Table) t = new_table("1");

  table_play(t, MOVE("a", "110,100"), "");
  table_begin(t, 1, "de");
  table_play(t, MOVE("x", "390,100"), "");
  table_refuse(t, FIRE("a", "x"), ST_RULE_COMMAND, "cannot react");
}

static void
test_reaction(void)
{
  g_autoptr(Table) t = new_table("3");

  table_begin(t, 1, "de");
  table_refuse(t, FIRE("a", "x"), ST_RULE_SEQUENCE, "has just moved");
  table_play(t, MOVE("x", "390,100"), "");
  g_assert_cmpint(st_battle_due(t->battle, 0).kind, ==, ST_DUE_REACTION);
  table_refuse(t, FIRE("a", "y"), ST_RULE_SEQUENCE, "has just moved");

  const StStep *shot = table_play(t, FIRE("a", "x"), "6 6");

  g_assert_cmpint(shot->reaction, ==, TRUE);
  g_assert_cmpint(shot->points_left, ==, 2);
  table_refuse(t, FIRE("a", "x"), ST_RULE_SEQUENCE, "already reacted");
  g_assert_cmpint(table_play(t, FIRE("b", "x"), "6 6")->points_left, ==, 1);
  table_play(t, MOVE("x", "590,100"), "");
  table_refuse(t, FIRE("a", "x"), ST_RULE_FIRE, "range");
}

static void
test_unspent_points_lapse(void)
{
  g_autoptr(Table) t = new_table("6");

  table_begin(t, 1, "de");
  table_play(t, "<turn number='2' side='us'/>", "");
  table_play(t, COMMAND, "1");
  g_assert_cmpint(table_play(t, MOVE("a", "110,100"), "")->points_left, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/command-points/average-commander", test_average_commander);
  g_test_add_func("/command-points/highest-commander", test_highest_commander);
  g_test_add_func("/command-points/every-commander", test_every_commander);
  g_test_add_func("/command-points/spending", test_spending);
  g_test_add_func("/command-points/side-that-spent-everything-cannot-react",
                  test_side_that_spent_everything_cannot_react);
  g_test_add_func("/command-points/reaction", test_reaction);
  g_test_add_func("/command-points/unspent-points-lapse", test_unspent_points_lapse);
  return g_test_run();
}
