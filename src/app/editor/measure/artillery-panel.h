/* The artillery preview's controls and figures: the spotter, the stages and the friends at risk. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

#define ST_TYPE_ARTILLERY_PANEL (st_artillery_panel_get_type())
G_DECLARE_FINAL_TYPE(StArtilleryPanel, st_artillery_panel, ST, ARTILLERY_PANEL, GtkBox)

/* Shows the session's measurements as they now are. The session must outlive the panel. */
void st_artillery_panel_show(StArtilleryPanel *self, StSession *session);
