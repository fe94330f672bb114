/* The Play section of a game's page. */
#pragma once

#include "app/game/replay-page.h"

#define ST_TYPE_RECORD_PANEL (st_record_panel_get_type())
G_DECLARE_FINAL_TYPE(StRecordPanel, st_record_panel, ST, RECORD_PANEL, GtkBox)

/* Adds the section and the "record" actions. A game that is still being recorded opens on it. */
void st_record_panel_add_to(StReplayPage *page);
