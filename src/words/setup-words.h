/* What a scenario leaves to a side's player, and how its reinforcements come on, in his words. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

/* For a counter or marker that has no place: "Sets up in The farm", "Arrives on turn 3, north
 * edge", "Off the table". */
char *st_piece_dup_whereabouts(const StPiece *piece);
/* Where a reinforcement comes on: "north edge", "at C4", "in The farm". NULL for any edge. */
char *st_unit_dup_entry(const StUnit *unit);
/* "Able", "HIP 2", "Fake 3": fakes are counted in the order of the file. */
char *st_piece_dup_setup_name(const StPiece *piece);
/* Of all that its player has still to place, or NULL. */
char *st_side_dup_unplaced_names(const StSide *side);

/* Plain paragraphs that tell a player what he has to do before the game. Empty if nothing. */
GStrv st_side_dup_setup_paragraphs(const StSide *side, const StRuleset *rules);
