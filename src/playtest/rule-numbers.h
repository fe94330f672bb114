/* The numbers of a ruleset by name, so that any of them can be varied.
 *
 * A name is the way to an attribute in the rules file: `suppression/pin-factor`. An element that
 * occurs many times is followed by its id or roll (`unit-type/rifle/firepower`), or if it has none
 * by its place from 1 (`spotting/band/2/roll`), and so is an item of a list
 * (`effect-table/row/7/cells/5`). Names joined by `+` are set together. A unit type also has a
 * `revised-melee-power`: see st_melee_power_revise(). */
#pragma once

#include "model/ruleset.h"

/* The code is 0. */
#define ST_RULE_NUMBER_ERROR (g_quark_from_static_string("st-rule-number-error"))

typedef struct {
  char *name;
  char *value;          /* as a file spells it; empty if it is left out */
  const StNode *node;   /* in the tree that it was found in */
  const StField *field; /* its `doc` says what the number does */
  int item;             /* in a list, from 0; otherwise -1 */
} StRuleNumber;

/* An array of StRuleNumber that frees them, in the file's order. It borrows the rules. */
GArray *st_rule_numbers_dup(const StRuleset *rules);

/* For scenario-numbers.h: an empty array, and one more in it, whose name is `way` and its field's.
 */
GArray *st_numbers_new(void);
void st_numbers_add(GArray *numbers, const char *way, StRuleNumber number);
/* Sets each number that `name` names, in its tree. */
gboolean st_numbers_set(GArray *numbers, const char *name, const char *value, gboolean of_rules,
                        GError **error);

/* The rules with that number changed. NULL if there is no such number, or if the value is not one
 * that it can take, or makes nonsense of the rules. */
StRuleset *st_ruleset_dup_varied(const StRuleset *rules, const char *name, const char *value,
                                 GError **error);
