#include "app/lab/lab-saving.h"

#include "app/editor/editor-page.h"
#include "app/lab/lab-page.h"
#include "app/page/disk-watch.h"
#include "app/page/saving.h"

#include <glib/gi18n.h>

static void
refresh_scenarios(StPage *lab)
{
  g_autoptr(GPtrArray) pages = st_widget_dup_open_pages(GTK_WIDGET(lab));

  for (guint i = 0; i < pages->len; i++)
    if (st_editor_page_session_of(pages->pdata[i]))
      st_session_reload_rules(st_editor_page_session_of(pages->pdata[i]));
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
  return st_page_may_take_file(page, path, error) &&
         st_rule_editor_may_save(editor_of(page), path, error);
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

const StSaver st_lab_saver = {
    .title = N_("Save the Rules"),
    .ending = ".rules.xml",
    .is_unsaved = is_unsaved,
    .take_as_saved = take_as_saved,
    .flush = flush,
    .is_up_to_date = is_up_to_date,
    .get_model = get_model,
    .begin = begin_saving,
};

gboolean
st_lab_reload(StPage *page, const StDocument *fresh)
{
  StLab *lab = st_lab_page_lab_of(page);

  if (!lab || fresh->scenario)
    return FALSE;
  st_rule_editor_reload(st_lab_get_editor(lab), fresh);
  st_disk_watch_accept(page);
  st_lab_note_saved(lab);
  refresh_scenarios(page);
  return TRUE;
}
