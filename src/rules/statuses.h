/* What the rules' own statuses forbid. */
#pragma once

#include "rules/resolver.h"

/* A status of the unit, or of one under the hip, that forbids the order with that word, or NULL.
 * A word is the name of a step, the id of an action, or "reaction". */
const StDeclaration *st_status_forbidding(const StBattle *battle, const StCounter *counter,
                                          const char *word);
gboolean st_statuses_allow(const StCase *c, GError **error);
