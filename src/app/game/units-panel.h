/* The section with every counter's state at the cursor, or the selected counter's history. */
#pragma once

#include "session/game-session.h"

#include <adwaita.h>

#define ST_TYPE_UNITS_PANEL (st_units_panel_get_type())
G_DECLARE_FINAL_TYPE(StUnitsPanel, st_units_panel, ST, UNITS_PANEL, AdwBin)

GtkWidget *st_units_panel_new(StGameSession *session);
