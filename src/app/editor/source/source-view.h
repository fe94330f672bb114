/* Shows the source text with its problems marked, and goes to what is selected on the map. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define ST_TYPE_SOURCE_VIEW (st_source_view_get_type())
G_DECLARE_FINAL_TYPE(StSourceView, st_source_view, ST, SOURCE_VIEW, AdwBin)

/* It holds a reference to the session. */
StSourceView *st_source_view_new(StSession *session);

/* See st_source_text_flush(). */
void st_source_view_flush(StSourceView *self);
/* FALSE unless it has the keyboard and typing to take back. */
gboolean st_source_view_undo_typing(StSourceView *self);
