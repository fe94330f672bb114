/* What the edited rules do beside the others: in sentences, and as pairs of charts. They are worked
 * out off the main thread after each change. */
#pragma once

#include "app/lab/lab.h"

#include <adwaita.h>

#define ST_TYPE_ODDS_PANEL (st_odds_panel_get_type())
G_DECLARE_FINAL_TYPE(StOddsPanel, st_odds_panel, ST, ODDS_PANEL, AdwBin)

/* It holds a reference to the lab, and keeps the gravest remarks in `alarms`, a box of the same
 * page that is always on show. */
GtkWidget *st_odds_panel_new(StLab *lab, GtkBox *alarms);
