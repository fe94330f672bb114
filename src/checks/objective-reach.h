/* Which objectives no unit can get to. It errs one way only: what it finds is certainly out of
 * reach, but it may overlook a thin barrier or ground that is merely slow. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

typedef enum {
  ST_REACH_TOO_FAR, /* even in a straight line over the best ground, in the scenario's turns */
  ST_REACH_CUT_OFF, /* by impassable terrain */
  ST_REACH_POSSIBLE
} StObjectiveReach;

/* An StObjectiveReach for each objective, in the file's order. With no unit to ask about, all are
 * possible. The scenario and the rules must be free of validation errors. */
GArray *st_objectives_dup_reach(const StScenario *scenario, const StRuleset *rules);
