/* Changes to a side's order of battle. Each st_edit function goes between st_history_begin() and
 * st_history_end(). */
#pragma once

#include "edit/changes.h"
#include "model/ruleset.h"

/* "Rifle squad 2": `stem` with the lowest number that makes it unique on the side. */
char *st_side_dup_free_name(const StSide *side, const char *stem);
/* Its units, hidden or not, in the order of the file. The array borrows them. */
GPtrArray *st_platoon_dup_units(const StGroup *platoon);

/* Adds a copy of `pattern`, a platoon of another scenario, with its units off the table and its
 * names translated and numbered. NULL adds an empty platoon. `player` may be NULL. */
StGroup *st_edit_add_platoon(StHistory *history, StSide *side, const StGroup *pattern, StId player,
                             const StRuleset *rules);
/* The same for one that the user has saved, whose names stay as they are unless they are taken. */
StGroup *st_edit_add_own_platoon(StHistory *history, StSide *side, const StGroup *pattern,
                                 StId player, const StRuleset *rules);
/* A side that lists no player has one all the same, so it gets two. Returns the last. */
StGroup *st_edit_add_player(StHistory *history, StSide *side);

/* Whether `member` can go to `group` on its own side and is not there yet: a unit to a platoon, to
 * a hip, or to the side, which is no platoon; a platoon, hip or fake to a player. */
gboolean st_can_reassign(gconstpointer member, gconstpointer group);
/* For a pair that can. Returns the member, or the node that takes its place. */
gpointer st_edit_reassign(StHistory *history, gpointer member, gpointer group);

/* Like st_edit_transfer_unit(), but a unit that is not and will not be hidden keeps its place in
 * the file. `at` is set unless `hip` is. */
StUnit *st_edit_place_unit(StHistory *history, StUnit *unit, StPiece *hip, StPoint at);
/* Sets the platoon's units down in rows about `at`, `spacing` metres apart and all on the table.
 * Hidden units, passengers and off-table types stay where they are. Returns how many it set down.
 */
guint st_edit_deploy_platoon(StHistory *history, const StGroup *platoon, StPoint at, double spacing,
                             const StRuleset *rules);
/* Takes the platoon's units off the table until `turn`; off-table types are left alone. ST_UNSET
 * only cancels their arrival. */
void st_edit_set_platoon_arrival(StHistory *history, const StGroup *platoon, int turn,
                                 const StRuleset *rules);

/* Numbers the side's hips from 1, north to south and then west to east. */
void st_edit_renumber_hips(StHistory *history, const StSide *side);
/* Deals the numbers from 1 at random. With two hips or more, something always changes. */
void st_edit_shuffle_hips(StHistory *history, const StSide *side, GRand *random);
