/* Counts a pool's results without listing its rolls. The ways of one die are the coefficients of a
 * polynomial, and those of n dice are its nth power. */
#include "procedures/pool.h"

typedef struct {
  gsize n;
  mpz_t *ways; /* by score */
} Polynomial;

static Polynomial
polynomial_new(gsize n)
{
  Polynomial p = {n, g_new(mpz_t, n)};

  for (gsize i = 0; i < n; i++)
    mpz_init(p.ways[i]);
  return p;
}

static void
polynomial_clear(Polynomial *p)
{
  for (gsize i = 0; i < p->n; i++)
    mpz_clear(p->ways[i]);
  g_free(p->ways);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Polynomial, polynomial_clear)

/* A score and a count share one index: the count times `stride`, plus the score. */
typedef struct {
  const StPool *pool;
  gsize stride;
  gint64 *budget;
} Counting;

static gboolean
spend(const Counting *counting, double work)
{
  *counting->budget -= (gint64)MIN(work, 1e15);
  return *counting->budget >= 0;
}

static gsize
index_of(const Counting *counting, int face)
{
  return (gsize)st_pool_score(counting->pool, face) +
         counting->stride * (gsize)st_pool_shows(counting->pool, ST_COUNT, face);
}

/* What a face adds to its die: with `keep` the die's total matters, and is scored afterwards. */
static gsize
addend_of(const Counting *counting, int face)
{
  return counting->pool->keeps ? (gsize)face : index_of(counting, face);
}

static gsize
widest_addend(const Counting *counting)
{
  gsize widest = 0;

  for (int face = 1; face <= counting->pool->faces; face++)
    widest = MAX(widest, addend_of(counting, face));
  return widest;
}

static void
sum_up(mpz_t sum, const Polynomial *p)
{
  mpz_set_ui(sum, 0);
  for (gsize i = 0; i < p->n; i++)
    mpz_add(sum, sum, p->ways[i]);
}

/* A die, with the ways of `further` wherever it earns one. */
static Polynomial
die_new(const Counting *counting, gboolean rerolls, const Polynomial *further)
{
  const StPool *pool = counting->pool;
  Polynomial die = polynomial_new(widest_addend(counting) + further->n);
  gulong rerolled = 0;
  mpz_t all;

  mpz_init(all);
  sum_up(all, further);
  for (int face = 1; rerolls && face <= pool->faces; face++)
    rerolled += (gulong)st_pool_shows(pool, ST_REROLL, face);
  for (int face = 1; face <= pool->faces; face++) {
    gsize addend = addend_of(counting, face);
    gulong ways =
        rerolled + (rerolls && st_pool_shows(pool, ST_REROLL, face) ? 0 : (gulong)pool->faces);

    if (!st_pool_shows(pool, ST_EXPLODE, face))
      mpz_addmul_ui(die.ways[addend], all, ways);
    for (gsize i = 0; st_pool_shows(pool, ST_EXPLODE, face) && i < further->n; i++)
      mpz_addmul_ui(die.ways[addend + i], further->ways[i], ways);
  }
  mpz_set_ui(all, 0);
  for (gsize i = 0; i < die.n; i++)
    mpz_gcd(all, all, die.ways[i]);
  for (gsize i = 0; i < die.n; i++)
    mpz_divexact(die.ways[i], die.ways[i], all);
  mpz_clear(all);
  return die;
}

/* Packed into one integer, with room between the coefficients, GMP raises it in a single call. */
static Polynomial
power_of(const Counting *counting, const Polynomial *die, gulong n)
{
  gsize terms = (die->n - 1) * n + 1;
  Polynomial power = {0};
  mpz_t packed, part;

  mpz_init(packed);
  sum_up(packed, die);

  gsize limbs = mpz_sizeinbase(packed, 2) * n / GMP_NUMB_BITS + 1;
  gsize steps = terms + die->n * die->n / 64;

  if (spend(counting, (double)steps * (double)limbs)) {
    mpz_set_ui(packed, 0);
    for (gsize i = die->n; i-- > 0;) {
      mpz_mul_2exp(packed, packed, limbs * GMP_NUMB_BITS);
      mpz_add(packed, packed, die->ways[i]);
    }
    mpz_pow_ui(packed, packed, n);
    power = polynomial_new(terms);
    for (gsize i = 0; i * limbs < mpz_size(packed); i++)
      mpz_set(power.ways[i], mpz_roinit_n(part, mpz_limbs_read(packed) + i * limbs,
                                          (mp_size_t)MIN(limbs, mpz_size(packed) - i * limbs)));
  }
  mpz_clear(packed);
  return power;
}

/* One total of a die, while they are taken from best to worst. */
typedef struct {
  mpz_srcptr ways;
  mpz_t rest; /* the ways of all that are worse */
  gsize index;
} Rank;

/* From each state with `placed` dice kept, some more of the dice show this total. `states` has a
 * row of `width` for each number kept. */
static void
place_dice(const StPool *pool, const Rank *rank, int placed, Polynomial *states, gsize width)
{
  gulong left = (gulong)(pool->n - placed), wanted = (gulong)(pool->keep - placed);
  mpz_t *from = states->ways + (gsize)placed * width, ways, enough, term;

  mpz_inits(ways, enough, term, NULL);
  mpz_add(enough, rank->ways, rank->rest);
  mpz_pow_ui(enough, enough, left);
  for (gulong more = 0; more <= wanted; more++) {
    if (more < wanted) {
      mpz_bin_uiui(ways, left, more);
      mpz_pow_ui(term, rank->ways, more);
      mpz_mul(ways, ways, term);
      mpz_pow_ui(term, rank->rest, left - more);
      mpz_submul(enough, ways, term);
    }
    for (gsize i = 0; more > 0 && i + more * rank->index < width; i++)
      mpz_addmul(from[more * (width + rank->index) + i], from[i], more < wanted ? ways : enough);
  }
  mpz_clears(ways, enough, term, NULL);
}

static Polynomial
kept_of(const Counting *counting, const Polynomial *die)
{
  const StPool *pool = counting->pool;
  gsize keep = (gsize)pool->keep, width = 1;

  for (gsize total = 1; total < die->n; total++)
    width = MAX(width, index_of(counting, (int)total) * keep + 1);

  gsize steps = (keep + 1) * (1 + keep * die->n / 16);

  if (!spend(counting, (double)width * (double)steps))
    return (Polynomial){0};

  g_auto(Polynomial) states = polynomial_new((keep + 1) * width);
  Polynomial kept = polynomial_new(width);
  Rank rank;

  mpz_init(rank.rest);
  sum_up(rank.rest, die);
  mpz_set_ui(states.ways[0], 1);
  for (gsize i = 1; i < die->n; i++) {
    gsize total = pool->keeps_lowest ? i : die->n - i;

    rank.ways = die->ways[total];
    rank.index = index_of(counting, (int)total);
    mpz_sub(rank.rest, rank.rest, rank.ways);
    for (int placed = pool->keep; mpz_sgn(rank.ways) > 0 && placed-- > 0;)
      place_dice(pool, &rank, placed, &states, width);
  }
  for (gsize i = 0; i < width; i++)
    mpz_swap(kept.ways[i], states.ways[keep * width + i]);
  mpz_clear(rank.rest);
  return kept;
}

static StWays *
ways_new(const Counting *counting, Polynomial *p)
{
  StWays *ways = g_new(StWays, 1);

  *ways = (StWays){.results = g_new(int, p->n), .ways = g_new(mpz_t, p->n)};
  mpz_init(ways->total);
  sum_up(ways->total, p);
  for (gsize i = 0; i < p->n; i++) {
    if (mpz_sgn(p->ways[i]) == 0)
      continue;
    ways->results[ways->n] = (int)(i % counting->stride + i / counting->stride * ST_PER_COUNTED);
    mpz_init(ways->ways[ways->n]);
    mpz_swap(ways->ways[ways->n++], p->ways[i]);
  }
  return ways;
}

StWays *
st_pool_count(const StPool *pool, gint64 *budget)
{
  int throws = pool->kinds[ST_EXPLODE] != ST_FACES_NONE ? pool->cap + 1 : 1;
  int best = pool->kinds[ST_NEEDS] != ST_FACES_NONE ? 1 : pool->faces;
  Counting counting = {pool, (gsize)(best * throws * MAX(pool->n, 1) + 1), budget};

  if (!spend(&counting,
             (double)widest_addend(&counting) * throws * (throws - 1) * pool->faces / 16 +
                 (double)widest_addend(&counting)))
    return NULL;

  g_auto(Polynomial) die = polynomial_new(1);

  mpz_set_ui(die.ways[0], 1);
  while (throws-- > 0) {
    g_auto(Polynomial) further = die;

    die = die_new(&counting, throws == 0, &further);
  }

  g_auto(Polynomial) all =
      pool->keeps ? kept_of(&counting, &die) : power_of(&counting, &die, (gulong)pool->n);

  return all.n > 0 ? ways_new(&counting, &all) : NULL;
}

void
st_ways_free(gpointer data)
{
  StWays *ways = data;

  polynomial_clear(&(Polynomial){ways->n, ways->ways});
  mpz_clear(ways->total);
  g_free(ways->results);
  g_free(ways);
}
