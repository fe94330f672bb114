#include "app/lab/lab-saving.h"

#include "app/lab/lab-page.h"

#include <glib/gi18n.h>

static void
refresh_scenarios(StPage *lab)
{
  g_autoptr(GPtrArray) pages = st_widget_dup_open_pages(GTK_WIDGET(lab));

  for (guint i = 0; i < pages->len; i++)
    if (st_page_get_session(pages->pdata[i]))
      st_session_reload_rules(st_page_get_session(pages->pdata[i]));
}

static StRuleEditor *
editor_of(StPage *page)
{
  return st_lab_get_editor(st_lab_page_lab_of(page));
}

static gboolean
is_unsaved(StPage *page)
{
  return st_rule_editor_is_modified(editor_of(page));
}

static void
mark_unsaved(StPage *page)
{
  st_rule_editor_mark_unsaved(editor_of(page));
}

static gboolean
is_up_to_date(StPage *page)
{
  return !is_unsaved(page);
}

static void
flush(StPage *page)
{
  st_lab_flush(st_lab_page_lab_of(page));
}

static gpointer
get_model(StPage *page)
{
  return st_lab_page_lab_of(page);
}

static gboolean
begin_saving(StPage *page, const char *path, GError **error)
{
  return st_rule_editor_may_save(editor_of(page), path, error);
}

static void
take_as_saved(StPage *page, const char *path, gboolean edited_since)
{
  st_rule_editor_note_saved(editor_of(page), path);
  if (edited_since)
    st_rule_editor_mark_unsaved(editor_of(page));
  st_lab_note_saved(st_lab_page_lab_of(page));
  refresh_scenarios(page);
}

static gboolean
reload(StPage *page, const StDocument *fresh)
{
  if (fresh->scenario)
    return FALSE;
  st_rule_editor_reload(editor_of(page), fresh);
  st_lab_note_saved(st_lab_page_lab_of(page));
  refresh_scenarios(page);
  return TRUE;
}

const StSaver st_lab_saver = {
    .title = N_("Save the Rules"),
    .ending = ".rules.xml",
    .is_unsaved = is_unsaved,
    .mark_unsaved = mark_unsaved,
    .reload = reload,
    .take_as_saved = take_as_saved,
    .flush = flush,
    .is_up_to_date = is_up_to_date,
    .get_model = get_model,
    .begin = begin_saving,
};
