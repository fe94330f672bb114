/* Counters in a player's words. The text is plain, not markup, and tells all that it is given: hand
 * it a side's view to keep a secret. */
#pragma once

#include "model/position.h"
#include "model/ruleset.h"

/* "Bravo", "HIP 3", "Fake D12", "Flag I8"; a stand-in for NULL. */
char *st_counter_dup_name(const StPosition *position, const StCounter *counter);
/* Its name and what is known of it, on a few lines. */
char *st_counter_dup_summary(const StPosition *position, const StCounter *counter,
                             const StRuleset *rules);
/* "Rifle squad, quality 4, Machine gun" */
char *st_unit_dup_description(const StUnit *unit, const StRuleset *rules);
/* Its own name, or else its type's. */
const char *st_weapon_name(const StWeapon *weapon, const StRuleset *rules);
/* "Range 120 cm, Firepower 4", or NULL if it has the figures of its type. */
char *st_unit_dup_own_figures(const StUnit *unit, const StRuleset *rules);
/* "120 points", or NULL for ST_UNSET. */
char *st_cost_dup_text(gint64 points);
/* "North-east", or "50°" between the eight points of the compass. */
char *st_facing_dup_text(int degrees);
const char *st_status_name(StStatus status);
/* "pinned 6" */
char *st_status_dup_text(StStatus status, int suppression);
/* What is under a hip, or what a flag has shown: "Rifle squad, Tank". */
char *st_counter_dup_type_names(const StPosition *position, const StCounter *counter,
                                const StRuleset *rules);
/* Under the players' own rules, the default quality would be a figure that they never gave. */
gboolean st_unit_shows_quality(const StUnit *unit, const StRuleset *rules);
