/* Markers in play. The rules' marker types say what each does, and one of a type that they lack
 * does nothing. A hidden marker counts for no order of the enemy's until he runs into it. */
#pragma once

#include "rules/movement.h"
#include "rules/resolver.h"

/* NULL if the rules have none for it. */
const StTerrain *st_battle_marker_type(const StBattle *battle, const StMarker *marker);
gboolean st_marker_is_known_to(const StPlacedMarker *placed, const StSide *side);

/* The best of the ground's and of any marker's there, hidden or not. */
int st_battle_cover(const StBattle *battle, StPoint at);
/* The same without those that are hidden from the side. NULL knows them all. */
int st_battle_known_cover(const StBattle *battle, const StSide *side, StPoint at);
/* The most metres of such a marker that a line of sight may cross. */
double st_battle_screen_depth(const StBattle *battle, const StTerrain *type);
/* The first marker in the open that hides the two points from each other, or NULL. */
const StMarker *st_battle_screen(const StBattle *battle, StPoint from, StPoint to, double slack);

/* st_going(), with the markers that the side knows of. */
StGoing st_battle_going(const StBattle *battle, const StSide *side, StPoint start, StPath path,
                        gboolean vehicle);
/* What one marker adds to a straight leg. A first leg may leave it even if it is impassable. */
void st_going_add_marker(StGoing *going, const StMarker *marker, const StTerrain *type,
                         double metres_per_cm, const StPoint leg[2], gboolean vehicle,
                         gboolean first_leg);

/* What guns lay with a smoke mission, or NULL if the rules have no such mission. */
const StTerrain *st_ruleset_smoke(const StRuleset *rules);

/* Whether a move ends at a marker that ends moves, so that it may have been meant to go further. A
 * hidden one counts only if the step reveals it. */
gboolean st_case_move_is_cut_short(const StCase *c);

/* Stages of the resolver: see marker-effects.c. */

/* The order cut short where a marker ends the move, or NULL if none does. */
StStep *st_case_dup_stopped_move(const StCase *c);
/* Adds what the finished step does to markers: it finds them, leaves wrecks, or lifts smoke. */
void st_case_change_markers(StCase *c);
/* Nothing is placed off the table. */
void st_case_place_marker(StCase *c, const StTerrain *type, StPoint at);

gboolean st_step_removes_marker(const StStep *step, StId marker);
