/* The section with the step at the cursor, the list of steps and the referee's verdict. */
#pragma once

#include "session/game-session.h"

#include <adwaita.h>

#define ST_TYPE_STEPS_PANEL (st_steps_panel_get_type())
G_DECLARE_FINAL_TYPE(StStepsPanel, st_steps_panel, ST, STEPS_PANEL, AdwBin)

GtkWidget *st_steps_panel_new(StGameSession *session);

void st_steps_panel_focus_list(StStepsPanel *self);
void st_steps_panel_focus_search(StStepsPanel *self);
void st_steps_panel_offer_rules(StStepsPanel *self);
