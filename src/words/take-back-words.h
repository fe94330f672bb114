/* Take-backs in a player's words. Hand it a side's view to keep a secret. */
#pragma once

#include "model/game.h"
#include "model/position.h"

/* Adds a sentence or two for each take-back since `step`, which left the game in `position`. A NULL
 * step is the set-up. */
void st_story_add_take_backs(GString *story, const StStep *step, const StPosition *position);
