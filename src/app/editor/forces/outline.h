/* The lines of a side's order of battle, from the top down, without any widget. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

typedef struct {
  const StNode *node;
  int depth;
  char *title, *detail; /* the detail may be NULL */
} StOutlineLine;

/* An array of StOutlineLine that owns its texts and borrows its nodes until the side changes. A
 * line's children follow it, one deeper. */
GArray *st_outline_new(const StSide *side, const StRuleset *rules);
