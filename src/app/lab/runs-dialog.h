/* Lists the kept runs, to show one, compare two or forget some. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_RUNS_DIALOG (st_runs_dialog_get_type())
G_DECLARE_FINAL_TYPE(StRunsDialog, st_runs_dialog, ST, RUNS_DIALOG, AdwWindow)

/* `ids` has one run, or two with the earlier first. */
typedef void (*StRunsChosen)(GtkWidget *parent, const char *const *ids);

void st_runs_dialog_present(GtkWidget *parent, StRunsChosen chosen);
