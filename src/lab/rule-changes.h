/* What changed between two drafts of the rules, figure by figure and line by line, in words fit to
 * post. Both rulesets must be free of validation errors. */
#pragma once

#include "model/ruleset.h"

typedef struct {
  char *part; /* "Unit Types", or a procedure's name; changes to one part stand together */
  char *text;
} StRuleChange;

/* Of StRuleChange. It leaves out figures that neither draft uses, and is empty if no other differs.
 */
GArray *st_rules_dup_changes(const StRuleset *before, const StRuleset *after);

/* The same as plain text that reads as Markdown too, with what the changes do to the odds. */
char *st_rules_dup_change_notes(const StRuleset *before, const StRuleset *after);
