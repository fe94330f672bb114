/* Looks for the smallest changes that even a scenario out. See playtest.h for the terms. */
#pragma once

#include "playtest/playtest.h"
#include "playtest/tweaks.h"

enum {
  ST_MAX_PROPOSALS = 3,
  ST_LEAST_BALANCE_GAMES = 100,
  ST_USUAL_BALANCE_GAMES = 2000,
  ST_MAX_BALANCE_GAMES = 1000000
};

typedef struct {
  GArray *tweaks; /* of StTweak, for st_edit_tweak() */
  char *text;
  int size;
  StPlaytest *playtest; /* of the changed scenario, on seeds that played no part in choosing it */
} StProposal;

typedef struct {
  StPlaytest *before;
  gboolean even;        /* those games show it to be, by the test of evenness.h */
  GPtrArray *proposals; /* that passed the same test, the smallest first; none if it is even */
  StProposal *nearest;  /* if none was found, what came closest; or NULL */
  guint games, n_tried;
} StBalance;

/* The settings' games are the fewest that measure the scenario, and set the effort: the search
 * plays up to about 40 times as many. However few they are, a proposal gets the games that its test
 * needs. */
StBalance *st_balance_find(StSubject subject, const StPlaytestSettings *settings,
                           StProgress *progress, GError **error);
void st_balance_free(StBalance *balance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StBalance, st_balance_free)
