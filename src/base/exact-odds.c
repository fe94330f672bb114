#include "base/exact-odds.h"

typedef struct {
  guint taken, count;
} Fork;

/* Each run follows `forks`, and takes the first branch of any new one. */
typedef struct {
  StDice dice;
  GArray *forks;
  guint depth;
  mpz_t ways, out_of; /* the chance of this run so far */
} ExactDice;

static guint
branch(ExactDice *exact, guint count)
{
  Fork fork = {0, count};

  if (exact->depth == exact->forks->len)
    g_array_append_val(exact->forks, fork);
  return g_array_index(exact->forks, Fork, exact->depth++).taken;
}

static void
weigh(ExactDice *exact, const mpz_t ways, guint n_dice)
{
  mpz_t all;

  mpz_init(all);
  mpz_ui_pow_ui(all, ST_D6, n_dice);
  mpz_mul(exact->ways, exact->ways, ways);
  mpz_mul(exact->out_of, exact->out_of, all);
  mpz_clear(all);
}

static int
solve_one(StDice *dice, const StRoll *roll, int faces)
{
  ExactDice *exact = (ExactDice *)dice;

  mpz_mul_ui(exact->out_of, exact->out_of, (gulong)faces);
  return (int)branch(exact, (guint)faces) + 1;
}

/* One branch for each total. Its ways are counted by inclusion and exclusion. */
static void
solve_sum(StDice *dice, guint n, int *faces)
{
  if (n == 0)
    return;

  guint spare = branch((ExactDice *)dice, n * (ST_D6 - 1) + 1);
  mpz_t ways, over, rest;

  mpz_inits(ways, over, rest, NULL);
  for (guint k = 0; k * ST_D6 <= spare; k++) {
    mpz_bin_uiui(over, n, k);
    mpz_bin_uiui(rest, spare - k * ST_D6 + n - 1, n - 1);
    (k % 2 == 0 ? mpz_addmul : mpz_submul)(ways, over, rest);
  }
  weigh((ExactDice *)dice, ways, n);
  mpz_clears(ways, over, rest, NULL);
  for (guint i = 0; i < n; i++) {
    faces[i] = 1 + (int)MIN(spare, ST_D6 - 1);
    spare -= (guint)faces[i] - 1;
  }
}

/* One branch for whether the first die is among the highest, and how many of the others are. */
static void
solve_highest(StDice *dice, const StRoll *roll, guint n, int *faces)
{
  guint taken = branch((ExactDice *)dice, 2 * n - 1) + 1;
  guint first = taken % 2, others = taken / 2;
  mpz_t ways, term;

  mpz_inits(ways, term, NULL);
  for (guint below = 0; below < ST_D6; below++) {
    mpz_ui_pow_ui(term, below, n - first - others);
    mpz_add(ways, ways, term);
  }
  mpz_bin_uiui(term, n - 1, others);
  mpz_mul(ways, ways, term);
  weigh((ExactDice *)dice, ways, n);
  mpz_clears(ways, term, NULL);
  for (guint i = 0; i < n; i++)
    faces[i] = (i == 0 ? first : i <= others) ? ST_D6 : 1;
}

static gboolean
next_faces(int *faces, guint n)
{
  for (guint i = 0; i < n; i++) {
    if (++faces[i] <= ST_D6)
      return TRUE;
    faces[i] = 1;
  }
  return FALSE;
}

/* Rolling again changes nothing, so the faces that decide are equally likely. */
static void
solve_decisive(StDice *dice, guint n, StDecided decided, gconstpointer data, int *faces)
{
  int count = 0;

  for (guint i = 0; i < n; i++)
    faces[i] = 1;
  do
    count += decided(faces, data) ? 1 : 0;
  while (next_faces(faces, n));
  g_assert(count > 0);
  for (int left = solve_one(dice, NULL, count); !decided(faces, data) || --left > 0;)
    next_faces(faces, n);
}

static guint
solve_weighed(StDice *dice, const StRoll *roll, const StWeights *weights)
{
  ExactDice *exact = (ExactDice *)dice;
  guint taken = branch(exact, weights->n);

  mpz_mul(exact->ways, exact->ways, weights->ways[taken]);
  mpz_mul(exact->out_of, exact->out_of, weights->total);
  return taken;
}

static gboolean
next_run(ExactDice *exact)
{
  while (exact->forks->len > 0) {
    Fork *last = &g_array_index(exact->forks, Fork, exact->forks->len - 1);

    if (++last->taken < last->count)
      return TRUE;
    g_array_set_size(exact->forks, exact->forks->len - 1);
  }
  return FALSE;
}

static void
clear_chance(gpointer chance)
{
  mpq_clear(((StChance *)chance)->chance);
}

StOdds *
st_odds_new(void)
{
  StOdds *odds = g_array_new(FALSE, FALSE, sizeof(StChance));

  g_array_set_clear_func(odds, clear_chance);
  return odds;
}

StChance *
st_odds_chance(StOdds *odds, int outcome)
{
  guint i = 0;

  while (i < odds->len && g_array_index(odds, StChance, i).outcome < outcome)
    i++;
  if (i == odds->len || g_array_index(odds, StChance, i).outcome != outcome) {
    StChance none = {.outcome = outcome};

    mpq_init(none.chance);
    g_array_insert_val(odds, i, none);
  }
  return &g_array_index(odds, StChance, i);
}

StOdds *
st_exact_odds(StDiceRule trial, gconstpointer data)
{
  g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(Fork));
  ExactDice exact = {
      .dice = {solve_one, solve_sum, solve_highest, solve_decisive, solve_weighed, FALSE},
      .forks = forks};
  StOdds *odds = st_odds_new();
  mpq_t share;

  mpz_inits(exact.ways, exact.out_of, NULL);
  mpq_init(share);
  do {
    exact.depth = 0;
    mpz_set_ui(exact.ways, 1);
    mpz_set_ui(exact.out_of, 1);

    StChance *sum = st_odds_chance(odds, trial(&exact.dice, data));

    mpq_set_num(share, exact.ways);
    mpq_set_den(share, exact.out_of);
    mpq_canonicalize(share);
    mpq_add(sum->chance, sum->chance, share);
  } while (next_run(&exact));
  mpq_clear(share);
  mpz_clears(exact.ways, exact.out_of, NULL);
  return odds;
}

char *
st_chance_dup_fraction(const StChance *chance)
{
  /* A numerator is never longer than its denominator. */
  gsize size = 2 * mpz_sizeinbase(mpq_denref(chance->chance), 10) + 2;
  char *text = g_malloc(size);

  gmp_snprintf(text, size, "%Zd/%Zd", mpq_numref(chance->chance), mpq_denref(chance->chance));
  return text;
}
