/* How a game stands that has not been played to its end. The weights come from a regression of the
 * final margin on the position, over games between tacticians. */
#pragma once

#include "player/situation.h"

/* The lead that side number `own` may expect at the end, in the tactician's points. `players` read
 * one battle, a side each. */
double st_outlook(StSituation *players, guint n_players, guint own);

/* What the harm that a step does is worth to the side, on the same scale. The battle has not
 * recorded the step. */
double st_outlook_of_harm(const StSituation *situation, const StStep *step);
