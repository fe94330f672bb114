/* Shared by the parts of the search for balance: balance-trials.c plays recipes and keeps their
 * scores, balance-choice.c picks the next one, balance-proposals.c keeps those that pass the test,
 * and balance.c steers. A function with an error fails only if the search is cancelled. */
#pragma once

#include "playtest/balance.h"
#include "playtest/batch.h"
#include "playtest/effect-model.h"

/* Of the settings' games, the share that a recipe gets before its test. */
#define ST_BEFORE_CONFIRMING 0.4
/* In log odds, about 2.5 points. A wider gap would seldom pass the test. */
#define ST_BALANCE_AIM 0.05

typedef struct {
  double games, weaker, stronger, draws;
} StRecipeScore;

typedef struct {
  StRecipe recipe;
  StRecipeScore all, tested; /* in all its games, and in those of its test */
  guint test_batch;          /* 0 before its test */
  gboolean closed;
  StProposal *proposal; /* while it is among the balance's */
} StRecipeTrial;

typedef struct {
  StSubject subject;
  const StPlaytestSettings *settings;
  StGameCount *count;
  StBalance *balance;
  guint weaker, stronger, n_batches, n_problems;
  GArray *tweaks;
  GPtrArray *trials;   /* the first has no change */
  GHashTable *recipes; /* the same, as a set */
} StBalanceSearch;

/* Chooses the tweaks, and makes the first trial of the balance's `before`. */
void st_search_begin(StBalanceSearch *search);
/* Frees what that made. */
void st_search_clear(StBalanceSearch *search);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StBalanceSearch, st_search_clear)

static inline StTweak *
st_search_tweak(const StBalanceSearch *search, guint index)
{
  return &g_array_index(search->tweaks, StTweak, index);
}

int st_search_size_of(const StBalanceSearch *search, const StRecipe *recipe);
GArray *st_search_dup_tweaks(const StBalanceSearch *search, const StRecipe *recipe);
gboolean st_search_recipe_contains(const StBalanceSearch *search, const StRecipe *whole,
                                   const StRecipe *part);

/* Made on first asking. The search owns it. */
StRecipeTrial *st_search_trial_of(StBalanceSearch *search, const StRecipe *recipe);
/* The weaker side's lead in all its games, in log odds. */
StBelief st_recipe_trial_belief(const StRecipeTrial *trial);
/* Plays it some more, or closes it if it has had its share. */
gboolean st_search_look_further(StBalanceSearch *search, StRecipeTrial *trial, GError **error);
/* Plays its test, or takes that further. The caller owns `*playtest`, which stays NULL if the
 * change spoils the scenario. */
gboolean st_search_test(StBalanceSearch *search, StRecipeTrial *trial, guint least,
                        StPlaytest **playtest, GError **error);
/* The most games that one test of evenness gets. */
guint st_balance_test_limit(const StPlaytestSettings *settings);

typedef struct {
  StRecipe recipe;
  StBelief belief;
  double score;
} StRecipePick;

/* Among the recipes so far, and their neighbours. The score is -INFINITY if none is left. */
StRecipePick st_search_pick_next(const StBalanceSearch *search);

gboolean st_balance_is_shown_even(const StPlaytest *playtest, const StPlaytestSettings *settings);
/* Tests it, and keeps it in the balance if it passes or is the nearest so far. */
gboolean st_search_confirm(StBalanceSearch *search, StRecipeTrial *trial, GError **error);
void st_proposal_free(gpointer data);
