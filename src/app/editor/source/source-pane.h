/* The scenario's XML beside the map. It starts hidden and is empty until it is first opened. It
 * lists secrets, so a side's view hides it. */
#pragma once

#include "app/page/page.h"
#include "session/session.h"

#define ST_TYPE_SOURCE_PANE (st_source_pane_get_type())
G_DECLARE_FINAL_TYPE(StSourcePane, st_source_pane, ST, SOURCE_PANE, AdwBin)

/* `page` holds the pane in a GtkPaned, and outlives it. */
GtkWidget *st_source_pane_new(StPage *page, StSession *session);

/* The rest take any page, or NULL, and do nothing unless it is an editor. */

gboolean st_source_is_open(StPage *page);
void st_source_set_open(StPage *page, gboolean open);
/* Typing reaches the session after a pause. This is for whoever cannot wait for it. After a change
 * to the session, it has the text follow without that pause. */
void st_source_flush(StPage *page);
/* Text that does not parse is no step of the history yet, so it is undone apart. */
gboolean st_source_undo_unparsed(StPage *page);
