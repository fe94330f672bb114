#include "support/table.h"

#define LEADER(id, more) UNIT(id, "leader", "at='400,100' " more)

/* What a unit is once a shot's 2 points have brought it to `suppression`. */
static StStatus
status_at(int suppression, const char *leaders)
{
  g_autofree char *de = g_strconcat(RIFLE("x", "300,100"), leaders, NULL);
  g_autoptr(Table) t = table_new_begun(SETUP(.us = RIFLE("a", "100,100"), .de = de));

  table_set(t, "x", ST_FRESH, suppression - 2);
  table_play(t, FIRE("a", "x"), "3 4");
  g_assert_cmpint(table_counter(t, "x")->suppression, ==, suppression);
  return table_counter(t, "x")->status;
}

static void
test_thresholds(void)
{
  g_assert_cmpint(status_at(4, ""), ==, ST_FRESH);
  g_assert_cmpint(status_at(5, ""), ==, ST_PINNED);
  g_assert_cmpint(status_at(8, ""), ==, ST_PINNED);
  g_assert_cmpint(status_at(9, ""), ==, ST_ROUTED);
}

static void
test_thresholds_beside_a_leader(void)
{
  g_assert_cmpint(status_at(5, LEADER("l", "rating='1'")), ==, ST_FRESH);
  g_assert_cmpint(status_at(6, LEADER("l", "rating='1'")), ==, ST_PINNED);
  g_assert_cmpint(status_at(10, LEADER("l", "rating='1'")), ==, ST_PINNED);
  g_assert_cmpint(status_at(11, LEADER("l", "rating='1'")), ==, ST_ROUTED);
  g_assert_cmpint(status_at(6, LEADER("l", "rating='1'") LEADER("m", "rating='2'")), ==, ST_FRESH);
  g_assert_cmpint(status_at(7, LEADER("l", "rating='1'") LEADER("m", "rating='2'")), ==, ST_PINNED);
  g_assert_cmpint(status_at(5, UNIT("l", "leader", "rating='1' at='400.1,100'")), ==, ST_PINNED);
}

static void
test_status_is_stored(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("x", "300,100")));

  table_set(t, "x", ST_ROUTED, 1);
  table_play(t, FIRE("a", "x"), "3 4");
  assert_unit(t, "x", ST_ROUTED, 3);
  table_set(t, "x", ST_FRESH, 6);
  table_play(t, FIRE("a", "x"), "6 6");
  assert_unit(t, "x", ST_FRESH, 6);
}

typedef struct {
  StStatus status;
  int suppression, rating; /* -1 for no leader */
  const char *roll;
  StStatus status_after;
  int suppression_after;
} Rally;

static void
assert_rally(Rally rally, const char *changes)
{
  g_autofree char *us =
      g_strdup_printf(RIFLE("a", "300,100") UNIT("l", "leader", "rating='%d' at='%s'"),
                      MAX(rally.rating, 0), rally.rating < 0 ? "900,900" : "400,100");
  g_autoptr(Table) t = table_new_begun(SETUP(.changes = changes, .us = us));

  table_set(t, "a", rally.status, rally.suppression);
  table_play(t, "<rally unit='a'/>", rally.roll);
  assert_unit(t, "a", rally.status_after, rally.suppression_after);
}

static void
test_rallies(void)
{
  assert_rally((Rally){ST_ROUTED, 9, 1, "3", ST_ROUTED, 3}, NULL);
  assert_rally((Rally){ST_ROUTED, 3, 1, "6", ST_PINNED, 4}, NULL);
  assert_rally((Rally){ST_ROUTED, 1, 1, "2", ST_FRESH, 0}, NULL);
  assert_rally((Rally){ST_PINNED, 5, 2, "5", ST_FRESH, 0}, NULL);
  assert_rally((Rally){ST_PINNED, 8, 0, "6", ST_PINNED, 6}, NULL);
  assert_rally((Rally){ST_PINNED, 5, -1, "6", ST_PINNED, 5}, NULL);
}

static void
test_nothing_carries_over(void)
{
  assert_rally((Rally){ST_ROUTED, 2, 1, "1", ST_PINNED, 4}, NULL);
  assert_rally((Rally){ST_ROUTED, 1, 2, "6", ST_PINNED, 2}, NULL);
  assert_rally((Rally){ST_PINNED, 1, 1, "", ST_FRESH, 0}, NULL);
}

static void
test_option_to_stop_after_step_one(void)
{
  assert_rally((Rally){ST_ROUTED, 1, 1, "", ST_PINNED, 4},
               "<suppression second-step-after-rout='false'/>");
}

static void
test_leader_rallies_himself_once_a_turn(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = LEADER("l", "rating='2'")));

  table_refuse(t, "<rally unit='l'/>", ST_RULE_MORALE, "no suppression");
  table_set(t, "l", ST_PINNED, 8);
  table_play(t, "<rally unit='l' leader='l'/>", "1");
  assert_unit(t, "l", ST_PINNED, 5);
  table_refuse(t, "<rally unit='l'/>", ST_RULE_MORALE, "already rallied");
  table_begin(t, 2, "us");
  table_play(t, "<rally unit='l'/>", "1");
  assert_unit(t, "l", ST_PINNED, 2);
}

static void
test_what_status_forbids(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = RIFLE("a", "290,100") LEADER("l", ""), .de = RIFLE("x", "300,100")));

  table_set(t, "a", ST_PINNED, 5);
  table_refuse(t, MOVE("a", "200,100"), ST_RULE_MORALE, "pinned and cannot move");
  table_refuse(t, "<melee attacker='a' defender='x'/>", ST_RULE_MORALE, "pinned");
  table_set(t, "a", ST_ROUTED, 9);
  table_refuse(t, FIRE("a", "x"), ST_RULE_MORALE, "routed");
  table_refuse(t, MOVE("a", "295,100"), ST_RULE_MORALE, "must retreat");
  table_play(t, MOVE("a", "400,100"), "");
  table_set(t, "l", ST_ROUTED, 9);
  table_refuse(t, "<rally unit='a' leader='l'/>", ST_RULE_MORALE, "cannot lead");
}

/* It starts 100 m from x, so it may end 100 m from y and no nearer. */
static void
test_a_retreat_leads_into_no_other_enemy(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.changes = "<rout runs='false'/>", .us = RIFLE("a", "400,100"),
                            .de = RIFLE("x", "300,100") RIFLE("y", "600,100")));

  table_set(t, "a", ST_ROUTED, 9);
  table_refuse(t, MOVE("a", "520,100"), ST_RULE_MORALE, "ends closer to y");
  table_play(t, MOVE("a", "500,100"), "");
}

static void
test_rules_without_morale(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.changes = "<mechanisms morale='none'/>", .us = RIFLE("a", "100,100"),
                            .de = RIFLE("x", "300,100")));

  g_assert_false(st_step_has_effect(table_play(t, FIRE("a", "x"), "1 2")));
  table_refuse(t, "<rally unit='a'/>", ST_RULE_MORALE, "no rallying");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/morale/thresholds", test_thresholds);
  g_test_add_func("/morale/thresholds-beside-a-leader", test_thresholds_beside_a_leader);
  g_test_add_func("/morale/status-is-stored", test_status_is_stored);
  g_test_add_func("/morale/rallies", test_rallies);
  g_test_add_func("/morale/nothing-carries-over", test_nothing_carries_over);
  g_test_add_func("/morale/option-to-stop-after-step-one", test_option_to_stop_after_step_one);
  g_test_add_func("/morale/leader-rallies-himself-once-a-turn",
                  test_leader_rallies_himself_once_a_turn);
  g_test_add_func("/morale/what-status-forbids", test_what_status_forbids);
  g_test_add_func("/morale/rules-without-morale", test_rules_without_morale);
  g_test_add_func("/morale/retreat", test_a_retreat_leads_into_no_other_enemy);
  return g_test_run();
}
