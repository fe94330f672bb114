/* A cursor over a game's steps. Step 0 is the set-up, and a scenario is a game with no other.
 * It keeps a position every so often, so a jump applies only a few steps. */
#pragma once

#include "model/document.h"
#include "model/position.h"

typedef struct {
  const StDocument *document;
  guint step, n_steps;
  StPosition *before; /* the position that the current step was made in */
  StPosition *after;

  /*< private >*/
  GPtrArray *steps, *checkpoints;
  guint spacing;
} StReplay;

/* Both are included. */
typedef struct {
  guint first, last;
} StStepRange;

/* Borrows the document, whose steps must not change meanwhile. It starts at step 0. */
StReplay *st_replay_new(const StDocument *document);
void st_replay_free(StReplay *replay);

/* Tells it of a step that has been added at the end of its game. */
void st_replay_extend(StReplay *replay, const StStep *step);

/* A number past the end goes to the end. */
void st_replay_seek(StReplay *replay, guint step);

/* NULL for 0 and past the end. */
const StStep *st_replay_step(const StReplay *replay, guint number);
/* The notes on a step: the first, then the one after `previous`, then NULL. */
const StNote *st_replay_next_note(const StReplay *replay, guint number, const StNote *previous);
/* The nearest turn step after or before the cursor, or else the last step or the set-up. */
guint st_replay_find_turn(const StReplay *replay, gboolean forward);
/* All the steps of the turn that has that step, whichever side makes them. The set-up, with any
 * steps before the first turn, counts as a turn. */
StStepRange st_replay_turn_range(const StReplay *replay, guint number);

/* The counter whose place a move starts from, or NULL. */
const StCounter *st_step_origin(const StPosition *before, const StStep *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StReplay, st_replay_free)
