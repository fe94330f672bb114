/* Carries a correction through the steps after it: each keeps its order and its dice, and gets the
 * result that those now give. It is made from the true game, so it is for the umpire only. */
#pragma once

#include "model/document.h"

typedef enum {
  ST_REWORK_CHANGED, /* it has another result */
  ST_REWORK_RETOLD,  /* only its working is different */
  ST_REWORK_DROPPED, /* its unit or its target has been eliminated */
  ST_REWORK_UNFIT,   /* it stays as it was played, and the referee objects */
} StReworkKind;

typedef struct {
  StReworkKind kind;
  guint number;
  StStep *step;    /* in its place, if it is changed or retold */
  char *was, *now; /* its story; the new one, or else why there is none */
} StRework;

/* Of StRework, by number: what would happen to the steps after `corrected`. Rulings stay. The game
 * has no validation errors, and is not changed. */
GArray *st_game_dup_rework(const StDocument *document, guint corrected);
