/* The flags that `play` and `playtest` share. */
#pragma once

#include "cli/input.h"
#include "player/temper.h"

#define ST_TEMPER_FLAG                                                                             \
  {                                                                                                \
    "temper", "T", N_("bold (the default), careful or random; or by side: us=bold,de=careful"),    \
        FALSE                                                                                      \
  }
#define ST_OTHER_RULES_FLAG                                                                        \
  {                                                                                                \
    "rules", "R", N_("A ruleset or rules file, in place of the scenario’s"), FALSE                 \
  }

typedef struct {
  StInput input;
  StRuleset *rules; /* those of --rules, or else the scenario's */
  guint64 seed;
  StTempers tempers;
} StPlayers;

/* Reads --seed. On FALSE it has said what is wrong. */
gboolean st_call_seed(const StCall *call, guint64 *seed);

/* Unless it returns ST_EXIT_FINE, it has said what is wrong. Clear them either way. */
StExit st_players_open(StPlayers *players, const StCall *call);
void st_players_clear(StPlayers *players);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StPlayers, st_players_clear)
