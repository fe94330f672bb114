/* The numbers of a ruleset or a scenario that a sweep can vary, in a designer's words. */
#pragma once

#include "model/scenario.h"

typedef struct {
  char *name;   /* as rule-numbers.h has it */
  char *label;  /* "Rifle squad: Firepower" */
  char *values; /* a few round the present one, as sweep.h takes them */
} StSweepChoice;

/* An array of StSweepChoice that frees them. It leaves out the mechanisms that are not in use. */
GArray *st_sweep_choices_dup(const StRuleset *rules);
/* Puts the scenario's numbers before those, and returns how many they are. */
guint st_sweep_choices_add_scenario(GArray *choices, const StScenario *scenario);
