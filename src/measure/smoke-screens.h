/* The markers of a set-up that block sight, such as smoke, as obstacles beside the ground's. */
#pragma once

#include "rules/sight.h"

typedef struct StSmokeScreens StSmokeScreens;

/* Borrows all three; the rules must have no errors. NULL, which the others take too, if no marker
 * blocks sight. */
StSmokeScreens *st_smoke_screens_new(const StScenario *scenario, const StRuleset *rules,
                                     const StGround *ground);
void st_smoke_screens_free(StSmokeScreens *screens);

gboolean st_smoke_screens_hide(const StSmokeScreens *screens, StPoint from, StPoint to);
/* The nearer of the ground's obstacle on that line and a screen. A screen's feature has its type
 * for a terrain and no shape, and lasts as long as `screens`. */
StObstacle st_smoke_screens_obstacle(const StSmokeScreens *screens, StPoint from, StPoint to,
                                     StObstacle of_ground);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSmokeScreens, st_smoke_screens_free)
