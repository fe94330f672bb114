/* Picks the recipe that is likeliest to be even for its size. The model works in log odds, in which
 * effects still add up when one side nearly always wins. */
#include "playtest/balance-search.h"

#include "base/arrays.h"

/* How much less likely to be even a recipe may be for each step smaller, as a logarithm. */
#define THRIFT 0.45
/* With enough proposals in hand, it tries for a smaller one only at this chance or better. */
#define WORTH_A_TRY 0.15

enum {
  MOST_CHANGES = 16
};

static StEffectModel *
dup_model(const StBalanceSearch *search)
{
  StBelief effects[ST_MAX_EFFECTS] = {0};

  for (guint i = 0; i < search->tweaks->len; i++) {
    const StTweak *tweak = st_search_tweak(search, i);
    double doubt = tweak->guess > 0 ? 0.1 + tweak->guess : 0.25 * tweak->size;

    effects[i] = (StBelief){tweak->guess, doubt * doubt};
  }

  StEffectModel *model = st_effect_model_new(st_recipe_trial_belief(search->trials->pdata[0]),
                                             effects, search->tweaks->len);

  for (ST_POINTERS(const StRecipeTrial, trial, search->trials))
    if (trial != search->trials->pdata[0] && trial->all.games > 0)
      st_effect_model_learn(model, &trial->recipe, st_recipe_trial_belief(trial));
  return model;
}

/* A proposal with more added to it is no new proposal. */
static gboolean
is_allowed(const StBalanceSearch *search, const StRecipe *recipe)
{
  guint changes = 0;

  for (guint i = 0; i < search->tweaks->len; i++) {
    changes += recipe->times[i];
    if (recipe->times[i] > st_search_tweak(search, i)->most_times)
      return FALSE;
    for (guint k = 0; recipe->times[i] > 0 && k < i; k++)
      if (recipe->times[k] > 0 &&
          st_tweaks_clash(st_search_tweak(search, i), st_search_tweak(search, k)))
        return FALSE;
  }
  for (ST_POINTERS(const StRecipeTrial, trial, search->trials))
    if (trial->proposal && st_search_recipe_contains(search, recipe, &trial->recipe))
      return FALSE;
  return changes > 0 && changes <= MOST_CHANGES;
}

/* The logarithm of the chance that it is within the aim, which is taken for a normal curve. */
static double
log_chance(StBelief belief)
{
  double variance = belief.variance + ST_BALANCE_AIM * ST_BALANCE_AIM / 3;

  return MIN(log(2 * ST_BALANCE_AIM / sqrt(2 * G_PI * variance)), 0) -
         belief.mean * belief.mean / (2 * variance);
}

static gboolean
is_part_of_a_proposal(const StBalanceSearch *search, const StRecipe *recipe)
{
  for (ST_POINTERS(const StRecipeTrial, trial, search->trials))
    if (trial->proposal && st_search_recipe_contains(search, &trial->recipe, recipe))
      return TRUE;
  return FALSE;
}

static void
consider(const StBalanceSearch *search, const StEffectModel *model, const StRecipe *recipe,
         const StRecipeTrial *trial, StRecipePick *pick)
{
  const GPtrArray *proposals = search->balance->proposals;
  const StProposal *last =
      proposals->len >= ST_MAX_PROPOSALS ? proposals->pdata[ST_MAX_PROPOSALS - 1] : NULL;
  int size = st_search_size_of(search, recipe);

  if (-THRIFT * size <= pick->score || (last && size >= last->size))
    return;

  StBelief seen = trial ? st_recipe_trial_belief(trial) : (StBelief){0, 0};
  StBelief belief = st_effect_model_predict(model, recipe, trial ? &seen : NULL);

  /* The rest of that proposal may be useless, whatever the model makes of it. */
  if (trial && log_chance(seen) > log_chance(belief) && is_part_of_a_proposal(search, recipe))
    belief = seen;

  double chance = log_chance(belief);

  if (chance - THRIFT * size > pick->score && (!last || chance >= log(WORTH_A_TRY)) &&
      (trial || !g_hash_table_contains(search->recipes, recipe)) && is_allowed(search, recipe))
    *pick = (StRecipePick){*recipe, belief, chance - THRIFT * size};
}

/* It, and it with up to `more` tweaks from the nth on. */
static void
consider_from(const StBalanceSearch *search, const StEffectModel *model, StRecipe *recipe, guint n,
              int more, StRecipePick *pick)
{
  consider(search, model, recipe, NULL, pick);
  for (guint i = n; more > 0 && i < search->tweaks->len; i++) {
    recipe->times[i]++;
    consider_from(search, model, recipe, i, more - 1, pick);
    recipe->times[i]--;
  }
}

StRecipePick
st_search_pick_next(const StBalanceSearch *search)
{
  g_autoptr(StEffectModel) model = dup_model(search);
  StRecipePick pick = {.score = -INFINITY};

  for (ST_POINTERS(const StRecipeTrial, trial, search->trials))
    if (!trial->closed)
      consider(search, model, &trial->recipe, trial, &pick);
  for (guint i = 0; i < search->trials->len; i++) {
    const StRecipeTrial *trial = search->trials->pdata[i];
    StRecipe recipe = trial->recipe;

    if (trial->all.games == 0)
      continue;
    consider_from(search, model, &recipe, 0, i == 0 || i + 1 == search->trials->len ? 3 : 1, &pick);
    for (guint k = 0; i > search->tweaks->len && k < search->tweaks->len; k++) {
      if (recipe.times[k] == 0)
        continue;
      recipe.times[k]--;
      consider_from(search, model, &recipe, 0, 1, &pick);
      recipe.times[k]++;
    }
  }
  return pick;
}
