/* Every numbered die that a step records, with who threw it and why. */
#pragma once

#include "model/position.h"
#include "model/ruleset.h"

typedef struct {
  const StSide *side;  /* NULL if that is unknown */
  const char *purpose; /* the step's element name, or "attack", "select" or "error" */
  StId subject;        /* the counter that it was thrown against or for, or NULL */
  int faces, face;
  int total; /* on the second die of an attack's 2D6; otherwise 0 */
} StThrownDie;

/* Replaces what is in `dice`, an array of StThrownDie. `after` is the position after the step. */
void st_step_list_dice(const StStep *step, const StPosition *after, const StRuleset *rules,
                       GArray *dice);
