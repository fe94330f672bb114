/* Games that people played, summed up as a playtest is. Memory does not grow with their number. */
#pragma once

#include "playtest/comparison.h"

typedef struct {
  StPlaytest *people;       /* a notable game's seed is its place in `paths` */
  StComparison *comparison; /* the computer's games against those, or NULL */
  GPtrArray *paths;         /* of the games that count */
  GPtrArray *unfinished;    /* and of those that have not ended, which are left out */
  gboolean mixed;           /* their scenarios have different titles */

  /*< private >*/
  struct StTally *tally;
  StScenario *scenario;
  StRuleset *rules;
} StSummary;

StSummary *st_summary_new(void);
void st_summary_free(StSummary *summary);

/* The game is the umpire's, and free of validation errors. FALSE if its sides are not the others'.
 */
gboolean st_summary_add(StSummary *summary, const StDocument *game, GError **error);
/* Gives `people`. Unless the settings ask for no games, the computer then plays the first game's
 * scenario, if that is everybody's and it knows the rules. FALSE too if no game has ended. */
gboolean st_summary_finish(StSummary *summary, const StPlaytestSettings *settings,
                           StProgress *progress, GError **error);

/* What was left out, and why the computer has not played. May be empty. */
char *st_summary_dup_remarks(const StSummary *summary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSummary, st_summary_free)
