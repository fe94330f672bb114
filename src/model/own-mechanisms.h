/* Keeps the mechanisms of whole rules in step with a procedure that is added or taken away. An id
 * that names no mechanism changes nothing. */
#pragma once

#include "model/ruleset.h"

void st_rules_adopt_procedure(StRules *whole, StId id);
/* It goes back to the mechanism of `base`, which may be NULL, or else to the usual one. */
void st_rules_give_up_procedure(StRules *whole, StId id, const StRuleset *base);
