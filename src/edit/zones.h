/* What a designer leaves to a player, and where he has reinforcements come on. Each goes between
 * st_history_begin() and st_history_end(). A zone gets an id and a name when something first names
 * it. */
#pragma once

#include "edit/changes.h"
#include "model/ruleset.h"

/* Takes a counter or marker off the table, for its player to place in `zone`. A hidden unit takes
 * its hip along, and a platoon stands for its units. Passengers and what stays off the table are
 * left alone. With a NULL zone the designer has it back, at `usual` if it has no place. */
void st_edit_leave_to_player(StHistory *history, gpointer node, StZone *zone, StPoint usual,
                             const StRuleset *rules);
/* The same for all of the side's that stand in the zone, and its units that are off the table for
 * no reason. Returns how many that is. */
guint st_edit_leave_zone_to_player(StHistory *history, StZone *zone, const StRuleset *rules);

/* Where a reinforcement enters, or those of a platoon: one of the three, or any edge. */
typedef struct {
  int edge;    /* StEdge or ST_UNSET */
  StPath path; /* borrowed */
  StZone *zone;
} StEntryPlace;

void st_edit_set_entry(StHistory *history, gpointer node, StEntryPlace place);
/* Likewise. ST_UNSET for no roll. */
void st_edit_set_arrival_roll(StHistory *history, gpointer node, int roll);

/* Sets an attribute of the side's supply, which is there only while it has one. */
void st_edit_set_supply(StHistory *history, StSide *side, const char *attribute, int value);

/* For st_edit_delete(): what was left to a player there is put down in its middle. */
void st_edit_forget_zone(StHistory *history, const StZone *zone);
