/* Running a procedure as part of working an order out. */
#pragma once

#include "rules/setting.h"

/* The routine of that role, or a refusal because the rules have switched it off. */
gboolean st_case_need_routine(const StCase *c, StRoutineRole role, GError **error);
/* Its requirements, with a hidden target as the ordering side knows it. */
gboolean st_case_need_requirements(const StCase *c, const StRoutine *routine, GError **error);

/* What came of one run. */
typedef struct {
  const StRoutine *routine;
  StSetting setting;
  double *values;       /* for each effect */
  int firepower, shift; /* on the HE effect table, or ST_UNSET */
} StOutcome;

/* Rolls into `holder`, the step or an attack in it. If the case's source of dice can weigh whole
 * outcomes it is asked for one instead, unless the faces are `needed`. */
StOutcome st_case_play(StCase *c, const StRoutine *routine, StSetting setting, StStep *holder,
                       gboolean faces_needed);
/* What those faces would have done in another setting. */
StOutcome st_case_replay(const StRoutine *routine, StSetting setting, StInts faces);
void st_outcome_clear(StOutcome *outcome);

static inline gboolean
st_outcome_touches(const StOutcome *outcome, StWho who)
{
  return st_setting_touches(&outcome->setting, outcome->routine, outcome->values, who);
}

/* Adds its changes to the target, or else all its other effects: on the unit and on markers. A
 * hidden target that it changes is for the caller to reveal. */
void st_case_apply(StCase *c, const StOutcome *outcome, StWho who);
/* Plays it once and applies all. */
void st_case_run(StCase *c, const StRoutine *routine, const StCounter *unit,
                 const StCounter *target);

/* Keeps the dice of the rules' own procedures from every side. */
void st_step_conceal_rolls(StStep *holder);

/* The routine that works such a step out, or NULL. */
const StRoutine *st_step_routine(const StRuleset *rules, const StStep *step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StOutcome, st_outcome_clear)
