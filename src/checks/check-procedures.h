/* Mistakes in a ruleset's procedures, and in what they name. */
#pragma once

#include "model/ruleset.h"

void st_check_procedures(const StRuleset *rules, StProblems *problems);
/* Of a type, or of a unit's own figures. */
void st_check_traits(const StRules *tree, const StType *type, StSeverity severity,
                     StProblems *problems);
