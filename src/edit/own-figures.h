/* The figures in which a unit differs from its type, as a designer types them. */
#pragma once

#include "edit/history.h"
#include "model/unit-type.h"

/* `field` is one of st_stats_element's. Empty text, or the type's own figure, takes the unit's
 * away. On FALSE nothing has changed, and the error says what to type. */
gboolean st_edit_set_own_figure(StHistory *history, StUnit *unit, const StField *field,
                                const char *text, const StRuleset *rules, GError **error);
