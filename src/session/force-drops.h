/* What happens when something from the order of battle or the tray is dragged and let go. */
#pragma once

#include "session/session.h"

/* The text that stands for a unit, platoon, hip or fake in a drag. NULL for anything else. */
char *st_forces_dup_drag_text(gconstpointer node);

/* Whether dropping `text` on `target`, a node of the session's side, would do anything. */
gboolean st_forces_can_drop_on(StSession *session, const char *text, gconstpointer target);
/* Does it, if so. */
gboolean st_forces_drop_on(StSession *session, const char *text, gpointer target);
/* `under` is the counter that is drawn at `at`, or NULL. FALSE if `text` is not a drag text. */
gboolean st_forces_drop_at(StSession *session, const char *text, StPoint at, StPiece *under);

/* Sets a platoon down about `at` as one step, or tells the user why not. */
void st_forces_deploy(StSession *session, const StGroup *platoon, StPoint at);
