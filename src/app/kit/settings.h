/* What the user has chosen, kept from one start to the next. */
#pragma once

#include "base/scale.h"
#include "print/sheets/pack.h"

#include <gtk/gtk.h>

/* Gives the window its remembered size, keeps track of changes, and adds the "win.units" action. */
void st_settings_attach(GtkApplicationWindow *window);

/* Centimetres or inches, for a new table. See st_distance_unit() for one that is open. */
StLengthUnit st_settings_get_table_unit(void);
/* Calls `changed(widget)` when either changes, for as long as the widget lives. */
void st_settings_watch_table_unit(GCallback changed, gpointer widget);

/* The paper last chosen, or else the locale's. */
StPaper st_settings_get_paper(void);
void st_settings_set_paper(StPaper paper);
/* Those last chosen, or else what a game needs. */
StSheetKinds st_settings_get_sheets(void);
void st_settings_set_sheets(StSheetKinds kinds);
