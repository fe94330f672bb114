/* A procedure that is aimed at a stack, and falls on those whom random selection picks. */
#pragma once

#include "rules/procedure-case.h"

/* Where the dice are the same whoever is hit, they are rolled once and first, and a selection
 * follows only if they do something. Otherwise the selection comes first, and each unit that it
 * picks takes a run of its own. Nothing of the stack is revealed unless it is affected. */
void st_case_attack_stack(StCase *c, const StRoutine *routine);
