/* Looks for the smallest changes that even a scenario out. See playtest.h for the terms. */
#pragma once

#include "playtest/playtest.h"
#include "playtest/tweaks.h"

/* The most that the sides' shares of wins may differ by. */
#define ST_EVEN_GAP 0.05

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
  GPtrArray *proposals; /* the smallest first; none if it is even already */
  StProposal *nearest;  /* if none was found, what came closest; or NULL */
  guint games, n_tried;
} StBalance;

/* The settings' games are those that measure the scenario, and that confirm a proposal. The whole
 * search plays at most about twenty times as many. */
StBalance *st_balance_find(StSubject subject, const StPlaytestSettings *settings,
                           StProgress *progress, GError **error);
void st_balance_free(StBalance *balance);

gboolean st_playtest_is_even(const StPlaytest *playtest);
/* What it found, in a sentence or two. */
char *st_balance_dup_verdict(const StBalance *balance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StBalance, st_balance_free)
