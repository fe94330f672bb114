/* The lab's form without a window. Each function is one step of the editor's history. */
#pragma once

#include "lab/rule-parts.h"

StRuleEditor *workbench_new(void);
const StRuleset *workbench_rules(const StRuleEditor *editor);
/* Fails the test if that leaves the rules with an error. */
void workbench_commit(StRuleEditor *editor, const StPartEdit *edit);
/* By the name of its file, without the ending. Gives the id of what the lab would open. */
StId workbench_add_idea(StRuleEditor *editor, const char *name);

/* Fails unless `show` has that outcome with that chance, such as "5/18". `given` is as
 * "cover=2 range=30cm". */
void workbench_assert_odds(const StRuleEditor *editor, const char *procedure, const char *given,
                           const char *show, const char *outcome, const char *chance);
