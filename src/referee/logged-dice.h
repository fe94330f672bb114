/* The dice of a recorded step, as a source. Where the step lacks a roll, the source makes one up
 * and notes it, so that the rest of the step can still be judged. */
#pragma once

#include "base/dice.h"
#include "model/position.h"

typedef struct {
  StDice dice;
  const StStep *played;
  const StPosition *position;
  guint asked; /* for dice of the step's own */
  const StSelect *next_select;
  guint select_wanted, select_had; /* of the first selection that had the wrong number of dice */
  gboolean select_misnamed;        /* a selection gave its dice to the wrong counters */
  StId subject;                    /* of the latest attack roll */
  guint asked_of_subject;
} StLoggedDice;

/* The recorded roll against a counter, or NULL. Players may name the hip of a unit that is alone
 * under it. */
const StStep *st_logged_attack(const StStep *played, const StPosition *position, StId target);

/* `position` is the one that the step was made in. */
StLoggedDice st_logged_dice(const StStep *played, const StPosition *position);
