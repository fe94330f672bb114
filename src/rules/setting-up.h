/* The rules of setting up: what is taken from a player, and what is refused. Whoever sets up, a
 * person or the computer, does so in his side's view, and all his choices pass through here. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"
#include "rules/ground.h"

/* Gives `side`, which is the umpire's, the places, concealment and support of `chosen`, which is
 * the same side in a player's copy and is not trusted. Whatever else differs is left out.
 *
 * Returns the side that has taken its place in the scenario. NULL, with the scenario as it was,
 * after adding errors at the nodes of `chosen`. What has no place yet is no error. */
StSide *st_side_take_setup(StSide *side, const StSide *chosen, const StRuleset *rules,
                           StProblems *problems);

/* A warning for a counter that its player has put on ground that it could not enter, or NULL. That
 * is allowed, since a zone may have no other. `*ground` is made if it is needed and NULL. */
char *st_piece_dup_ground_warning(const StPiece *piece, const StRuleset *rules, StGround **ground);
