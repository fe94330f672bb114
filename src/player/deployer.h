/* The computer sets up. It is handed only a side's own view, and its choices are taken like any
 * player's. It keeps the places that are already chosen. */
#pragma once

#include "model/document.h"
#include "rules/ground.h"

/* What is worth remembering of the zones from game to game. Threads may share it. */
typedef struct StDeployer StDeployer;

/* For the sides that have still to set up. Borrows the rules and the ground. The scenario may be a
 * side's copy, and must be free of validation errors. */
StDeployer *st_deployer_new(const StScenario *scenario, const StRuleset *rules,
                            const StGround *ground);
void st_deployer_free(StDeployer *deployer);

/* Sets up `side`, or for NULL each side in its turn, in `scenario`: a copy of the deployer's, which
 * needs no terrain. The nodes of those sides are replaced. The same seed gives the same places. */
gboolean st_deployer_set_up(const StDeployer *deployer, StScenario *scenario, StId side,
                            guint64 seed, GError **error);

/* All of the above, once. */
gboolean st_computer_set_up(StDocument *document, StId side, guint64 seed, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDeployer, st_deployer_free)
