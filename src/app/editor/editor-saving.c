#include "app/editor/editor-private.h"

#include "app/editor/source/source-pane.h"
#include "io/document-file.h"

#include <glib/gi18n.h>

static gboolean
is_unsaved(StPage *page)
{
  return st_session_has_unsaved_work(st_editor_page_session_of(page));
}

/* Source text that does not parse is unsaved work, but a file cannot hold it. */
static gboolean
is_up_to_date(StPage *page)
{
  return !st_session_is_modified(st_editor_page_session_of(page));
}

static gpointer
get_model(StPage *page)
{
  return st_editor_page_session_of(page);
}

static void
take_as_saved(StPage *page, const char *path, gboolean edited_since)
{
  StSession *session = st_editor_page_session_of(page);
  StDocument *document = st_session_get_document(session);

  if (g_strcmp0(document->path, path) != 0) {
    /* The way to its rules may change, and the source pane must hear of that. */
    st_session_begin(session, _("Save"), NULL);
    st_document_relocate(document, path);
    st_session_end(session);
  }
  if (edited_since)
    st_session_mark_unsaved(session);
  else
    st_session_mark_saved(session);
}

const StSaver st_editor_saver = {
    .title = N_("Save the Scenario"),
    .ending = ".scenario.xml",
    .flush = st_source_flush,
    .is_unsaved = is_unsaved,
    .is_up_to_date = is_up_to_date,
    .get_model = get_model,
    .take_as_saved = take_as_saved,
};
