/* The numbers of a scenario by name, as rule-numbers.h has those of the rules.
 *
 * What has an id is named by its element and that id, wherever it stands: `unit/us-1/quality`.
 * Anything else follows what holds it: `scenario/turns`, `side/us/goal/2/value`. */
#pragma once

#include "edit/history.h"
#include "model/scenario.h"
#include "playtest/rule-numbers.h"

/* The name of a node's numbers up to their attribute: "unit/us-1/". */
char *st_scenario_node_dup_way(gconstpointer node);
/* The scenario, then all that is in it but its map, rules and comments. Borrowed. */
GPtrArray *st_scenario_dup_parts(const StScenario *scenario);

/* Of StRuleNumber, set or not. It borrows the scenario. */
GArray *st_scenario_numbers_dup(const StScenario *scenario);
/* Whether that name is to be looked for in a scenario, and not in the rules. */
gboolean st_number_is_of_scenario(const char *name);

/* NULL if there is no such number, or it cannot take that value. The copy is not validated. */
StScenario *st_scenario_dup_varied(const StScenario *scenario, const char *name, const char *value,
                                   GError **error);

/* After its length has changed: a goal that fell due in what was the last turn still does. */
void st_edit_follow_last_turn(StHistory *history, StScenario *scenario, int last_turn);
