/* The page that edits a scenario. In a side's view it only shows it. */
#pragma once

#include "app/page/page.h"
#include "session/session.h"

#define ST_TYPE_EDITOR_PAGE (st_editor_page_get_type())
G_DECLARE_FINAL_TYPE(StEditorPage, st_editor_page, ST, EDITOR_PAGE, StPage)

/* Takes the document. */
StPage *st_editor_page_new(StDocument *document);
/* NULL unless `page`, which may be NULL, is an editor. */
StSession *st_editor_page_session_of(StPage *page);
GtkWidget *st_editor_page_get_source_pane(StEditorPage *self);
