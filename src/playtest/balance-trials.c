/* The recipes that the search has tried, and their games. */
#include "playtest/balance-search.h"

#include "checks/check.h"
#include "playtest/evenness.h"

#include <string.h>

/* Multiples of the settings' games. */
#define FIRST_LOOK 0.1
#define MOST_TO_LOOK 2
#define MOST_TO_CONFIRM 6

/* Nobody wants a game that is even because it is drawn. */
#define MOST_NEW_DRAWS 0.15

static guint
hash_recipe(gconstpointer key)
{
  guint hash = 0;

  for (guint i = 0; i < ST_MAX_EFFECTS; i++)
    hash = hash * 31 + ((const StRecipe *)key)->times[i];
  return hash;
}

static gboolean
recipes_are_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(StRecipe)) == 0;
}

int
st_search_size_of(const StBalanceSearch *search, const StRecipe *recipe)
{
  int size = 0;

  for (guint i = 0; i < search->tweaks->len; i++)
    size += recipe->times[i] * st_search_tweak(search, i)->size;
  return size;
}

GArray *
st_search_dup_tweaks(const StBalanceSearch *search, const StRecipe *recipe)
{
  GArray *tweaks = g_array_new(FALSE, FALSE, sizeof(StTweak));

  for (guint i = 0; i < search->tweaks->len; i++) {
    StTweak tweak = *st_search_tweak(search, i);

    tweak.by *= recipe->times[i];
    if (tweak.by != 0)
      g_array_append_val(tweaks, tweak);
  }
  return tweaks;
}

gboolean
st_search_recipe_contains(const StBalanceSearch *search, const StRecipe *whole,
                          const StRecipe *part)
{
  for (guint i = 0; i < search->tweaks->len; i++)
    if (part->times[i] > whole->times[i])
      return FALSE;
  return TRUE;
}

/* Half a win is added to each side, so that a clean sweep has odds. */
StBelief
st_recipe_trial_belief(const StRecipeTrial *trial)
{
  double games = trial->all.games + 1, lead = (trial->all.weaker - trial->all.stronger) / games;
  double decided = (trial->all.weaker + trial->all.stronger + 1) / games,
         slope = 2 / (1 - lead * lead);

  return (StBelief){2 * atanh(lead), slope * slope * (decided - lead * lead) / games};
}

StRecipeTrial *
st_search_trial_of(StBalanceSearch *search, const StRecipe *recipe)
{
  StRecipeTrial *trial = g_hash_table_lookup(search->recipes, recipe);

  if (!trial) {
    trial = g_new0(StRecipeTrial, 1);
    trial->recipe = *recipe;
    g_ptr_array_add(search->trials, trial);
    g_hash_table_add(search->recipes, trial);
  }
  return trial;
}

static StRecipeScore
score_of(const StBalanceSearch *search, const StPlaytest *playtest)
{
  return (StRecipeScore){playtest->games, playtest->sides[search->weaker].wins,
                         playtest->sides[search->stronger].wins, playtest->draws};
}

static void
add_score(StRecipeScore *sum, StRecipeScore score, int sign)
{
  sum->games += sign * score.games;
  sum->weaker += sign * score.weaker;
  sum->stronger += sign * score.stronger;
  sum->draws += sign * score.draws;
}

static void
count_games(StBalanceSearch *search, StRecipeTrial *trial, const StPlaytest *playtest)
{
  add_score(&trial->all, score_of(search, playtest), 1);
  search->balance->games += playtest->games;
}

static gboolean
is_drawish(const StBalanceSearch *search, const StRecipeTrial *trial)
{
  const StPlaytest *before = search->balance->before;

  return trial->all.draws / trial->all.games >
         (double)before->draws / before->games + MOST_NEW_DRAWS;
}

static guint
count_problems(const StScenario *scenario, const StRuleset *rules)
{
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_scenario(scenario, rules, FALSE, problems);
  return st_problems_first_error(problems) ? G_MAXUINT : problems->len;
}

void
st_search_begin(StBalanceSearch *search)
{
  const StPlaytest *before = search->balance->before;

  for (guint i = 0; i < before->n_sides; i++) {
    search->weaker =
        before->sides[i].wins < before->sides[search->weaker].wins ? i : search->weaker;
    search->stronger =
        before->sides[i].wins > before->sides[search->stronger].wins ? i : search->stronger;
  }
  search->tweaks = st_tweaks_dup_choice(before->sides[search->weaker].side,
                                        before->sides[search->stronger].side, before->rules);
  search->trials = g_ptr_array_new_with_free_func(g_free);
  search->recipes = g_hash_table_new(hash_recipe, recipes_are_equal);

  StRecipeTrial *unchanged = st_search_trial_of(search, &(StRecipe){0});

  g_assert(search->tweaks->len <= ST_MAX_EFFECTS);
  search->n_problems = count_problems(before->scenario, before->rules);
  count_games(search, unchanged, before);
  unchanged->closed = TRUE;
}

void
st_search_clear(StBalanceSearch *search)
{
  g_clear_pointer(&search->recipes, g_hash_table_unref);
  g_clear_pointer(&search->trials, g_ptr_array_unref);
  g_clear_pointer(&search->tweaks, g_array_unref);
}

/* `judge_from` is as in StBatch. `*playtest` stays NULL, and the trial is closed, if the change
 * spoils the scenario. */
static gboolean
play(StBalanceSearch *search, StRecipeTrial *trial, StPlaytestSettings settings, guint judge_from,
     StPlaytest **playtest, GError **error)
{
  g_autoptr(GArray) tweaks = st_search_dup_tweaks(search, &trial->recipe);
  StRuleset *rules = search->subject.rules;
  g_autoptr(StNode) changed =
      &st_scenario_dup_tweaked(search->subject.scenario, tweaks, rules)->node;
  StSubject subject = {(const StScenario *)changed, rules};
  g_autoptr(GError) failure = NULL;

  if (trial->all.games > 0 || count_problems(subject.scenario, rules) <= search->n_problems)
    *playtest = st_batch_play_until_judged(subject, &settings, judge_from, search->count, &failure);
  if (failure && failure->domain == ST_CANCELLED_ERROR) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  if (*playtest)
    count_games(search, trial, *playtest);
  trial->closed |= !*playtest || is_drawish(search, trial);
  return TRUE;
}

gboolean
st_search_look_further(StBalanceSearch *search, StRecipeTrial *trial, GError **error)
{
  double games = search->settings->games;
  g_autoptr(StPlaytest) playtest = NULL;

  trial->closed = trial->all.games >= MOST_TO_LOOK * games;
  games = CLAMP(trial->all.games, FIRST_LOOK * games, ST_BEFORE_CONFIRMING * games);
  return trial->closed ||
         play(search, trial, st_batch_further(search->settings, ++search->n_batches, (guint)games),
              0, &playtest, error);
}

guint
st_balance_test_limit(const StPlaytestSettings *settings)
{
  return MAX(MOST_TO_CONFIRM * settings->games, ST_USUAL_EVENNESS_GAMES);
}

gboolean
st_search_test(StBalanceSearch *search, StRecipeTrial *trial, guint least, StPlaytest **playtest,
               GError **error)
{
  guint limit = st_balance_test_limit(search->settings);

  if (trial->test_batch == 0)
    trial->test_batch = ++search->n_batches;
  if (!play(search, trial, st_batch_further(search->settings, trial->test_batch, limit), least,
            playtest, error))
    return FALSE;
  if (*playtest) {
    /* These games begin with those of its earlier test. */
    add_score(&trial->all, trial->tested, -1);
    trial->tested = score_of(search, *playtest);
  }
  return TRUE;
}
