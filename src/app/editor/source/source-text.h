/* A text buffer and a session, each kept in step with the other.
 *
 * Typed text that parses becomes an edit. Text that does not is left with the session as unparsed,
 * and nothing overwrites it. Both directions are worked out on a thread after a pause. It emits
 * "checked" when its problems or lines have changed. */
#pragma once

#include "session/session.h"

#include <gtksourceview/gtksource.h>

#define ST_TYPE_SOURCE_TEXT (st_source_text_get_type())
G_DECLARE_FINAL_TYPE(StSourceText, st_source_text, ST, SOURCE_TEXT, GObject)

/* It holds a reference to the session, and owns the buffer. */
StSourceText *st_source_text_new(StSession *session);
GtkTextBuffer *st_source_text_get_buffer(StSourceText *self);

/* It follows the session only while it is active, and starts inactive. */
void st_source_text_set_active(StSourceText *self, gboolean active);
/* Typing is in the session when this returns. If the session is ahead, the text starts to follow.
 */
void st_source_text_flush(StSourceText *self);
/* Whether the text and its lines have yet to follow the session. Typing now would undo that change.
 */
gboolean st_source_text_is_behind(StSourceText *self);

/* With lines of the buffer, and without culprits. Good until "checked". */
const StProblems *st_source_text_get_problems(StSourceText *self);
/* Where a node of the session's document is, from 1; 0 when unknown. */
guint st_source_text_line_of(StSourceText *self, gconstpointer node);
