#include "support/asking.h"

static StRuleset *
rules_rolling(const char *attributes)
{
  g_autofree char *xml =
      g_strdup_printf("<procedure id='p'><roll id='r' %s/></procedure>", attributes);

  return rules_with(xml);
}

/* Each was worked out on paper. */
static void
test_known_odds(void)
{
  static const char *const cases[][2] = {
      {"dice='2D3 - 1'", "1: 1/9, 2: 2/9, 3: 1/3, 4: 2/9, 5: 1/9"},
      {"dice='2D6' needs='5+'", "0: 4/9, 1: 4/9, 2: 1/9"},
      {"dice='D10 + 2' needs='quality-'", "0: 4/5, 1: 1/5"},
      {"dice='D6' needs='2 4 6'", "0: 1/2, 1: 1/2"},
      {"dice='2D4' keep='highest'", "1: 1/16, 2: 3/16, 3: 5/16, 4: 7/16"},
      {"dice='3D2' keep='lowest 2'", "2: 1/2, 3: 3/8, 4: 1/8"},
      {"dice='D6' needs='4+' reroll='failures'", "0: 1/4, 1: 3/4"},
      {"dice='D3' reroll='1'", "1: 1/9, 2: 4/9, 3: 4/9"},
      {"dice='D2' explode='2' cap='2'", "1: 1/2, 3: 1/4, 5: 1/8, 6: 1/8"},
      {"dice='D6' needs='5+' explode='6' cap='1'", "0: 2/3, 1: 5/18, 2: 1/18"},
      {"dice='D6 + 9' needs='2+' fails-on='1'", "0: 1/6, 1: 5/6"},
      {"dice='D6' needs='9+' succeeds-on='6'", "0: 5/6, 1: 1/6"},
      {"dice='D(quality - 2)'", "1: 1/2, 2: 1/2"},
      {"dice='3 / 2 D2'", "1: 1/2, 2: 1/2"},
      {"dice='cover D6'", "0: 1/1"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(StRuleset) rules = rules_rolling(cases[i][0]);

    g_test_message("%s", cases[i][0]);
    assert_odds(rules, "p", "", "r", cases[i][1]);
  }

  g_autoptr(StRuleset) ones = rules_rolling("dice='2D6' needs='5+' count='1'");

  assert_odds(ones, "p", "", "r.count", "0: 25/36, 1: 5/18, 2: 1/36");
  assert_odds(ones, "p", "", "r", "0: 4/9, 1: 4/9, 2: 1/9");
}

static int
throw_pool(StDice *dice, gconstpointer pool)
{
  StInts faces = {0};
  int result = st_pool_throw(pool, dice, &(StRoll){0}, &faces);

  g_free(faces.items);
  return result;
}

static StPool
any_pool(GRand *random)
{
  StPool pool = {.n = g_rand_int_range(random, 1, 4),
                 .faces = g_rand_int_range(random, 2, 5),
                 .cap = g_rand_int_range(random, 1, 3),
                 .keeps = g_rand_boolean(random),
                 .keeps_lowest = g_rand_boolean(random),
                 .bonus = g_rand_int_range(random, -1, 2)};

  pool.keep = pool.keeps ? g_rand_int_range(random, 0, pool.n + 1) : 0;
  for (StFaceRule rule = 0; rule < ST_N_FACE_RULES; rule++) {
    gboolean may_fail = rule >= ST_REROLL && pool.kinds[ST_NEEDS] != ST_FACES_NONE;

    if (g_rand_boolean(random))
      pool.kinds[rule] = g_rand_int_range(random, ST_FACES_AT_LEAST, ST_FACES_FAILING + may_fail);
    pool.operands[rule] = g_rand_int_range(random, 1, 5);
  }
  if (pool.kinds[ST_EXPLODE] != ST_FACES_NONE)
    pool.n = MIN(pool.n, pool.kinds[ST_REROLL] != ST_FACES_NONE && pool.cap > 1 ? 1 : 2);
  pool.keep = MIN(pool.keep, pool.n);
  return pool;
}

static void
test_counting_agrees_with_every_throw(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(17);
  mpq_t counted;

  mpq_init(counted);
  for (int round = 0; round < 400; round++) {
    StPool pool = any_pool(random);
    gint64 budget = G_MAXINT;
    StWays *ways = st_pool_count(&pool, &budget);
    g_autoptr(StOdds) thrown = st_exact_odds(throw_pool, &pool);

    g_assert_cmpuint(ways->n, ==, thrown->len);
    for (guint i = 0; i < ways->n; i++) {
      mpq_set_num(counted, ways->ways[i]);
      mpq_set_den(counted, ways->total);
      mpq_canonicalize(counted);
      g_assert_true(mpq_equal(counted, st_odds_chance(thrown, ways->results[i])->chance));
    }
    st_ways_free(ways);
  }
  mpq_clear(counted);
}

/* Each entry into the repeated rolls keeps its own share. */
static void
test_again_after_a_roll(void)
{
  g_autoptr(StRuleset) rules =
      rules_with("<procedure id='p'><roll id='first' dice='D3'/><roll id='second' "
                 "dice='D3'/><again from='second' when='second under first'/></procedure>");

  assert_odds(rules, "p", "", "second", "1: 1/9, 2: 5/18, 3: 11/18");
}

static void
test_too_large_is_estimated(void)
{
  g_autoptr(StRuleset) rules = rules_rolling("dice='200D100'");
  g_autoptr(StProcedureOdds) odds = odds_of(rules, "p", "", "r"),
                             again = odds_of(rules, "p", "", "r");

  g_assert_cmpuint(odds->trials, >=, 1000);
  g_assert_cmpfloat_with_epsilon(st_procedure_odds_mean(odds), 200 * 50.5, 20);
  g_assert_cmpfloat(st_procedure_odds_mean(odds), ==, st_procedure_odds_mean(again));
}

static void
test_odds_are_kept_by_what_matters(void)
{
  const StRuleset *rules = st_shipped_ruleset("buckets");
  StOutcomes *at[3];

  for (int i = 0; i < 3; i++) {
    StGiven range = {ST_FACT_RANGE, ST_WHO_UNIT, 10 + 100 * i, NULL};

    at[i] = st_setting_outcomes(&(StSetting){rules, 10, .given = &range, .n_given = 1},
                                st_ruleset_routine(rules, ST_ROUTINE_FIRE));
  }
  g_assert_true(at[0] == at[1]);
  g_assert_true(at[1] != at[2]);
  for (int i = 0; i < 3; i++)
    st_outcomes_unref(at[i]);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pools/known-odds", test_known_odds);
  g_test_add_func("/pools/counting-agrees-with-every-throw", test_counting_agrees_with_every_throw);
  g_test_add_func("/pools/again-after-a-roll", test_again_after_a_roll);
  g_test_add_func("/pools/too-large-is-estimated", test_too_large_is_estimated);
  g_test_add_func("/pools/odds-are-kept-by-what-matters", test_odds_are_kept_by_what_matters);
  return g_test_run();
}
