/* Chooses the rules of a new game: the scenario's own, any that ship, or those of a file. It emits
 * "changed". */
#pragma once

#include "model/ruleset.h"

#include <gtk/gtk.h>

#define ST_TYPE_RULES_CHOICE (st_rules_choice_get_type())
G_DECLARE_FINAL_TYPE(StRulesChoice, st_rules_choice, ST, RULES_CHOICE, GtkBox)

/* Lists the rules, and chooses the scenario's own. */
void st_rules_choice_fill(StRulesChoice *self, StRuleset *own);
/* Borrowed. */
StRuleset *st_rules_choice_get_rules(StRulesChoice *self);
