#include "app/lab/lab-files.h"

#include "app/editor/editor-page.h"
#include "app/lab/lab-page.h"
#include "app/shell/dialogs.h"
#include "app/shell/disk-watch.h"
#include "app/shell/recent.h"
#include "app/shell/saving.h"
#include "app/shell/widgets.h"
#include "io/document-file.h"
#include "io/file-paths.h"
#include "io/safe-write.h"

#include <glib/gi18n.h>

typedef struct {
  StPageSaved done;
} Saving;

GPtrArray *
st_widget_dup_open_pages(GtkWidget *widget)
{
  GtkWidget *tabs = gtk_widget_get_ancestor(widget, ADW_TYPE_TAB_VIEW);
  GPtrArray *pages = g_ptr_array_new();

  for (int i = 0; tabs && i < adw_tab_view_get_n_pages(ADW_TAB_VIEW(tabs)); i++)
    g_ptr_array_add(pages,
                    adw_tab_page_get_child(adw_tab_view_get_nth_page(ADW_TAB_VIEW(tabs), i)));
  return pages;
}

/* Goes to the lab that was opened for that page before, if it is still there. */
static gboolean
present_earlier_lab(StPage *subject)
{
  g_autoptr(GPtrArray) pages = st_widget_dup_open_pages(GTK_WIDGET(subject));
  GtkWidget *tabs = gtk_widget_get_ancestor(GTK_WIDGET(subject), ADW_TYPE_TAB_VIEW);

  for (guint i = 0; i < pages->len; i++) {
    if (g_object_get_data(pages->pdata[i], "made-from") == st_page_get_document(subject)->rules) {
      adw_tab_view_set_selected_page(ADW_TAB_VIEW(tabs),
                                     adw_tab_view_get_nth_page(ADW_TAB_VIEW(tabs), (int)i));
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
present_lab_for(StWindow *window, StPage *subject)
{
  const StDocument *document = st_page_get_document(subject);
  g_autofree char *path = st_document_dup_rules_path(document);
  g_autoptr(StProblems) problems = st_problems_new();

  if (path ? st_window_present_file(window, path) : present_earlier_lab(subject))
    return st_lab_page_lab_of(st_window_get_page(window)) != NULL;

  g_autoptr(StDocument) rules =
      path ? st_document_open(path, problems) : st_rules_document_new_like(document);

  if (!rules || rules->scenario) {
    st_show_error(GTK_WIDGET(window), _("Could Not Open the Scenario’s Rules"), NULL,
                  rules ? st_page_get_problems(subject) : problems);
    return FALSE;
  }

  StPage *lab = st_lab_page_new(g_steal_pointer(&rules));

  g_object_set_data_full(G_OBJECT(lab), "made-from", st_ruleset_ref(document->rules),
                         (GDestroyNotify)st_ruleset_unref);
  st_window_add_page(window, lab);
  return TRUE;
}

void
st_open_lab(StWindow *window, gboolean playtest)
{
  StPage *subject = st_window_get_page(window);

  if (!subject || !st_page_get_document(subject)->scenario)
    st_window_add_page(window, st_lab_page_new(st_rules_document_new(ST_DEFAULT_RULESET)));
  else if (present_lab_for(window, subject))
    st_lab_page_set_subject(ST_LAB_PAGE(st_window_get_page(window)), subject, playtest);
}

/* Takes the error, which is NULL if it was written. */
static void
tell_of_writing(GtkWidget *parent, const char *path, GError *error)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strdup_printf(error ? _("Could Not Save “%s”") : _("Saved “%s”"), name);

  if (error)
    st_show_error(parent, text, error->message, NULL);
  else
    st_widget_toast(parent, text);
  g_clear_error(&error);
}

static gboolean
is_open_elsewhere(GtkWidget *widget, gconstpointer except, const char *path, GError **error)
{
  g_autoptr(GPtrArray) pages = st_widget_dup_open_pages(widget);

  for (guint i = 0; i < pages->len; i++) {
    const char *own = st_page_get_document(pages->pdata[i])->path;

    if (pages->pdata[i] != except && own && st_same_file(own, path)) {
      g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                          _("That file is open in a tab. Choose another name."));
      return TRUE;
    }
  }
  return FALSE;
}

static void
refresh_scenarios(StPage *lab)
{
  g_autoptr(GPtrArray) pages = st_widget_dup_open_pages(GTK_WIDGET(lab));

  for (guint i = 0; i < pages->len; i++)
    if (st_editor_page_session_of(pages->pdata[i]))
      st_session_reload_rules(st_editor_page_session_of(pages->pdata[i]));
}

static void
finish_saving(GObject *page, gboolean saved)
{
  const Saving *saving = g_object_get_data(page, "saving");

  if (saving->done)
    saving->done(ST_PAGE(page), saved);
}

static void
on_save_path_chosen(GObject *object, const char *path)
{
  StPage *page = ST_PAGE(object);
  StLab *lab = st_lab_page_lab_of(page);
  GError *error = NULL;
  gboolean saved = path && !is_open_elsewhere(GTK_WIDGET(page), page, path, &error) &&
                   st_rule_editor_save(st_lab_get_editor(lab), path, &error);

  if (path)
    tell_of_writing(GTK_WIDGET(page), path, error);
  if (saved) {
    st_disk_watch_accept(page);
    st_recent_add(st_page_get_document(page));
    st_lab_note_saved(lab);
    refresh_scenarios(page);
  }
  finish_saving(object, saved);
}

static void
on_overwrite_answered(GObject *page, StSaveAnswer answer)
{
  g_autofree char *path = g_strdup(st_page_get_document(ST_PAGE(page))->path);

  on_save_path_chosen(page, answer == ST_ANSWER_SAVE ? path : NULL);
}

void
st_lab_save(StPage *page, gboolean ask, StPageSaved done)
{
  st_lab_flush(st_lab_page_lab_of(page));

  const StDocument *document = st_page_get_document(page);
  g_autofree char *name = st_dup_file_name(document, NULL, ".rules.xml");
  g_autofree char *own_name = document->path ? g_filename_display_basename(document->path) : NULL;

  g_object_set_data_full(G_OBJECT(page), "saving", g_memdup2(&(Saving){done}, sizeof(Saving)),
                         g_free);
  if (ask || !document->path)
    st_choose_file_to_save(GTK_WIDGET(page), _("Save the Rules"), name, document->path,
                           on_save_path_chosen, page);
  else if (!ST_PAGE_GET_CLASS(page)->is_unsaved(page) &&
           g_file_test(document->path, G_FILE_TEST_EXISTS))
    finish_saving(G_OBJECT(page), TRUE);
  else if (st_disk_watch_check(page) == ST_DISK_CHANGED)
    st_ask_to_overwrite(GTK_WIDGET(page), own_name, on_overwrite_answered, page);
  else
    on_overwrite_answered(G_OBJECT(page), ST_ANSWER_SAVE);
}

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

static void
on_export_path_chosen(GObject *parent, const char *path)
{
  g_autoptr(GBytes) bytes = g_object_steal_data(parent, "export");
  GError *error = NULL;

  if (!gtk_widget_get_root(GTK_WIDGET(parent)) || !st_may_export_to(ST_PAGE(parent), path))
    return;
  if (!is_open_elsewhere(GTK_WIDGET(parent), NULL, path, &error))
    st_safe_write(path, bytes, &error);
  tell_of_writing(GTK_WIDGET(parent), path, error);
}

void
st_lab_export(GtkWidget *parent, const char *title, const char *name, GBytes *bytes)
{
  StPage *page = ST_PAGE(gtk_widget_get_ancestor(parent, ST_TYPE_PAGE));

  g_object_set_data_full(G_OBJECT(page), "export", bytes, (GDestroyNotify)g_bytes_unref);
  st_choose_file_to_save(parent, title, name, st_page_get_document(page)->path,
                         on_export_path_chosen, page);
}
