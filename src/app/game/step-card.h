/* The step at the cursor, opened: its story, finding, notes, working and photos. */
#pragma once

#include "session/game-session.h"

#include <adwaita.h>

#define ST_TYPE_STEP_CARD (st_step_card_get_type())
G_DECLARE_FINAL_TYPE(StStepCard, st_step_card, ST, STEP_CARD, AdwBin)

void st_step_card_attach(StStepCard *self, StGameSession *session);
