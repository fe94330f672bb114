/* The "forces" actions, which work on the session's side: adding platoons and players, and
 * numbering HIP counters. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

/* Once. The widget, which is inside the editor, holds a reference to the session. */
void st_force_actions_install(GtkWidget *widget, StSession *session);
/* All that can be added under these rules. */
GMenuModel *st_force_actions_dup_add_menu(const StRuleset *rules);
