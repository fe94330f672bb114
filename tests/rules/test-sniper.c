#include "base/exact-odds.h"
#include "support/table.h"

#define SNIPE(target) "<sniper side='de' target='" target "'/>"
#define GUNNERS(id, more)                                                                          \
  "<unit id='" id "' type='rifle' " more "><weapon type='machine-gun'/></unit>"
#define STACK(more) GUNNERS("a", more) GUNNERS("b", more) UNIT("l", "leader", more)
#define HERE "at='100,500'"

/* Just after a shot that wakes the German sniper. */
static Table *
new_table(const char *stack, const char *changes)
{
  g_autofree char *us = g_strconcat(RIFLE("firer", "100,100"), stack, NULL);
  Table *t =
      table_new_begun(SETUP(.changes = changes, .us = us, .de_attributes = "sniper-number='7'",
                            .de = RIFLE("x", "300,100")));

  table_play(t, FIRE("firer", "x"), "3 4");
  return t;
}

static void
assert_selections(const StStep *step, const char *expected)
{
  g_autoptr(GString) counts = g_string_new(NULL);

  ST_EACH(const StSelect, select, step, st_select_element)
    g_string_append_printf(counts, "%s%u", counts->len > 0 ? " then " : "", select->dice.n);
  g_assert_cmpstr(counts->str, ==, expected);
}

static void
test_activation(void)
{
  g_autoptr(Table) t = new_table("", NULL);

  table_refuse(t, "<sniper side='us' target='x'/>", ST_RULE_SNIPER, "no sniper number");
  table_refuse(t, SNIPE("x"), ST_RULE_SNIPER, "at the enemy");
  table_play(t, SNIPE("firer"), "3");
  table_refuse(t, SNIPE("firer"), ST_RULE_SNIPER, "rolls 7");
  table_play(t, FIRE("firer", "x"), "4 4");
  table_refuse(t, SNIPE("firer"), ST_RULE_SNIPER, "rolls 7");
  table_begin(t, 1, "de");
  table_play(t, FIRE("x", "firer"), "3 4");
  table_refuse(t, SNIPE("firer"), ST_RULE_SNIPER, "rolls 7");
}

static void
test_second_die_wakes_him_under_to_hit_fire(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.rules = "morschauser", .us = RIFLE("a", "100,100"),
                            .de_attributes = "sniper-number='7'", .de = RIFLE("x", "300,100")));

  table_play(t, FIRE("a", "x"), "1 6");
  assert_status(t, "x", ST_FRESH);
  table_play(t, SNIPE("a"), "1");
  assert_status(t, "a", ST_ELIMINATED);
}

static void
test_results(void)
{
  static const struct {
    const char *unit, *face;
    StStatus status;
  } shots[] = {
      {UNIT("a", "leader", HERE), "1", ST_ELIMINATED}, {UNIT("a", "rifle", HERE), "1", ST_ROUTED},
      {UNIT("a", "leader", HERE), "2", ST_PINNED},     {UNIT("a", "rifle", HERE), "2", ST_PINNED},
      {UNIT("a", "leader", HERE), "3", ST_FRESH},      {UNIT("a", "rifle", HERE), "6", ST_FRESH},
      {UNIT("a", "tank", HERE), "1", ST_FRESH}};

  for (guint i = 0; i < G_N_ELEMENTS(shots); i++) {
    g_autoptr(Table) t = new_table(shots[i].unit, NULL);

    table_play(t, SNIPE("a"), shots[i].face);
    assert_status(t, "a", shots[i].status);
  }
}

static void
test_dummies(void)
{
  for (const char *const *face = ST_WORDS("1", "2", "3"); *face; face++) {
    g_autoptr(Table) t = new_table(FAKE("f", "100,500") FAKE("g", "100,500"), NULL);

    table_play(t, SNIPE("f"), *face);
    g_assert_cmpint(table_counter(t, "f")->gone, ==, **face != '3');
    g_assert_cmpint(table_counter(t, "g")->gone, ==, **face != '3');
  }
}

static void
test_weapons_take_no_dice(void)
{
  g_autoptr(Table) open = new_table(STACK(HERE), NULL);
  g_autoptr(Table) concealed = new_table(HIP("h", "1", "100,500", STACK("")), NULL);

  assert_selections(table_play(open, SNIPE("a"), "1  1 2 3"), "3");
  assert_selections(table_play(concealed, SNIPE("h"), "1  1 2 3"), "3");
  assert_status(open, "l", ST_ELIMINATED);
  assert_status(concealed, "l", ST_ELIMINATED);
  assert_hidden(concealed, "a");
}

static void
test_concealed_units_count_as_one(void)
{
  g_autoptr(Table) t =
      new_table(UNIT("l", "leader", HERE)
                    HIP("h", "1", "100,500",
                        UNIT("a", "rifle", "") UNIT("b", "rifle", "") UNIT("c", "rifle", "")),
                NULL);

  assert_selections(table_play(t, SNIPE("l"), "2  5 4  1 6 2"), "2 then 3");
  assert_status(t, "b", ST_PINNED);
}

static void
test_ties(void)
{
  for (int reveal = FALSE; reveal <= TRUE; reveal++) {
    g_autoptr(Table) t = new_table(HIP("h", "1", "100,500", STACK("")),
                                   reveal ? NULL : "<selection reveal-ties='false'/>");

    /* All three tie, he picks the third, and the other two take rolls of 2 and 5. */
    g_assert_cmpstr(table_play(t, SNIPE("h"), "1  4 4 4  3  2 5")->victim, ==, "l");
    assert_status(t, "l", ST_ELIMINATED);
    assert_status(t, "a", ST_PINNED);
    assert_status(t, "b", ST_FRESH);
    g_assert_cmpint(table_counter(t, "b")->hip < 0, ==, reveal);
  }
}

typedef struct {
  const Table *table;
  const StStep *order;
} Shot;

/* -1 when the sniper misses; otherwise whether the leader is his own victim. */
static int
try_shot(StDice *dice, gconstpointer data)
{
  const Shot *shot = data;
  g_autoptr(StStep) step = table_try(shot->table, shot->order, dice);

  if (step->dice.items[0] > 2)
    return -1;
  return st_step_condition(step, ID("l")) && !st_step_attack(step, ID("l"));
}

static void
assert_leader_chosen(const char *stack, const char *expected)
{
  g_autoptr(Table) t = new_table(stack, NULL);
  g_autoptr(StStep) order = table_parse_order(SNIPE("b"));
  g_autoptr(StOdds) odds = st_exact_odds(try_shot, &(Shot){t, order});
  StChance *chosen = &g_array_index(odds, StChance, 2);

  /* Given that he does not miss, which is 1 in 3. */
  mpz_mul_ui(mpq_numref(chosen->chance), mpq_numref(chosen->chance), 3);
  mpq_canonicalize(chosen->chance);

  g_autofree char *fraction = st_chance_dup_fraction(chosen);

  g_assert_cmpstr(fraction, ==, expected);
}

static void
test_concealment_protects_a_leader(void)
{
  assert_leader_chosen(HIP("h", "1", "100,500", UNIT("l", "leader", "") UNIT("a", "rifle", ""))
                           UNIT("b", "rifle", HERE),
                       "1/4");
  assert_leader_chosen(UNIT("l", "leader", HERE) UNIT("a", "rifle", HERE) UNIT("b", "rifle", HERE),
                       "1/3");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sniper/activation", test_activation);
  g_test_add_func("/sniper/second-die-wakes-him-under-to-hit-fire",
                  test_second_die_wakes_him_under_to_hit_fire);
  g_test_add_func("/sniper/results", test_results);
  g_test_add_func("/sniper/dummies", test_dummies);
  g_test_add_func("/sniper/weapons-take-no-dice", test_weapons_take_no_dice);
  g_test_add_func("/sniper/concealed-units-count-as-one", test_concealed_units_count_as_one);
  g_test_add_func("/sniper/ties", test_ties);
  g_test_add_func("/sniper/concealment-protects-a-leader", test_concealment_protects_a_leader);
  return g_test_run();
}
