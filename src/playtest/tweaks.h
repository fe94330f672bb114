/* Small changes to a scenario, of the kind that a designer makes to balance it. */
#pragma once

#include "edit/history.h"
#include "model/scenario.h"

typedef enum {
  ST_TWEAK_ADD, /* copies of a unit */
  ST_TWEAK_QUALITY,
  ST_TWEAK_PLATOON, /* the quality of all in it */
  ST_TWEAK_ARRIVAL,
  ST_TWEAK_GOAL_VALUE,
  ST_TWEAK_GOAL_COUNT,
  ST_TWEAK_GOAL_PERCENT,
  ST_TWEAK_GOAL_TURN,
  ST_TWEAK_OBJECTIVE, /* its value */
  ST_TWEAK_TURNS,
  ST_TWEAK_REMOVE,
  ST_N_TWEAKS
} StTweakKind;

/* It names its target, so it applies to any copy of the scenario. */
typedef struct {
  StTweakKind kind;
  StId side;   /* NULL for what is no side's */
  StId target; /* a unit, platoon or objective */
  int goal;    /* see st_goal_number() */
  int by;
  int most_times; /* that it can be made over */
  int size;       /* 1 for a grade of one unit's quality */
  /* A first guess at what it does to the log odds of the weaker side. 0 if it may go either way. */
  double guess;
} StTweak;

/* Of StTweak, by kind: a few dozen that may help `weaker` against `stronger`. */
GArray *st_tweaks_dup_choice(const StSide *weaker, const StSide *stronger, const StRuleset *rules);
/* Whether one would undo the other. */
gboolean st_tweaks_clash(const StTweak *first, const StTweak *second);

/* Makes some tweaks, by kind, between st_history_begin() and st_history_end(). */
void st_edit_tweak(StHistory *history, StScenario *scenario, const GArray *tweaks,
                   const StRuleset *rules);
StScenario *st_scenario_dup_tweaked(const StScenario *scenario, const GArray *tweaks,
                                    const StRuleset *rules);
/* What they would do to `scenario`, a sentence for each. */
char *st_tweaks_dup_text(const GArray *tweaks, const StScenario *scenario, const StRuleset *rules);
