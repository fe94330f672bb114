/* The game played forward in one side's imagination, as often as it likes. It is handed only that
 * side's view, and makes one guess at the rest: what the flags hide, and the enemy's secret rolls.
 */
#pragma once

#include "player/situation.h"

typedef struct StRehearsal StRehearsal;

/* From the chance that is `due` in the situation's battle, which is an StKnownBattle's. NULL if
 * that chance would not arise under this guess. It borrows the situation, and `work`, to which it
 * adds its effort: the number of counters for each choice that it imagines. */
StRehearsal *st_rehearsal_new(const StSituation *situation, const StDue *due, guint64 seed,
                              gint64 *work);
void st_rehearsal_free(StRehearsal *rehearsal);

typedef struct {
  const StStep *order; /* NULL passes the chance up */
  const StBattlePlan *plan;
  int turns;    /* after which the position is judged as it stands; 0 plays to the end */
  guint64 luck; /* games with the same have much the same dice, and so differ by their orders */
} StTrial;

typedef struct {
  double value; /* about -1 to 1, with most of the luck of the attacks taken out */
  gboolean won;
} StEnding;

/* The side gives the order and goes on by the plan, against bold enemies. */
StEnding st_rehearsal_play(StRehearsal *rehearsal, const StTrial *trial);
