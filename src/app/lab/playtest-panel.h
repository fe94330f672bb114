/* Sets up computer games under a lab's rules, plays them and shows the results. */
#pragma once

#include "app/lab/lab.h"
#include "app/page/page.h"

#define ST_TYPE_PLAYTEST_PANEL (st_playtest_panel_get_type())
G_DECLARE_FINAL_TYPE(StPlaytestPanel, st_playtest_panel, ST, PLAYTEST_PANEL, AdwBin)

/* It holds a reference to the lab. */
GtkWidget *st_playtest_panel_new(StLab *lab);
/* Chooses the scenario of that page, for as long as the page is open. */
void st_playtest_panel_set_subject(StPlaytestPanel *self, StPage *subject);
