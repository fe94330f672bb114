/* What position.c applies through position-effects.c. Past a limit, these do nothing. */
#pragma once

#include "base/limits.h"
#include "model/position.h"

/* It is known not to be in play yet. */
void st_position_add_marker(StPosition *position, const StMarker *marker, const StSide *side);
/* One that is in play already keeps its side. */
void st_position_place_marker(StPosition *position, const StMarker *marker, const StSide *side);
void st_position_remove_marker(StPosition *position, StId id);
void st_position_set_score(StPosition *position, const StScore *score);

/* position-stance.c */
/* Of the counters from that index on, those that are defined as `aboard` another. */
void st_position_seat_passengers(StPosition *position, guint first);
/* It ends on foot, on the ground, and facing along the last leg. */
void st_counter_follow_path(StCounter *counter, StPath path);
/* A step that mounts, dismounts, turns or climbs. What is still concealed does not mount or
 * dismount. */
void st_position_apply_stance(StPosition *position, const StStep *step);
/* Passengers get out of a wreck, and leave the table with their carrier. */
void st_position_settle_passengers(StPosition *position);
