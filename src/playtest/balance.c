/* Each tweak is tried alone, briefly. From then on a model of their effects picks the next recipe,
 * and learns from its games. One that keeps looking even is played on fresh seeds, and proposed
 * only if those games alone pass the test of evenness.h. */
#include "playtest/balance-search.h"

#include "base/arrays.h"
#include "playtest/evenness.h"

/* A multiple of the settings' games. The games of one whole test come on top. */
#define BUDGET 30
/* The share of all that after which it stops, with enough proposals in hand. */
#define BUDGET_WITH_ENOUGH 0.6

enum {
  MOST_TRIALS = 250
};

static gboolean
try_each_alone(StBalanceSearch *search, GError **error)
{
  for (guint i = 0; i < search->tweaks->len; i++) {
    StRecipe recipe = {0};

    recipe.times[i] = 1;

    StRecipeTrial *trial = st_search_trial_of(search, &recipe);

    if (!st_search_look_further(search, trial, error))
      return FALSE;
    if (trial->all.games == 0)
      st_search_tweak(search, i)->most_times = 0;
  }
  return TRUE;
}

static gboolean
home_in(StBalanceSearch *search, GError **error)
{
  double games = search->settings->games;

  while (search->count->done + games < search->count->total && search->trials->len < MOST_TRIALS) {
    if (search->balance->proposals->len >= ST_MAX_PROPOSALS &&
        search->count->done >= BUDGET_WITH_ENOUGH * search->count->total)
      break;

    StRecipePick pick = st_search_pick_next(search);

    if (pick.score == -INFINITY)
      break;

    StRecipeTrial *trial = st_search_trial_of(search, &pick.recipe);
    gboolean ripe =
        trial->all.games >= floor(ST_BEFORE_CONFIRMING * games) &&
        MIN(fabs(pick.belief.mean), fabs(st_recipe_trial_belief(trial).mean)) <= ST_BALANCE_AIM;

    if (!(ripe ? st_search_confirm : st_search_look_further)(search, trial, error))
      return FALSE;
  }
  return TRUE;
}

/* So that a search that fails has something to show. */
static gboolean
confirm_nearest(StBalanceSearch *search, GError **error)
{
  StRecipeTrial *nearest = search->trials->pdata[0];

  for (ST_POINTERS(StRecipeTrial, trial, search->trials))
    if (!trial->closed &&
        fabs(st_recipe_trial_belief(trial).mean) < fabs(st_recipe_trial_belief(nearest).mean))
      nearest = trial;
  return nearest->closed || st_search_confirm(search, nearest, error);
}

static gboolean
search_for_proposals(StBalanceSearch *search, GError **error)
{
  StBalance *balance = search->balance;
  const StPlaytest *before = balance->before;

  st_search_begin(search);
  if (!try_each_alone(search, error) || !home_in(search, error) ||
      (balance->proposals->len == 0 && !confirm_nearest(search, error)))
    return FALSE;
  balance->n_tried = search->trials->len - 1;
  g_ptr_array_set_size(balance->proposals, (int)MIN(balance->proposals->len, ST_MAX_PROPOSALS));
  if (balance->proposals->len > 0 ||
      (balance->nearest && st_playtest_gap(balance->nearest->playtest) >= st_playtest_gap(before)))
    g_clear_pointer(&balance->nearest, st_proposal_free);
  return TRUE;
}

StBalance *
st_balance_find(StSubject subject, const StPlaytestSettings *settings, StProgress *progress,
                GError **error)
{
  g_auto(StGameCount) count = {progress, .total = (double)BUDGET * settings->games +
                                                  st_balance_test_limit(settings)};
  g_auto(StBalanceSearch) search = {subject, settings, .count = &count};
  StPlaytestSettings first = st_batch_further(settings, 0, st_balance_test_limit(settings));
  StPlaytest *before = st_batch_play_until_judged(subject, &first, settings->games, &count, error);

  if (!before)
    return NULL;

  g_autoptr(StBalance) balance = search.balance = g_new0(StBalance, 1);

  balance->before = before;
  balance->proposals = g_ptr_array_new_with_free_func(st_proposal_free);
  balance->even = st_balance_is_shown_even(before, settings);
  if (balance->even)
    balance->games = before->games;
  else if (!search_for_proposals(&search, error))
    return NULL;
  return g_steal_pointer(&balance);
}

void
st_balance_free(StBalance *balance)
{
  st_playtest_free(balance->before);
  g_ptr_array_unref(balance->proposals);
  g_clear_pointer(&balance->nearest, st_proposal_free);
  g_free(balance);
}
