/* What the referee makes of the whole game, and the choice of rules to judge it under. It shows
 * only in the umpire's view. */
#pragma once

#include "session/game-session.h"

#include <adwaita.h>

#define ST_TYPE_VERDICT_BAR (st_verdict_bar_get_type())
G_DECLARE_FINAL_TYPE(StVerdictBar, st_verdict_bar, ST, VERDICT_BAR, AdwBin)

void st_verdict_bar_attach(StVerdictBar *self, StGameSession *session);
/* Opens its menu of rules. */
void st_verdict_bar_offer_rules(StVerdictBar *self);
