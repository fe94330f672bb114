/* The page that edits a scenario. In a side's view it only shows it. */
#pragma once

#include "app/page/page.h"

#define ST_TYPE_EDITOR_PAGE (st_editor_page_get_type())
G_DECLARE_FINAL_TYPE(StEditorPage, st_editor_page, ST, EDITOR_PAGE, StPage)

/* Takes the document. */
StPage *st_editor_page_new(StDocument *document);
