/* The measures of one game, taken as it is played. */
#pragma once

#include "playtest/deeds.h"
#include "playtest/measures.h"

typedef struct {
  StPoint at;
  guint side;
} StLossPlace;

typedef struct {
  guint n_sides;
  double *values;    /* by st_measure_slot(); whole once the end step has been seen */
  GArray *falls;     /* of StLossPlace */
  GArray *deeds;     /* of StDeed */
  int winner;        /* a side's index, or -1 in a draw */
  int margin;        /* the highest score less the next, or its negative if the winner has less */
  gboolean outright; /* a goal won it */

  /*< private >*/
  struct StSideClock *clocks;
  gboolean is_mustered;
  int last_to_act;
} StOutcome;

StOutcome *st_outcome_new(guint n_sides);
void st_outcome_free(StOutcome *outcome);
/* Makes it ready for a game. */
void st_outcome_reset(StOutcome *outcome);

/* An StStepObserver, whose data is the outcome. It takes steps as people record them too. */
void st_outcome_watch(const StBattle *battle, const StStep *step, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StOutcome, st_outcome_free)
