/* Sums games up, one after another, in memory that does not grow. */
#pragma once

#include "playtest/outcome.h"
#include "playtest/playtest.h"

typedef struct StTally StTally;

StTally *st_tally_new(StSubject subject, const StPlaytestSettings *settings);
void st_tally_add(StTally *tally, guint64 seed, const StOutcome *outcome);
/* Only its counts of games, wins and draws are up to date. */
const StPlaytest *st_tally_so_far(const StTally *tally);
/* Frees the tally, and gives the results of the games so far. */
StPlaytest *st_tally_finish(StTally *tally);
