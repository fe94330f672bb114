#include "support/table.h"

#define FORCES                                                                                     \
  .us = HIP("h", "1", "100,100", UNIT("tank", "tank", ""))                                         \
      HIP("i", "2", "100,300", UNIT("a", "rifle", "")) FAKE("f", "100,500"),                       \
  .de = RIFLE("x", "400,300")

static gboolean
shows_type(const char *rules, const char *move)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(FORCES, .rules = rules, .map = "<line terrain='road' points='0,100 900,100'/>"));

  table_play(t, move, "");
  assert_hidden(t, "tank");
  return table_counter(t, "h")->typed;
}

static void
test_eight_inches(void)
{
  g_assert_false(shows_type(NULL, MOVE("h", "303.2,100")));
  g_assert_true(shows_type(NULL, MOVE("h", "303.3,100")));
  g_assert_true(shows_type(NULL, MOVE("h", "210,100 100,100")));
}

static void
test_nine_inches_under_morschauser(void)
{
  g_assert_false(shows_type("morschauser", MOVE("h", "328.6,100")));
  g_assert_true(shows_type("morschauser", MOVE("h", "328.7,100")));
}

static void
test_moves_add_up_over_a_turn(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(FORCES));

  table_play(t, MOVE("i", "210,300"), "");
  table_begin(t, 2, "us");
  table_play(t, MOVE("i", "100,300"), "");
  g_assert_false(table_counter(t, "i")->typed);
  table_play(t, MOVE("i", "210,300"), "");
  g_assert_true(table_counter(t, "i")->typed);
  assert_hidden(t, "a");
}

static void
test_fake_may_not_move_farther(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(FORCES));

  table_refuse(t, MOVE("f", "303.3,500"), ST_RULE_HIDDEN, "past 203.2 m");
  table_play(t, MOVE("f", "210,500"), "");
  table_refuse(t, MOVE("f", "320,500"), ST_RULE_HIDDEN, "220.0 m");
  table_play(t, MOVE("f", "303.2,500"), "");
}

static void
test_firing_reveals(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(FORCES));

  table_play(t, FIRE("a", "x"), "6 6");
  assert_open(t, "a");
  g_assert_true(table_counter(t, "i")->gone);
}

static void
test_only_fire_that_tells_reveals(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES, .changes = "<turn-limits attacks='4'/>"));

  table_begin(t, 1, "de");
  table_play(t, FIRE("x", "i"), "6 6");
  table_play(t, FIRE("x", "f"), "6 6");
  assert_hidden(t, "a");
  g_assert_false(table_counter(t, "f")->gone);
  table_play(t, FIRE("x", "i"), "3 4");
  table_play(t, FIRE("x", "f"), "3 4");
  assert_open(t, "a");
  assert_unit(t, "a", ST_FRESH, 2);
  g_assert_true(table_counter(t, "f")->gone);
}

static void
test_unit_leaves_its_hip(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = HIP("h", "1", "100,100", UNIT("a", "rifle", "") UNIT("b", "rifle", ""))));

  table_play(t, MOVE("a", "200,100"), "");
  assert_open(t, "a");
  assert_hidden(t, "b");
  g_assert_cmpfloat(table_counter(t, "a")->at.x, ==, 200);
  g_assert_cmpfloat(table_counter(t, "b")->at.x, ==, 100);
}

/* A rifle cannot harm a tank, but a refusal would tell the player that one is there. */
static void
test_secrets_do_not_decide_legality(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES));

  table_begin(t, 1, "de");
  g_assert_false(st_step_has_effect(table_play(t, FIRE("x", "h"), "1 1")));
}

static void
assert_supply(int hips, int fakes, const char *more, const char *words)
{
  g_autoptr(GString) us = g_string_new(more);

  for (int i = 1; i <= hips; i++)
    g_string_append_printf(us, HIP("h%d", "%d", "9,9", UNIT("u%d", "rifle", "")), i, i, i);
  for (int i = 1; i <= fakes; i++)
    g_string_append_printf(us, FAKE("f%d", "9,9"), i);

  g_autofree char *xml =
      setup_dup_game(SETUP(.us = us->str, .de = HIP("g", "1", "0,0", UNIT("x", "rifle", ""))), "");

  assert_one_error(xml, words);
}

static void
test_supply(void)
{
  assert_supply(10, 10, "", NULL);
  assert_supply(11, 10, "", "one HIP counter too many");
  assert_supply(10, 11, "", "one fake too many");
  assert_supply(2, 0, HIP("twin", "2", "9,9", UNIT("t", "rifle", "")), "HIP number 2");
  assert_supply(10, 10,
                "<player id='ann'/><player id='bob'/><fake id='his' player='bob' at='9,9'/>", NULL);
}

/* Rough ground costs 1.5 on foot and 2 for a tank, so they cross 135.5 m and 152.4 m of it. */
static void
test_fake_goes_where_a_hidden_tank_could(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.map = "<area terrain='rough' points='0,0 1500,0 1500,1500 0,1500'/>",
            .us = FAKE("f", "500,500") HIP("h", "1", "500,600", UNIT("u", "tank", "")),
            .de = RIFLE("x", "900,900")));

  table_refuse(t, MOVE("h", "653,600"), ST_RULE_MOVEMENT, "too far");
  table_refuse(t, MOVE("f", "653,500"), ST_RULE_MOVEMENT, "too far");
  table_play(t, MOVE("h", "652,600"), "");
  table_play(t, MOVE("f", "652,500"), "");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hidden/eight-inches", test_eight_inches);
  g_test_add_func("/hidden/nine-inches-under-morschauser", test_nine_inches_under_morschauser);
  g_test_add_func("/hidden/moves-add-up-over-a-turn", test_moves_add_up_over_a_turn);
  g_test_add_func("/hidden/fake-may-not-move-farther", test_fake_may_not_move_farther);
  g_test_add_func("/hidden/fake-goes-where-a-tank-could", test_fake_goes_where_a_hidden_tank_could);
  g_test_add_func("/hidden/firing-reveals", test_firing_reveals);
  g_test_add_func("/hidden/only-fire-that-tells-reveals", test_only_fire_that_tells_reveals);
  g_test_add_func("/hidden/unit-leaves-its-hip", test_unit_leaves_its_hip);
  g_test_add_func("/hidden/secrets-do-not-decide-legality", test_secrets_do_not_decide_legality);
  g_test_add_func("/hidden/supply", test_supply);
  return g_test_run();
}
