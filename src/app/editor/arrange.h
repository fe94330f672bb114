/* What can be done to the selection as a whole. Each is one undo step. */
#pragma once

#include "app/editor/tool.h"

/* Empty when nothing that is selected has a place. */
StRect st_arrange_bounds(StSession *session);

/* About the selection's middle. `merge` is as for st_history_begin(). */
void st_arrange_place(StSession *session, StPoint shift, double degrees, double scale,
                      gconstpointer merge);
void st_arrange_restack(StSession *session, gboolean to_top);
/* Puts curves in the place of the corners of the selected terrain and its holes. */
void st_arrange_round_corners(StSession *session);
void st_arrange_duplicate(StSession *session);

/* The keys for these, and for copy, cut, paste and select all. Returns whether it was one. */
gboolean st_arrange_key(StToolState *state, guint key, GdkModifierType modifiers);
