#include "base/exact-odds.h"
#include "rules/draws.h"
#include "rules/sequence.h"
#include "rules/step-kinds.h"
#include "support/table.h"

#define ONE_EACH "<turn-limits moves='1' attacks='1'/>"
#define DECK "<mechanisms sequence='deck'/>" ONE_EACH
#define BAG "<mechanisms sequence='bag'/>" ONE_EACH
#define TURN(number) "<turn number='" number "'/>"
#define IN(id, at, platoon) UNIT(id, "rifle", "at='" at "' formation='" platoon "'")
#define PLATOONS "<formation id='one' name='One'/><formation id='two' name='Two'/>"
#define CARD(platoon) "<card side='us' formation='" platoon "'/>"
#define CHIT(side) "<chit side='" side "'/>"

static int
cards_of(const Table *t, const char *side)
{
  return st_cards_left(t->battle, st_scenario_side(t->battle->scenario, g_intern_string(side)));
}

static const StStepKind *
due_kind(const Table *t, guint declined)
{
  g_autoptr(StStep) order = st_battle_due(t->battle, declined).order;

  return order ? st_step_kind(order) : NULL;
}

static Table *
new_deck(const char *changes)
{
  g_autofree char *all = g_strconcat(DECK, changes, NULL);
  Table *t =
      table_new(SETUP(.changes = all,
                      .us = PLATOONS IN("a", "100,100", "one") IN("b", "100,200", "one")
                          IN("c", "100,300", "two") RIFLE("loose", "100,400") FAKE("f", "100,500"),
                      .de = RIFLE("x", "400,100")));

  table_play(t, TURN("1"), "");
  return t;
}

/* Whether the first platoon's card comes before the turn ends. */
static int
try_turn(StDice *dice, gconstpointer data)
{
  const Table *t = data;
  g_autoptr(StNode) steps = st_node_new(&st_file_element);
  g_autoptr(StBattle) battle = st_battle_copy(t->battle);

  for (;;) {
    g_autoptr(StStep) order = st_battle_due(battle, 1).order;

    if (st_step_kind(order) != &st_card_step)
      return FALSE;

    StStep *draw = st_resolve(battle, order, dice, NULL);

    st_node_append(steps, draw);
    st_battle_record(battle, draw);
    if (g_strcmp0(draw->formation, "one") == 0)
      return TRUE;
  }
}

static void
assert_chance_to_act(const char *changes, const char *fraction)
{
  g_autoptr(Table) t = new_deck(changes);
  g_autoptr(StOdds) odds = st_exact_odds(try_turn, t);
  g_autofree char *chance = st_chance_dup_fraction(&g_array_index(odds, StChance, odds->len - 1));

  g_assert_cmpstr(chance, ==, fraction);
  if (t->battle->rules->deck->copies == 1)
    g_assert_cmpfloat_with_epsilon(st_draws_per_turn(t->battle->rules),
                                   mpq_get_d(g_array_index(odds, StChance, odds->len - 1).chance),
                                   1e-9);
}

/* Only the order of its own cards and those that end the turn matters. */
static void
test_how_often_a_platoon_acts(void)
{
  assert_chance_to_act("", "1/2");
  assert_chance_to_act("<deck end-cards='0'/>", "1/1");
  assert_chance_to_act("<deck end-cards='2'/>", "1/3");
  assert_chance_to_act("<deck end-cards='2' ends-after='2'/>", "2/3");
  assert_chance_to_act("<deck copies='2'/>", "2/3");
}

static void
test_platoon_acts_on_its_card(void)
{
  g_autoptr(Table) t = new_deck("");

  g_assert_cmpint(cards_of(t, "us"), ==, 2);
  g_assert_cmpint(cards_of(t, "de"), ==, 1);
  table_refuse(t, MOVE("a", "110,100"), ST_RULE_SEQUENCE, "only when its card is drawn");
  g_assert_cmpstr(table_play(t, "<card/>", "1")->formation, ==, "one");
  table_play(t, MOVE("a", "110,100"), "");
  table_play(t, MOVE("b", "110,200"), "");
  table_play(t, FIRE("a", "x"), "6 6");
  table_refuse(t, MOVE("a", "120,100"), ST_RULE_MOVEMENT, "only 1 move");
  table_refuse(t, MOVE("c", "110,300"), ST_RULE_SEQUENCE, "for another");
  table_refuse(t, MOVE("x", "410,100"), ST_RULE_SEQUENCE, "play is with Americans");
  table_play(t, MOVE("loose", "110,400"), "");
  table_refuse(t, CARD("one"), ST_RULE_SEQUENCE, "No such card");
  table_record(t, CARD("two"));
  table_refuse(t, FIRE("b", "x"), ST_RULE_SEQUENCE, "already acted");
  table_refuse(t, FIRE("loose", "x"), ST_RULE_SEQUENCE, "already acted");
  table_play(t, MOVE("f", "110,500"), "");
  table_play(t, MOVE("c", "110,300"), "");
}

static void
test_end_card(void)
{
  g_autoptr(Table) t = new_deck("");

  g_assert_true(table_play(t, "<card/>", "4")->ends_turn == TRUE);
  g_assert_true(due_kind(t, 0) == &st_turn_step);
  table_refuse(t, "<card/>", ST_RULE_SEQUENCE, "turn is over");
  table_refuse(t, TURN("1"), ST_RULE_SEQUENCE, "already begun");
  table_refuse(t, "<chit/>", ST_RULE_SEQUENCE, "no “chit” step");
  table_play(t, TURN("2"), "");
  g_assert_cmpint(cards_of(t, "us") + cards_of(t, "de") + cards_of(t, NULL), ==, 4);
}

static void
test_copies(void)
{
  g_autoptr(Table) t = new_deck("<deck copies='2'/>");

  table_record(t, CARD("one") MOVE("a", "110,100") CARD("one"));
  table_play(t, MOVE("a", "120,100"), "");
  table_record(t, CARD("two"));
  table_refuse(t, FIRE("a", "x"), ST_RULE_SEQUENCE, "already acted");
}

static void
test_other_holders(void)
{
  g_autoptr(Table) chosen = new_deck("<deck named='false'/>");
  g_autoptr(Table) sides = new_deck("<deck each='side'/>");
  g_autoptr(Table) units = new_deck("<deck each='unit'/>");

  g_assert_null(table_play(chosen, "<card/>", "2")->formation);
  table_play(chosen, MOVE("c", "110,300"), "");
  table_refuse(chosen, MOVE("a", "110,100"), ST_RULE_SEQUENCE, "for another");

  g_assert_cmpint(cards_of(sides, "us"), ==, 1);
  table_play(sides, "<card/>", "1");
  table_play(sides, MOVE("c", "110,300"), "");
  table_play(sides, MOVE("a", "110,100"), "");

  g_assert_cmpint(cards_of(units, "us"), ==, 5);
  g_assert_cmpstr(table_play(units, "<card/>", "2")->actor, ==, "b");
  table_refuse(units, MOVE("a", "110,100"), ST_RULE_SEQUENCE, "for another");
  table_play(units, MOVE("b", "110,200"), "");
}

#define PAIR HIP("h", "1", "100,300", UNIT("p", "rifle", "") UNIT("q", "rifle", ""))

static void
test_bag(void)
{
  g_autoptr(Table) t =
      table_new(SETUP(.changes = BAG, .us = RIFLE("a", "100,100") RIFLE("b", "100,200") PAIR,
                      .de = RIFLE("x", "400,100")));

  table_play(t, TURN("1"), "");
  g_assert_cmpstr(table_play(t, "<chit/>", "3")->side, ==, "us");
  table_play(t, MOVE("b", "110,200"), "");
  table_refuse(t, MOVE("a", "110,100"), ST_RULE_SEQUENCE, "for another");
  table_play(t, FIRE("b", "x"), "6 6");
  table_record(t, CHIT("us"));
  table_refuse(t, MOVE("b", "120,200"), ST_RULE_SEQUENCE, "already acted");
  /* Those that began the turn under one flag share its chit, even once they are out. */
  table_play(t, FIRE("p", "x"), "6 6");
  table_play(t, FIRE("q", "x"), "6 6");
  table_record(t, CHIT("de"));
  g_assert_cmpstr(table_play(t, "<chit/>", "1")->side, ==, "us");
  g_assert_true(due_kind(t, 0) == NULL && due_kind(t, 1) == &st_turn_step);
  table_play(t, TURN("2"), "");
  g_assert_cmpint(cards_of(t, "us"), ==, 4);
}

static void
test_chits_count_only_what_shows(void)
{
  const char *const forces[] = {PAIR, FAKE("h", "100,300"),
                                HIP("h", "1", "100,300", UNIT("p", "leader", ""))
                                    UNIT("gun", "battery", "")
                                        UNIT("late", "rifle", "arrives='1'")};

  for (guint i = 0; i < G_N_ELEMENTS(forces); i++) {
    g_autofree char *us = g_strconcat(RIFLE("a", "100,100"), forces[i], NULL);
    g_autoptr(Table) t = table_new(SETUP(.changes = BAG, .us = us, .de = RIFLE("x", "120,300")));

    table_play(t, TURN("1"), "");
    g_assert_cmpint(cards_of(t, "us"), ==, 2);
    table_record(t, CHIT("us") MOVE("a", "110,100") FIRE("a", "x"));
    /* It is asked for more orders, though the flag could have none. */
    g_assert_true(due_kind(t, 1) == &st_chit_step);
    g_assert_cmpint(st_battle_due(t->battle, 0).kind, ==, ST_DUE_ORDERS);
    table_record(t, CHIT("de"));
    table_play(t, "<spot by='x' target='h'/>", "");
    g_assert_cmpint(cards_of(t, "us"), ==, 1);
  }
}

static void
test_off_the_table(void)
{
  g_autoptr(Table) t =
      table_new(SETUP(.changes = BAG,
                      .us = UNIT("o", "observer", "at='100,100'") RIFLE("a", "100,200")
                          UNIT("gun", "battery", "") UNIT("late", "rifle", "arrives='1'"),
                      .de = UNIT("x", "rifle", "arrives='1'")));
  const char *mission =
      "<artillery by='gun' spotter='o' mission='ranging' aim='600,600' impact='0,0'/>";

  table_play(t, TURN("1"), "");
  g_assert_cmpint(cards_of(t, "de"), ==, 1);
  table_record(t, CHIT("us"));
  table_play(t, "<enter counter='late' at='5,5'/>", "");
  table_play(t, MOVE("a", "110,200"), "");
  table_refuse(t, mission, ST_RULE_SEQUENCE, "for another");
  table_record(t, CHIT("us"));
  table_play(t, mission, "1");
}

static void
test_impossible_end(void)
{
  assert_one_error("<rules version='2' extends='suppression'><deck ends-after='2'/></rules>",
                   "at most 1");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/draws/how-often-a-platoon-acts", test_how_often_a_platoon_acts);
  g_test_add_func("/draws/platoon-acts-on-its-card", test_platoon_acts_on_its_card);
  g_test_add_func("/draws/end-card", test_end_card);
  g_test_add_func("/draws/copies", test_copies);
  g_test_add_func("/draws/other-holders", test_other_holders);
  g_test_add_func("/draws/bag", test_bag);
  g_test_add_func("/draws/chits-count-only-what-shows", test_chits_count_only_what_shows);
  g_test_add_func("/draws/off-the-table", test_off_the_table);
  g_test_add_func("/draws/impossible-end", test_impossible_end);
  return g_test_run();
}
