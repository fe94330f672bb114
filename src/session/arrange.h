/* What can be done to the selection as a whole. Each is one undo step. */
#pragma once

#include "session/session.h"

/* Empty when nothing that is selected has a place. */
StRect st_arrange_bounds(StSession *session);

/* About the selection's middle. `merge` is as for st_history_begin(). */
void st_arrange_transform(StSession *session, StPoint shift, double degrees, double scale,
                          gconstpointer merge);
void st_arrange_restack(StSession *session, gboolean to_top);
/* Puts curves in the place of the corners of the selected terrain and its holes. */
void st_arrange_round_corners(StSession *session);
void st_arrange_duplicate(StSession *session);

/* Text for the clipboard, or NULL if nothing that is selected can be copied. */
char *st_arrange_dup_copied(StSession *session);
/* With its middle at `at`, if that is set. It tells the user of a text that is no such copy. */
void st_arrange_paste(StSession *session, const char *text, StPoint at);
