#include "review/damage.h"

#include "base/exact-odds.h"
#include "base/limits.h"
#include "review/shell-damage.h"
#include "rules/action.h"
#include "rules/selection.h"
#include "rules/traits.h"

enum {
  POINTS_FOR_LOSS = 20,
  MOST_SELECTION_DICE = 10,
  MOST_SNIPER_DICE = 4,   /* each unit that ties takes a roll of its own */
  FALLS_OF_MISSION = 300, /* about what listing one costs */
  FALLS_BEFORE_HASTE = 25 * ST_MAX_LISTED_FALLS,
  HASTY_SAMPLE = 24,
  SAMPLED_COUNTERS = 400000 /* a run costs in proportion to the counters on the table */
};

struct StDamageOdds {
  StScatterCache *scatters;
  StSeededDice sampler;
  guint spent; /* outcomes tried so far */
};

int
st_damage_of_loss(const StRuleset *rules)
{
  return st_fire_shakes(rules) ? POINTS_FOR_LOSS : 1;
}

/* From `first` and any later conditions on the same unit. */
static int
harm_to(const StBattle *battle, const StCounter *unit, const StCondition *first)
{
  int loss = st_damage_of_loss(battle->rules);
  StCounter state = *unit;

  for (const StCondition *condition = first; condition; condition = st_node_next_alike(condition))
    if (condition->unit == first->unit)
      st_counter_apply_condition(&state, condition);
  if (unit->status == ST_ELIMINATED)
    return 0;
  if (state.status == ST_ELIMINATED)
    return loss;

  int harm = state.suppression - unit->suppression,
      full = st_full_figures(st_counter_unit(unit), st_battle_type(battle, unit));

  /* The effect table's suppression already stands for the figures and the status that go with it.
   */
  if (st_rules_replace(battle->rules, ST_ROUTINE_FIRE)) {
    harm = MAX(harm, ((int)state.status - (int)unit->status) * loss / 4);
    if (full > 0 && state.figures != ST_UNSET)
      harm += ((unit->figures != ST_UNSET ? unit->figures : full) - state.figures) * loss / full;
  }
  return CLAMP(harm, 0, loss);
}

int
st_step_damage(const StBattle *battle, const StStep *step, const StSide *side)
{
  int own_weight = st_step_has(step, ST_TRAIT_MUTUAL) ? 0 : -1, damage = 0;

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_battle_find(battle, condition->unit);

    if (unit && st_step_condition(step, condition->unit) == condition)
      damage += (unit->side == side ? own_weight : 1) * harm_to(battle, unit, condition);
  }
  return damage;
}

typedef struct {
  const StBattle *battle;
  const StStep *order;
  const StSide *side;
  StDamageOdds *odds;
  guint most_dice;  /* in a selection */
  guint *runs_left; /* at 0, the listing is given up */
} Attack;

static int
damage_with(const Attack *attack, StDice *dice)
{
  g_autoptr(StStep) step =
      st_case_work_out(&(StCase){.battle = attack->battle, .order = attack->order, .dice = dice});

  attack->odds->spent++;
  return st_step_damage(attack->battle, step, attack->side);
}

/* The exact source takes all but the first of a selection to be alike. This one tells them apart.
 */
typedef struct {
  StDice dice;
  StDice *exact;
  const Attack *attack;
} ListingDice;

static int
list_one(StDice *dice, const StRoll *roll, int faces)
{
  return st_dice_one(((ListingDice *)dice)->exact, roll, faces);
}

static void
list_sum(StDice *dice, guint n, int *faces)
{
  st_dice_sum(((ListingDice *)dice)->exact, NULL, n, faces);
}

static guint
list_weighed(StDice *dice, const StRoll *roll, const StWeights *weights)
{
  StDice *exact = ((ListingDice *)dice)->exact;

  return exact->weighed(exact, roll, weights);
}

static int
binomial(int n, int k)
{
  int ways = 1;

  for (int i = 0; i < k; i++)
    ways = ways * (n - i) / (i + 1);
  return ways;
}

/* Moves the sixes among `faces` to each of their arrangements, with an even chance. */
static void
shuffle_sixes(StDice *exact, int n, int *faces)
{
  int sixes = 0;

  for (int i = 0; i < n; i++)
    sixes += faces[i] == ST_D6;

  int choice = st_dice_one(exact, NULL, binomial(n, sixes)) - 1;

  for (int i = 0; i < n; i++) {
    int starting_here = sixes > 0 ? binomial(n - i - 1, sixes - 1) : 0;

    faces[i] = choice < starting_here ? ST_D6 : 1;
    if (choice < starting_here)
      sixes--;
    else
      choice -= starting_here;
  }
}

/* Fire goes down through fakes and loose weapons to the highest unit, so their dice do no harm. */
static gboolean
can_be_hit(const Attack *attack, StId id)
{
  return !st_step_has(attack->order, ST_TRAIT_DIRECT_FIRE) ||
         st_battle_find(attack->battle, id)->kind == ST_COUNTER_UNIT;
}

static void
list_highest(StDice *dice, const StRoll *roll, guint n, int *faces)
{
  ListingDice *listing = (ListingDice *)dice;
  g_autofree int *deciding = g_new0(int, n);
  guint n_deciding = 0;

  for (guint i = 0; i < n; i++)
    n_deciding += can_be_hit(listing->attack, roll->among[i]) ? 1 : 0;
  if (n_deciding > listing->attack->most_dice) {
    *listing->attack->runs_left = 0;
    deciding[0] = ST_D6;
  } else if (n_deciding > 0) {
    st_dice_highest(listing->exact, roll, n_deciding, deciding);
    shuffle_sixes(listing->exact, (int)n_deciding - 1, deciding + 1);
  }
  for (guint i = 0, next = 0; i < n; i++)
    faces[i] = can_be_hit(listing->attack, roll->among[i]) && deciding[next++] == ST_D6 ? ST_D6 : 1;
}

static int
try_attack(StDice *exact, gconstpointer data)
{
  const Attack *attack = data;
  ListingDice listing = {
      {list_one, list_sum, list_highest, NULL, list_weighed, FALSE}, exact, attack};

  if (*attack->runs_left == 0)
    return 0;
  --*attack->runs_left;
  return damage_with(attack, &listing.dice);
}

static StDistribution
list_outcomes(const Attack *attack)
{
  g_autoptr(StOdds) odds = st_exact_odds(try_attack, attack);
  StDistribution distribution = {0};

  for (guint i = 0; *attack->runs_left > 0 && i < odds->len; i++) {
    const StChance *chance = &g_array_index(odds, StChance, i);

    st_distribution_add_chance(&distribution, chance->outcome, mpq_get_d(chance->chance));
  }
  return distribution;
}

static StDistribution
sample_outcomes(const Attack *attack, guint n)
{
  StDistribution distribution = {0};

  for (guint i = 0; i < n; i++)
    st_distribution_add_chance(&distribution, damage_with(attack, &attack->odds->sampler.dice),
                               1.0 / n);
  return distribution;
}

static gboolean
aims_at_flag(const StCase *c)
{
  if (!st_case_target(c))
    return FALSE;

  g_autoptr(GPtrArray) stack = st_stack_dup(c, st_case_target(c));

  for (guint i = 0; !st_step_has(c->order, ST_TRAIT_MUTUAL) && i < stack->len; i++)
    if (((const StCounter *)stack->pdata[i])->kind == ST_COUNTER_FLAG)
      return TRUE;
  return st_case_target(c)->kind == ST_COUNTER_FLAG;
}

StDistribution
st_damage_odds_of(StDamageOdds *odds, const StBattle *battle, const StStep *step,
                  const StSide *side)
{
  StCase c = {.battle = battle, .order = step};
  gboolean shell = st_step_has(step, ST_TRAIT_SCATTERS);
  /* Among thousands of attacks, the errors of small samples cancel out. */
  gboolean hasty = odds->spent > FALLS_BEFORE_HASTE;
  guint most_dice =
      st_step_has(step, ST_TRAIT_PICKS_VICTIM) ? MOST_SNIPER_DICE : MOST_SELECTION_DICE;
  guint runs_left = ST_MAX_LISTED_FALLS;
  Attack attack = {battle, step, side, odds, hasty ? 1 : most_dice, &runs_left};

  if (!st_case_is_sound(&c, NULL) || (!shell && aims_at_flag(&c)))
    return (StDistribution){0};

  StDistribution distribution = {0};
  guint sample = CLAMP(SAMPLED_COUNTERS / battle->position->n_counters, HASTY_SAMPLE, 4000);

  if (!shell) {
    distribution = list_outcomes(&attack);
  } else if (!hasty) {
    distribution = st_shell_damage(odds->scatters, &c);
    odds->spent += FALLS_OF_MISSION;
  }
  return distribution.n > 0 ? distribution
                            : sample_outcomes(&attack, hasty ? HASTY_SAMPLE : sample);
}

StDamageOdds *
st_damage_odds_new(void)
{
  StDamageOdds *odds = g_new(StDamageOdds, 1);

  *odds = (StDamageOdds){st_scatter_cache_new(), st_seeded_dice(1), 0};
  return odds;
}

void
st_damage_odds_free(StDamageOdds *odds)
{
  g_ptr_array_unref(odds->scatters);
  g_free(odds);
}
