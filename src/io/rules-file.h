/* Finds a ruleset by name or path and follows its `extends`. */
#pragma once

#include "model/ruleset.h"

/* In the order that menus show them. NULL ends them. ST_NO_RULESET is not among them. */
extern const char *const st_shipped_rulesets[];

/* Borrowed, and good for the life of the program. NULL for an unknown name. */
StRuleset *st_shipped_ruleset(const char *name);

/* `reference` is a shipped name, or a path relative to the file that `referrer` was read from. With
 * no referrer it is relative to the current folder. NULL after adding an error. Which files may be
 * named is up to io/trust.h. */
StRuleset *st_rules_load(const char *reference, gconstpointer referrer, StProblems *problems);

/* The same for rules that are read already. */
StRuleset *st_rules_flatten(const StRules *own, StProblems *problems);

/* What rules that state no name are called: “house” for house.rules.xml. */
char *st_rules_dup_name_of_file(const char *path);

/* Whether `path` leads to their file, or to one that it extends. */
gboolean st_rules_were_read_from(const StRuleset *rules, const char *path);
