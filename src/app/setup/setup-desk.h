/* Where one side sets up: its forces, the map, the measuring tools and its briefing. It knows
 * nothing but that side's view. It emits "done" once the player says so and all has a place. */
#pragma once

#include "app/canvas/canvas.h"
#include "session/session.h"

#include <adwaita.h>

#define ST_TYPE_SETUP_DESK (st_setup_desk_get_type())
G_DECLARE_FINAL_TYPE(StSetupDesk, st_setup_desk, ST, SETUP_DESK, AdwBin)

/* Takes `view`. `done` is the label of the button with which he ends, or NULL for none. */
StSetupDesk *st_setup_desk_new(StDocument *view, const char *done);

StSession *st_setup_desk_get_session(StSetupDesk *self);
StCanvas *st_setup_desk_get_canvas(StSetupDesk *self);
