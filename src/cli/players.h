/* The flags that the commands share in which the computer plays. */
#pragma once

#include "cli/input.h"
#include "playtest/playtest.h"

#define ST_TEMPER_FLAG                                                                             \
  {                                                                                                \
    "temper", "T",                                                                                 \
        N_("bold (the default), careful, expert or random; or by side: us=bold,de=careful"), FALSE \
  }
#define ST_OTHER_RULES_FLAG                                                                        \
  {                                                                                                \
    "rules", "R", N_("A ruleset or rules file, in place of the scenario’s"), FALSE                 \
  }
#define ST_AFRESH_FLAG                                                                             \
  {                                                                                                \
    "afresh", NULL, N_("The computer sets up in the zones, whatever places the file has"), FALSE   \
  }
#define ST_JOBS_FLAG                                                                               \
  {                                                                                                \
    "jobs", "J", N_("Threads; the default is one for each processor"), FALSE                       \
  }
#define ST_CSV_FLAG                                                                                \
  {                                                                                                \
    "csv", NULL, N_("Print the statistics as a CSV table"), FALSE                                  \
  }

typedef struct {
  StInput input;
  StDocument *as_read; /* if --afresh has taken the input's set-up off */
  StRuleset *rules;    /* those of --rules, or else the scenario's */
  guint64 seed;
  StTempers tempers;
} StPlayers;

/* Reads --seed. On FALSE it has said what is wrong. */
gboolean st_call_seed(const StCall *call, guint64 *seed);

/* Reads --games, --jobs and --seed, as far as they are given. On FALSE it has said what is wrong.
 */
gboolean st_call_settings(const StCall *call, int least_games, int most_games,
                          StPlaytestSettings *settings);

/* Unless it returns ST_EXIT_FINE, it has said what is wrong. Clear them either way. */
StExit st_players_open(StPlayers *players, const StCall *call);
void st_players_clear(StPlayers *players);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StPlayers, st_players_clear)
