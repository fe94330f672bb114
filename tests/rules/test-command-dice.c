#include "rules/activation.h"
#include "rules/sequence.h"
#include "rules/step-kinds.h"
#include "support/table.h"

#define SQUAD(id, y, more) UNIT(id, "rifle", "formation='p' at='100," y "' " more)
#define ASSIGN(unit, die) "<assign unit='" unit "' die='" die "'/>"
#define PHASE(number) "<phase number='" number "'/>"
#define PLATOON                                                                                    \
  "<formation id='p'/>" UNIT("hq", "leader", "formation='p' at='100,100' quality='6'")             \
      SQUAD("alpha", "200", "quality='5'") SQUAD("bravo", "300", "")                               \
          SQUAD("charlie", "400", "quality='3'")

static Table *
new_round(const char *us, const char *changes)
{
  Table *t = table_new(SETUP(.rules = "command-dice", .changes = changes, .us = us,
                             .de = UNIT("x", "rifle", "at='130,200' phases='10'")));

  table_play(t, "<turn number='1'/>", "");
  return t;
}

static Table *
new_commanded_round(const char *changes)
{
  Table *t = new_round(PLATOON, changes);

  table_play(t, "<command side='us' formation='p'/>", "2 3 4");
  table_play(t, ASSIGN("hq", "2"), "");
  table_play(t, ASSIGN("alpha", "4"), "");
  table_refuse(t, ASSIGN("alpha", "3"), ST_RULE_COMMAND, "already has a command die");
  table_refuse(t, ASSIGN("bravo", "4"), ST_RULE_COMMAND, "no command die of 4 left");
  table_play(t, ASSIGN("bravo", "3"), "");
  return t;
}

/* Spends all the AP that a squad can in each phase, and lists them, such as "5 0 1". */
static char *
dup_spending(Table *t, const char *id)
{
  g_autofree char *move =
      g_strdup_printf("<move counter='%s' path='100,%.0f'/>", id, table_counter(t, id)->at.y + 1);
  g_autoptr(StStep) order = table_parse_order(move);
  GString *spent = g_string_new(NULL);

  for (int phase = 1; phase <= 10; phase++) {
    g_autofree char *start = g_strdup_printf("<phase number='%d'/>", phase);
    int n = 0;

    table_play(t, start, "");
    for (; st_order_is_legal(t->battle, order, NULL); n++)
      table_play(t, move, "");
    g_string_append_printf(spent, "%d", n);
  }
  table_refuse(t, PHASE("11"), ST_RULE_SEQUENCE, "round of 10");
  return g_string_free(spent, FALSE);
}

static void
test_action_points_of_a_round(void)
{
  static const struct {
    const char *id, *by_phase;
    int total;
  } squads[] = {{"hq", "3010101000", 6},
                {"alpha", "0501010100", 8},
                {"bravo", "0040101010", 7},
                {"charlie", "0001010101", 4}};

  for (guint i = 0; i < G_N_ELEMENTS(squads); i++) {
    g_autoptr(Table) t = new_commanded_round(NULL);
    g_autofree char *spent = dup_spending(t, squads[i].id);
    int total = 0;

    for (const char *digit = spent; *digit; digit++)
      total += *digit - '0';
    g_assert_cmpstr(spent, ==, squads[i].by_phase);
    g_assert_cmpint(total, ==, squads[i].total);
  }
}

static void
test_free_point_is_lost_and_pool_lapses(void)
{
  g_autoptr(Table) t = new_commanded_round(NULL);

  table_play(t, PHASE("2"), "");
  g_assert_cmpint(table_play(t, "<activate counter='alpha'/>", "")->points_left, ==, 5);
  table_play(t, PHASE("4"), "");
  g_assert_cmpint(table_play(t, "<activate counter='alpha'/>", "")->points_left, ==, 5);
  table_play(t, "<turn number='2'/>", "");
  table_play(t, PHASE("2"), "");
  g_assert_cmpint(table_play(t, "<activate counter='alpha'/>", "")->points_left, ==, 1);
}

static void
test_point_buys_half_a_move(void)
{
  g_autoptr(Table) t = new_commanded_round(NULL);

  table_play(t, PHASE("2"), "");
  g_assert_cmpint(table_play(t, MOVE("alpha", "100,301.6"), "")->points_left, ==, 4);
  g_assert_cmpint(table_play(t, MOVE("alpha", "100,403.3"), "")->points_left, ==, 2);
  table_refuse(t, MOVE("alpha", "100,610"), ST_RULE_COMMAND, "costs 3, with 2 left");
}

static void
test_costs(void)
{
  g_autoptr(Table) t = new_round(
      "<unit id='a' type='rifle' quality='6' at='115,200'><weapon type='grenades'/></unit>",
      "<command-dice free-ap='20' fire-cost='2' grenade-cost='3' melee-cost='5'/>");

  table_play(t, PHASE("1"), "");
  g_assert_cmpint(table_play(t, FIRE("a", "x"), "6 6")->points_left, ==, 18);
  g_assert_cmpint(table_play(t, "<fire by='a' target='x' weapon='grenades'/>", "6 6")->points_left,
                  ==, 15);
  g_assert_cmpint(table_play(t, "<melee attacker='a' defender='x'/>", "6 1")->points_left, ==, 10);
}

static void
test_order_of_a_round(void)
{
  g_autoptr(Table) t = new_commanded_round(NULL);

  table_refuse(t, "<command side='us' formation='p'/>", ST_RULE_COMMAND, "once in a round");
  table_refuse(t, MOVE("hq", "110,100"), ST_RULE_SEQUENCE, "wait for a combat phase");
  table_set(t, "bravo", ST_PINNED, 5);
  table_set(t, "charlie", ST_PINNED, 5);
  table_play(t, "<rally unit='charlie'/>", "1");
  table_play(t, PHASE("3"), "");
  table_refuse(t, "<rally unit='bravo'/>", ST_RULE_SEQUENCE,
               "before the round’s first combat phase");
  table_refuse(t, FIRE("alpha", "x"), ST_RULE_SEQUENCE, "not active in phase 3");
  table_play(t, FIRE("bravo", "x"), "6 6");
  table_refuse(t, MOVE("hq", "110,100"), ST_RULE_SEQUENCE, "hq should act before bravo");
}

static void
test_squad_that_was_passed_over_is_not_due(void)
{
  g_autoptr(Table) t = new_commanded_round(NULL);

  table_play(t, PHASE("3"), "");
  table_play(t, FIRE("bravo", "x"), "6 6");

  g_autoptr(StStep) due = st_battle_due(t->battle, 1).order;

  g_assert_true(st_step_kind(due) == &st_phase_step);
}

static void
assert_next(const Table *t, const char *expected)
{
  StIds next = st_activation_dup_next(t->battle);
  g_autoptr(GString) ids = g_string_new(NULL);

  for (guint i = 0; i < next.n; i++)
    g_string_append(ids, next.items[i]);
  g_free(next.items);
  g_assert_cmpstr(ids->str, ==, expected);
}

static void
test_ties_of_squads(void)
{
  g_autoptr(Table) t =
      new_round("<formation id='p'/>" SQUAD("a", "100", "") SQUAD("b", "200", "")
                    SQUAD("c", "300", "") SQUAD("d", "400", "quality='3' activation='9'"),
                "<command-dice ties='squads'/>");

  table_play(t, PHASE("3"), "");
  assert_next(t, "d");
  table_play(t, "<activate counter='d'/>", "");
  assert_next(t, "abc");
  table_play(t, "<tie-break among='a b c' dice='1 1 1'/>", "2 5 5");
  assert_next(t, "bc");
  table_play(t, "<tie-break among='b c' dice='1 1'/>", "1 2");
  assert_next(t, "c");
  table_play(t, "<activate counter='c'/>", "");
  assert_next(t, "b");
  table_play(t, "<activate counter='b'/>", "");
  assert_next(t, "a");
  table_refuse(t, MOVE("c", "110,300"), ST_RULE_SEQUENCE, "already had its turn");
}

#define ACTIVATE(id) "<activate counter='" id "'/>"
#define ELITE(id, at) UNIT(id, "rifle", "quality='6' at='" at "'")
#define TIE_BREAK "<tie-break among='us de' dice='1 1'/>"

/* In phase 3 both the elite and the average squads tie. */
static Table *
new_tied_phase(void)
{
  Table *t =
      table_new(SETUP(.rules = "command-dice",
                      .us = RIFLE("c", "300,100") RIFLE("a", "100,100") RIFLE("b", "200,100")
                          ELITE("e", "400,100"),
                      .de = RIFLE("x", "100,900") RIFLE("y", "200,900") ELITE("z", "300,900")));

  table_record(t, "<turn number='1'/>" PHASE("3"));
  return t;
}

/* Activates each as it falls due. */
static void
assert_order(Table *t, const char *ids)
{
  for (; *ids; ids++) {
    g_autofree char *step = g_strdup_printf(ACTIVATE("%c"), *ids);

    assert_next(t, (char[]){*ids, 0});
    table_play(t, step, "");
  }
}

static void
test_sides_roll_once_and_alternate(void)
{
  g_autoptr(Table) t = new_tied_phase();

  assert_next(t, "usde");
  table_play(t, TIE_BREAK, "4 4");
  assert_next(t, "usde");
  table_play(t, TIE_BREAK, "2 5");
  table_refuse(t, TIE_BREAK, ST_RULE_SEQUENCE, "once in a phase");
  assert_order(t, "zexaybc");
  assert_next(t, "");
  table_play(t, PHASE("5"), "");
  table_play(t, TIE_BREAK, "6 1");
  assert_order(t, "ezaxbyc");
}

static void
test_side_chooses_among_its_tied_squads(void)
{
  g_autoptr(Table) t = new_tied_phase();

  table_play(t, TIE_BREAK, "6 1");
  assert_order(t, "eza");
  table_play(t, MOVE("c", "300,110"), "");
  assert_order(t, "xayb");
  assert_next(t, "");
}

static void
test_side_that_lets_the_other_go_loses_a_turn(void)
{
  g_autoptr(Table) t = new_tied_phase();

  table_play(t, TIE_BREAK, "1 6");
  table_play(t, MOVE("a", "100,110"), "");
  table_play(t, MOVE("y", "200,890"), "");
  table_refuse(t, MOVE("x", "100,890"), ST_RULE_SEQUENCE, "the turn of x has passed");
  assert_order(t, "bc");
}

static void
assert_phases(const char *forces, const char *changes, const char *fake, const char *expected)
{
  g_autoptr(Table) t = new_round(forces, changes);
  g_autofree char *spent = dup_spending(t, fake);

  g_assert_cmpstr(spent, ==, expected);
}

static void
test_fakes_copy_the_hips_in_turn(void)
{
  static const char forces[] =
      FAKE("f1", "100,500") HIP("h1", "1", "9,9", UNIT("u1", "tank", "quality='6'"))
          FAKE("f2", "100,600") FAKE("f3", "100,700")
              HIP("h2", "2", "9,9",
                  UNIT("u2", "rifle", "phases='2 10'")
                      UNIT("u3", "rifle", "")) "<fake id='f4' activation='3' at='100,800'/>";

  assert_phases(forces, NULL, "f1", "1010101000");
  assert_phases(forces, NULL, "f2", "0100000001");
  assert_phases(forces, NULL, "f3", "1010101000");
  assert_phases(forces, NULL, "f4", "0001010101");
  assert_phases(forces, "<command-dice fake-activation='4'/>", "f1", "0010101010");
  assert_phases(forces, "<command-dice fake-activation='4'/>", "f4", "0001010101");
}

static void
test_fakes_alone_take_the_schedules(void)
{
  static const char forces[] = RIFLE("r", "9,9") FAKE("f1", "100,500") FAKE("f2", "100,600");

  assert_phases(forces, NULL, "f1", "1010101000");
  assert_phases(forces, NULL, "f2", "0101010100");
}

static void
test_fake_takes_a_die(void)
{
  g_autoptr(Table) t = new_round("<formation id='q'/><formation id='p'/>" FAKE("f", "100,500")
                                     HIP("h", "1", "9,9", UNIT("u", "rifle", "formation='p'")),
                                 NULL);

  table_play(t, "<command side='us' formation='q'/>", "6 6 6");
  table_play(t, "<command side='us' formation='p'/>", "2 3 4");
  table_refuse(t, ASSIGN("f", "6"), ST_RULE_COMMAND, "no command die of 6");
  table_play(t, ASSIGN("f", "2"), "");

  g_autofree char *spent = dup_spending(t, "f");

  g_assert_cmpstr(spent, ==, "0030101010");
}

static void
test_each_platoon_has_its_own_dice(void)
{
  g_autoptr(Table) t =
      new_round("<formation id='p' command-dice='4'/><formation id='q' command-dice='0'/>" SQUAD(
                    "a", "100", "") UNIT("b", "rifle", "formation='q' at='0,0'"),
                NULL);

  table_play(t, "<command side='us' formation='p'/>", "6 6 1 1");
  table_play(t, "<command side='us' formation='q'/>", "");
  table_refuse(t, ASSIGN("b", "6"), ST_RULE_COMMAND, "no command die of 6");
  table_play(t, ASSIGN("a", "6"), "");
}

static void
test_the_round_ends_with_its_last_phase(void)
{
  g_autoptr(Table) t = new_commanded_round(NULL);

  table_record(t, PHASE("10") "<activate counter='x'/>");
  for (guint activations = 0; activations < 5; activations++) {
    g_autoptr(StStep) due = st_battle_due(t->battle, 1).order;

    if (st_step_kind(due) == &st_turn_step) {
      g_assert_cmpint(due->turn, ==, 2);
      return;
    }
    g_assert_true(st_step_kind(due) == &st_activate_step);

    g_autofree char *xml = g_strdup_printf("<activate counter='%s'/>", due->actor);

    table_record(t, xml);
  }
  g_assert_not_reached();
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/command-dice/action-points-of-a-round", test_action_points_of_a_round);
  g_test_add_func("/command-dice/free-point-is-lost-and-pool-lapses",
                  test_free_point_is_lost_and_pool_lapses);
  g_test_add_func("/command-dice/point-buys-half-a-move", test_point_buys_half_a_move);
  g_test_add_func("/command-dice/costs", test_costs);
  g_test_add_func("/command-dice/order-of-a-round", test_order_of_a_round);
  g_test_add_func("/command-dice/squad-that-was-passed-over-is-not-due",
                  test_squad_that_was_passed_over_is_not_due);
  g_test_add_func("/command-dice/ties-of-squads", test_ties_of_squads);
  g_test_add_func("/command-dice/sides-roll-once-and-alternate",
                  test_sides_roll_once_and_alternate);
  g_test_add_func("/command-dice/side-chooses-among-its-tied-squads",
                  test_side_chooses_among_its_tied_squads);
  g_test_add_func("/command-dice/side-that-lets-the-other-go-loses-a-turn",
                  test_side_that_lets_the_other_go_loses_a_turn);
  g_test_add_func("/command-dice/fakes-copy-the-hips-in-turn", test_fakes_copy_the_hips_in_turn);
  g_test_add_func("/command-dice/fakes-alone-take-the-schedules",
                  test_fakes_alone_take_the_schedules);
  g_test_add_func("/command-dice/fake-takes-a-die", test_fake_takes_a_die);
  g_test_add_func("/command-dice/each-platoon-has-its-own-dice",
                  test_each_platoon_has_its_own_dice);
  g_test_add_func("/command-dice/last-phase", test_the_round_ends_with_its_last_phase);
  return g_test_run();
}
