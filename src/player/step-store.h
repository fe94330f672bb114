/* Keeps the steps of a game in play. Where nobody will read the game, it keeps only those that a
 * battle still borrows, so that the memory of the others is used again while it is in the cache. */
#pragma once

#include "model/game.h"

typedef struct {
  StNode *parent; /* gets the steps that are kept */
  gboolean keeps_all;

  /*< private >*/
  StStep *last, *last_move;
} StStepStore;

/* Takes a step that every battle is about to record. It lasts at least until the next. */
void st_step_store_add(StStepStore *store, StStep *step);
void st_step_store_clear(StStepStore *store);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StStepStore, st_step_store_clear)
