/* What one counter did and what befell it. */
#pragma once

#include "model/replay.h"

/* The totals run from the set-up through this step. */
typedef struct {
  guint step;
  double metres;
  guint attacks;      /* shots, fire missions and melees that it began */
  guint attacked;     /* times that it, or the counter over it, was the target */
  guint eliminations; /* of enemy units, in its own attacks and when defending in melee */
} StHistoryEntry;

/* Whether the step names the counter, the hip over it or a unit under it. */
gboolean st_step_involves(const StStep *step, const StPosition *before, StId counter);

/* Of StHistoryEntry, one for each step that involves the counter. The replay is not moved. */
GArray *st_unit_history_new(const StReplay *replay, StId counter);
/* The last entry up to that step, or one of zeros. */
StHistoryEntry st_unit_history_at(const GArray *history, guint step);
