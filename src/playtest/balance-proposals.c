/* What becomes of a recipe that is put to the test of evenness.h. */
#include "playtest/balance-search.h"

#include "base/arrays.h"
#include "playtest/evenness.h"

/* A multiple of the settings' games. */
#define LEAST_TO_CONFIRM 0.5
/* A test that is taken up again goes at least so many times as far. */
#define RESUMED 2

gboolean
st_balance_is_shown_even(const StPlaytest *playtest, const StPlaytestSettings *settings)
{
  return st_playtest_evenness(playtest, st_balance_test_limit(settings)) == ST_EVENNESS_SHOWN;
}

void
st_proposal_free(gpointer data)
{
  StProposal *proposal = data;

  g_array_unref(proposal->tweaks);
  g_free(proposal->text);
  st_playtest_free(proposal->playtest);
  g_free(proposal);
}

static int
compare_proposals(gconstpointer first, gconstpointer second)
{
  const StProposal *a = *(StProposal *const *)first, *b = *(StProposal *const *)second;

  return a->size != b->size ? a->size - b->size
                            : (st_playtest_gap(a->playtest) > st_playtest_gap(b->playtest)) -
                                  (st_playtest_gap(a->playtest) < st_playtest_gap(b->playtest));
}

/* It displaces those that only add to it. */
static void
propose(StBalanceSearch *search, StRecipeTrial *trial, StProposal *proposal)
{
  GPtrArray *proposals = search->balance->proposals;

  for (ST_POINTERS(StRecipeTrial, other, search->trials))
    if (other->proposal && st_search_recipe_contains(search, &other->recipe, &trial->recipe))
      g_ptr_array_remove(proposals, g_steal_pointer(&other->proposal));
  trial->proposal = proposal;
  g_ptr_array_add(proposals, proposal);
  g_ptr_array_sort(proposals, compare_proposals);
}

/* An even recipe can start badly. If it were then given up, its place would go to the same with a
 * useless step added, so it stays open while all its games together look even. Its test then goes
 * further on the same seeds, since new ones would be a second chance to pass by luck. */
gboolean
st_search_confirm(StBalanceSearch *search, StRecipeTrial *trial, GError **error)
{
  StBalance *balance = search->balance;
  StPlaytest *playtest = NULL;
  guint limit = st_balance_test_limit(search->settings);
  double least = MAX(LEAST_TO_CONFIRM * search->settings->games, RESUMED * trial->tested.games);

  if (!st_search_test(search, trial, (guint)least, &playtest, error))
    return FALSE;
  if (!playtest)
    return TRUE;

  StProposal *proposal = g_new(StProposal, 1);
  GArray *tweaks = st_search_dup_tweaks(search, &trial->recipe);

  *proposal = (StProposal){
      tweaks, st_tweaks_dup_text(tweaks, search->subject.scenario, search->subject.rules),
      st_search_size_of(search, &trial->recipe), playtest};
  playtest->label = g_strdup(proposal->text);
  if (!trial->closed && st_balance_is_shown_even(playtest, search->settings)) {
    propose(search, trial, proposal);
  } else if (!trial->closed &&
             (!balance->nearest ||
              st_playtest_gap(playtest) < st_playtest_gap(balance->nearest->playtest))) {
    g_clear_pointer(&balance->nearest, st_proposal_free);
    balance->nearest = proposal;
  } else {
    st_proposal_free(proposal);
  }
  trial->closed |= trial->proposal || RESUMED * trial->tested.games > limit;
  return TRUE;
}
