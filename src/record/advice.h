/* The order that the expert suggests to a person, and why. It comes from his side's view alone. */
#pragma once

#include "player/seat.h"

/* It owns every member, and needs nothing of the game that it is about. */
typedef struct {
  char *reasons; /* sentences about the position; may be empty */
  char *trials;  /* and about the games that it tried */

  /*< private >*/
  StStep *order;
  StId true_target;
} StAdvice;

/* The seat is an expert's, and has been shown the game so far. */
StAdvice *st_advice_new(StSeat *seat, const StDue *due);
void st_advice_free(StAdvice *advice);

/* In the ids of the side's view, or the umpire's. NULL if it advises passing the chance up. */
StStep *st_advice_dup_order(const StAdvice *advice, gboolean for_umpire);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StAdvice, st_advice_free)
