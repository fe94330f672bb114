/* One side at a time: its tray of units, HIP counters and fakes, and its order of battle. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

#define ST_TYPE_FORCES_PANEL (st_forces_panel_get_type())
G_DECLARE_FINAL_TYPE(StForcesPanel, st_forces_panel, ST, FORCES_PANEL, GtkBox)

/* Once. It holds a reference. */
void st_forces_panel_set_session(StForcesPanel *self, StSession *session);
