/* Random selection within a stack. */
#pragma once

#include "rules/resolver.h"

/* The units, hidden or not, and the fakes of the target's side that stand with it. Borrowed. */
GPtrArray *st_stack_dup(const StCase *c, const StCounter *target);

/* Those of `among` that tie for the highest die; one alone needs no roll. The dice are added to
 * `step` unless that is NULL. Free the items. */
StIds st_select_highest(StIds among, StDice *dice, StStep *step);

/* Those of the stack that fire falls on. In a concealed stack weapons and fakes have dice too, and
 * the step gains the reveals. It may be nobody. */
GPtrArray *st_case_dup_selected(StCase *c, GPtrArray *stack);
