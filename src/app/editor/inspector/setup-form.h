/* The inspector's controls for what is left to a player, and for how reinforcements come on. */
#pragma once

#include "app/editor/inspector/form.h"

/* Who places a counter, a side's marker or a platoon. There is no choice until the side has a zone.
 */
void st_form_add_deploys(StForm *form, gpointer node);
/* Whether a unit or marker is optional, where it could be. */
void st_form_add_support(StForm *form, gpointer node);
/* Of a unit or a platoon, whose first reinforcement is `awaited`: its roll, and where it enters. */
void st_form_add_entry(StForm *form, gpointer node, const StUnit *awaited);
/* For a side that has choices: its supply, and the ways to get it set up. */
void st_form_add_side_setup(StForm *form, StSide *side);
/* Returns the heading. */
const char *st_form_fill_zone(StForm *form, StZone *zone);
