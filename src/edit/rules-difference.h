/* The inverse of `extends`: from whole rules to the small file that gives them. */
#pragma once

#include "model/ruleset.h"

/* Changes `own` so that, laid over `base`, it gives the whole rules `wanted`. `base` may be NULL.
 * Its comments, its order and whatever it already states rightly are left as they are. */
void st_rules_restate(StRules *own, const StRuleset *base, const StRules *wanted);
