#include "app/editor/editor-private.h"

#include "app/editor/source/source-pane.h"
#include "edit/patch.h"
#include "io/document-file.h"

#include <glib/gi18n.h>

static gboolean
is_unsaved(StPage *page)
{
  return st_session_has_unsaved_work(st_page_get_session(page));
}

static void
mark_unsaved(StPage *page)
{
  st_session_mark_unsaved(st_page_get_session(page));
}

static const char *
get_unparsed(StPage *page)
{
  return st_session_get_unparsed(st_page_get_session(page));
}

static void
restore_unparsed(StPage *page, const char *text)
{
  st_session_set_unparsed(st_page_get_session(page), text);
  st_source_set_open(page, TRUE);
}

/* Source text that does not parse is unsaved work, but a file cannot hold it. */
static gboolean
is_up_to_date(StPage *page)
{
  return !st_session_is_modified(st_page_get_session(page));
}

static gpointer
get_model(StPage *page)
{
  return ST_EDITOR_PAGE(page)->session;
}

static void
take_as_saved(StPage *page, const char *path, gboolean edited_since)
{
  StSession *session = st_page_get_session(page);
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

/* It is a step of the history, which Undo takes back. */
static gboolean
reload(StPage *page, const StDocument *fresh)
{
  StSession *session = st_page_get_session(page);
  StDocument *document = st_session_get_document(session);

  if (!fresh->scenario || fresh->game || st_document_view(fresh) != st_document_view(document))
    return FALSE;
  st_source_flush(page);
  st_patch_file(st_session_begin(session, _("Reload"), NULL), document->file, fresh->file);
  st_session_end(session);
  st_session_set_unparsed(session, NULL);
  st_session_mark_saved(session);
  st_source_flush(page);

  const StSide *viewer =
      st_scenario_side(document->scenario, st_document_view(st_page_get_shown(page)));

  if (viewer && !st_document_view(fresh))
    st_page_set_viewer(page, viewer);
  return TRUE;
}

const StSaver st_editor_saver = {
    .title = N_("Save the Scenario"),
    .ending = ".scenario.xml",
    .flush = st_source_flush,
    .is_unsaved = is_unsaved,
    .mark_unsaved = mark_unsaved,
    .get_unparsed = get_unparsed,
    .restore_unparsed = restore_unparsed,
    .reload = reload,
    .is_up_to_date = is_up_to_date,
    .get_model = get_model,
    .take_as_saved = take_as_saved,
};
