/* Mistakes in a ruleset's procedures, and in what they name. */
#pragma once

#include "model/ruleset.h"

void st_check_procedures(const StRuleset *rules, StProblems *problems);
