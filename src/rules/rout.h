/* A routed unit runs from an enemy who sees it. The run is an ordinary move step that costs
 * nothing. Any flag counts as an enemy, so that running tells nothing about it. */
#pragma once

#include "rules/resolver.h"

/* A run that ends in the open covers at least this share of a move. */
#define ST_LEAST_RUN 0.5

/* The nearest enemy that it has yet to run from in this turn, or NULL. */
const StCounter *st_rout_pursuer(const StBattle *battle, const StCounter *unit);
gboolean st_is_run(const StBattle *battle, const StStep *step);
/* Whether it has a pursuer, and somewhere to go. */
gboolean st_must_run(const StBattle *battle, const StCounter *unit);
/* The order for a good run, towards cover or a leader. NULL if it need not run. */
StStep *st_rout_dup_run(const StBattle *battle, const StCounter *unit);

/* What a rout asks of any order, beyond the order's own rule. */
gboolean st_rout_allows(const StCase *c, GError **error);
/* After the move's own book-keeping. */
void st_rout_record_run(StBattle *battle, const StStep *move);
