/* Validation errors, which a schema cannot see: counts, bounds and references. They fail `validate`
 * and block play, but a file that has them still opens. */
#pragma once

#include "model/document.h"

/* Checks its rules, its scenario and its steps, as far as it has them. */
void st_check_document(const StDocument *document, StProblems *problems);

void st_check_rules(const StRuleset *rules, StProblems *problems);
/* `copy` allows the flags of a side's copy. Without rules, what depends on them is not checked. */
void st_check_scenario(const StScenario *scenario, const StRuleset *rules, gboolean copy,
                       StProblems *problems);
void st_check_game(const StDocument *document, StProblems *problems);

/* "Did you mean …?" if a node of that element below `scope` has a similar id, or else `advice`.
 * A NULL element stands for any counter. `scope` may be NULL. */
char *st_check_dup_id_hint(StId typed, gconstpointer scope, const StElement *element,
                           const char *advice);

/* A unit that a step adds to that side. */
void st_check_added_unit(const StDocument *document, const StSide *side, const StUnit *unit,
                         StProblems *problems);

typedef struct {
  char text[256];
} StCalled;

StCalled st_check_called(gconstpointer node);
/* What the window calls it, such as "HIP 2", to the end of the statement. */
#define ST_CALLED(node) (st_check_called(node).text)
