/* The generator of orders, and copies of a battle to try them on. */
#include "rules/legal-orders.h"
#include "support/table.h"

static gboolean
describe(const StStep *order, gpointer data)
{
  const char *words[] = {order->actor,   order->target,  order->weapon,   order->leader,
                         order->spotter, order->vehicle, order->passenger};

  g_string_append(data, order->node.element->name);
  for (guint i = 0; i < G_N_ELEMENTS(words); i++)
    if (words[i])
      g_string_append_printf(data, " %s", words[i]);
  g_string_append(data, "; ");
  return TRUE;
}

static StOrderPattern
pattern_of(const Table *t, StDueKind chance, const char *side)
{
  StDue due = {.kind = chance,
               .side = st_scenario_side(t->battle->scenario, g_intern_string(side))};

  return st_due_pattern(t->battle, &due);
}

static void
assert_legal(const Table *t, StOrderPattern pattern, const StStepKind *kind, const char *expected)
{
  g_autoptr(GString) found = g_string_new(NULL);

  pattern.kind = kind ? kind : pattern.kind;
  g_assert_true(st_orders_each_legal(t->battle, &pattern, describe, found));
  g_assert_cmpstr(found->str, ==, expected);
}

static gboolean
count(const StStep *order, gpointer data)
{
  ++*(int *)data;
  return TRUE;
}

static void
test_attacks_in_reach(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = RIFLE("a", "100,100") RIFLE("b", "100,700"),
                            .de = RIFLE("near", "105,100") RIFLE("mid", "300,100")
                                FAKE("flag", "200,700") RIFLE("far", "1400,1400")));
  StOrderPattern pattern = pattern_of(t, ST_DUE_ORDERS, "us");

  assert_legal(t, pattern, &st_melee_step, "melee a near; ");
  assert_legal(t, pattern, &st_rally_step, "");
  pattern.open &= ~ST_ANY_ACTOR;
  pattern.actor = table_counter(t, "a");
  assert_legal(t, pattern, &st_fire_step, "fire a near; fire a mid; ");
  pattern.actor = table_counter(t, "b");
  assert_legal(t, pattern, &st_spot_step, "spot b flag; ");
  table_set(t, "b", ST_PINNED, 4);
  assert_legal(t, pattern, &st_move_step, "");
  assert_legal(t, pattern, &st_rally_step, "rally b; ");
  /* It is not their turn. */
  assert_legal(t, pattern_of(t, ST_DUE_ORDERS, "de"), NULL, "");
}

static void
test_moves(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = RIFLE("a", "700,700") RIFLE("corner", "0,0"), .de = RIFLE("x", "1400,1400")));
  StOrderPattern pattern = pattern_of(t, ST_DUE_ORDERS, "us");
  int all = 0, legal = 0;

  pattern.kind = &st_move_step;
  st_orders_each(t->battle, &pattern, count, &all);
  st_orders_each_legal(t->battle, &pattern, count, &legal);
  g_assert_cmpint(all, ==, 2 * 16);
  /* From the corner, three bearings of the eight stay on the table. */
  g_assert_cmpint(legal, ==, 16 + 2 * 3);

  pattern.open &= ~ST_ANY_PLACE;
  pattern.at = (StPoint){20, 0};

  g_autoptr(StStep) order = st_orders_dup_first_legal(t->battle, &pattern);
  g_autoptr(StStep) expected = table_parse_order(MOVE("corner", "20,0"));

  g_assert_cmpint(st_node_compare(order, expected), ==, 0);
}

static void
test_passengers(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = UNIT("t", "truck", "at='100,100'")
                                                 UNIT("p", "leader", "aboard='t'")
                                                     RIFLE("a", "120,100") RIFLE("far", "500,100"),
                                             .de = RIFLE("x", "1400,1400")));

  assert_legal(t, pattern_of(t, ST_DUE_ORDERS, "us"), &st_mount_step, "mount a t; ");
  assert_legal(t, pattern_of(t, ST_DUE_ORDERS, "us"), &st_dismount_step, "dismount t p; ");
}

static void
test_reactions(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = RIFLE("a", "100,100") RIFLE("still", "200,150"), .de = RIFLE("x", "300,100")));

  table_begin(t, 1, "de");
  table_begin(t, 2, "us");
  table_play(t, MOVE("a", "150,100"), "");

  StOrderPattern pattern = pattern_of(t, ST_DUE_REACTION, "de");
  g_autoptr(StStep) first = st_orders_dup_first_legal(t->battle, &pattern);

  g_assert_true(first->reaction);
  g_assert_false(st_point_is_set(first->meeting_place));
  pattern.open &= ~ST_ANY_PLACE;
  pattern.at = (StPoint){120, 100};
  assert_legal(t, pattern, NULL, "fire x a; ");
  pattern.at = (StPoint){120, 200};
  assert_legal(t, pattern, NULL, "");
}

static void
test_a_copy_is_taken_back(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("x", "300,100")));
  g_autoptr(StBattle) trial = st_battle_copy(t->battle);
  g_autoptr(StStep) move = table_parse_order(MOVE("a", "110,100"));
  const StSide *us = table_counter(t, "a")->side;
  int points = st_battle_side_record(t->battle, us)->points;

  st_battle_record(trial, move);
  g_assert_cmpfloat(st_battle_find(trial, move->actor)->at.x, ==, 110);
  g_assert_cmpint(st_battle_side_record(trial, us)->points, ==, points - 1);
  g_assert_cmpfloat(table_counter(t, "a")->at.x, ==, 100);

  st_battle_assign(trial, t->battle);
  g_assert_cmpfloat(st_battle_find(trial, move->actor)->at.x, ==, 100);
  g_assert_cmpint(st_battle_side_record(trial, us)->points, ==, points);
  g_assert_cmpint(st_battle_counter_record(trial, st_battle_find(trial, move->actor))->turn.moves,
                  ==, 0);
  g_assert_true(trial->position != t->battle->position);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/legal-orders/attacks-in-reach", test_attacks_in_reach);
  g_test_add_func("/legal-orders/moves", test_moves);
  g_test_add_func("/legal-orders/passengers", test_passengers);
  g_test_add_func("/legal-orders/reactions", test_reactions);
  g_test_add_func("/legal-orders/a-copy-is-taken-back", test_a_copy_is_taken_back);
  return g_test_run();
}
