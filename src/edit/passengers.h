/* Who starts aboard what. Each st_edit function goes between st_history_begin() and
 * st_history_end(). */
#pragma once

#include "edit/history.h"
#include "model/unit-type.h"

/* Whether `carrier`, which may be any node, is a unit with room for one more of that type. */
gboolean st_has_room_for(gconstpointer carrier, const StType *passenger, const StRuleset *rules);
/* The same for a unit of its side that is not aboard it yet, and carries nobody. */
gboolean st_can_embark(const StUnit *unit, gconstpointer carrier, const StRuleset *rules);
/* Returns the node that takes the unit's place. */
StUnit *st_edit_embark(StHistory *history, StUnit *unit, const StUnit *carrier);

/* Leaves those off the table whose carrier is no longer on the side. */
void st_edit_strand_passengers(StHistory *history, const StSide *side);
/* After units were copied: `copies` maps each original's id to its copy. A copy rides in the copy
 * of its carrier, or else in nothing. */
void st_edit_reseat_copies(StHistory *history, GHashTable *copies);
