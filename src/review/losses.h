/* Which units a step eliminated, and how. */
#pragma once

#include "model/position.h"

typedef enum {
  ST_CAUSE_FIRE,
  ST_CAUSE_ARTILLERY,
  ST_CAUSE_OWN_ARTILLERY,
  ST_CAUSE_MELEE,
  ST_CAUSE_SNIPER,
  ST_CAUSE_OTHER, /* any other kind of step */
  ST_N_CAUSES
} StCause;

/* "Own artillery"; translated. */
const char *st_cause_name(StCause cause);

/* `before` is the position that the step was made in. In a side's view, a unit that the step
 * itself shows is found only in a position that has it, so `after` is that one; otherwise it may
 * be `before` again. Adds to `losses`, which has a row for each side. */
void st_step_count_losses(const StStep *step, const StPosition *before, const StPosition *after,
                          guint (*losses)[ST_N_CAUSES]);
