/* How long play took, from the times that live steps carry. Each gives NAN where they lack. */
#pragma once

#include "review/game-index.h"

/* From the turn step at or before `step` to the next turn step, or else to the last step. */
double st_side_turn_seconds(const StGameIndex *index, guint step);
/* The same for both sides' parts of that turn. */
double st_whole_turn_seconds(const StGameIndex *index, guint step);
/* Since the step before. */
double st_step_wait_seconds(const StGameIndex *index, guint step);

/* "4 min 10 s" */
char *st_duration_dup_text(double seconds);
