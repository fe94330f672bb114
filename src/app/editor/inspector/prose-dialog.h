/* A roomy editor for all of a scenario's texts, with a preview. What is typed goes straight into
 * the scenario. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define ST_TYPE_PROSE_DIALOG (st_prose_dialog_get_type())
G_DECLARE_FINAL_TYPE(StProseDialog, st_prose_dialog, ST, PROSE_DIALOG, AdwWindow)

/* It opens at that element of `owner`, which is the scenario or a side. */
void st_prose_dialog_present(GtkWidget *parent, StSession *session, gconstpointer owner,
                             const StElement *element);
