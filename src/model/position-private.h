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
