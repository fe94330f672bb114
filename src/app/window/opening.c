#include "app/window/opening.h"

#include "app/editor/editor-page.h"
#include "app/editor/source/patch.h"
#include "app/editor/source/source-pane.h"
#include "app/game/record/record-panel.h"
#include "app/game/replay-page.h"
#include "app/kit/dialogs.h"
#include "app/kit/recent.h"
#include "app/lab/lab-page.h"
#include "app/lab/lab-saving.h"
#include "app/page/disk-watch.h"
#include "io/document-file.h"
#include "io/examples.h"
#include "io/trust.h"

#include <glib/gi18n.h>

typedef struct {
  char *path, *example;
  StDocument *document;
  StProblems *problems;
  const char *asker, *wanted; /* a file that may not use another yet, and that other */
  StGameSession *game;        /* owns the document, if that is a game */
  GWeakRef window;
  GWeakRef reloaded; /* the page that it replaces, if any */
} Opening;

static void start(StWindow *window, const char *path, const char *example, StPage *reloaded);

static void
free_opening(gpointer data)
{
  Opening *opening = data;

  g_free(opening->path);
  g_free(opening->example);
  if (!opening->game)
    st_document_free(opening->document);
  g_clear_pointer(&opening->problems, g_ptr_array_unref);
  g_clear_object(&opening->game);
  g_weak_ref_clear(&opening->window);
  g_weak_ref_clear(&opening->reloaded);
  g_free(opening);
}

static void
read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  StDocument *document = opening->path ? st_document_open(opening->path, opening->problems)
                                       : st_example_open(opening->example, opening->problems);

  for (guint i = 0; i < opening->problems->len; i++) {
    const StProblem *problem = opening->problems->pdata[i];

    if (problem->needs_consent && problem->severity == ST_ERROR) {
      opening->asker = problem->file;
      opening->wanted = problem->needs_consent;
    }
  }
  if (document && document->game)
    opening->game = st_game_session_new(document, g_steal_pointer(&opening->problems));
  opening->document = document;
  g_task_return_boolean(task, TRUE);
}

/* FALSE if the page cannot show what the file has become. */
static gboolean
reload_editor(StPage *page, const StDocument *fresh)
{
  StSession *session = st_editor_page_session_of(page);

  if (!session || !fresh->scenario || fresh->game ||
      st_document_view(fresh) != st_document_view(st_page_get_document(page)))
    return FALSE;
  st_source_flush(page);
  st_patch_file(st_session_begin(session, _("Reload"), NULL), st_page_get_document(page)->file,
                fresh->file);
  st_session_end(session);
  st_session_set_unparsed(session, NULL);
  st_session_mark_saved(session);
  st_disk_watch_accept(page);
  st_source_flush(page);

  const StSide *viewer = st_scenario_side(st_page_get_document(page)->scenario,
                                          st_document_view(st_page_get_shown(page)));

  if (viewer && !st_document_view(fresh))
    st_page_set_viewer(page, viewer);
  st_page_changed(page);
  return TRUE;
}

void
st_open_game(StWindow *window, StGameSession *session)
{
  StPage *page = st_replay_page_new(session);

  st_record_panel_add_to(ST_REPLAY_PAGE(page));
  st_window_add_page(window, page);
}

static void
show(StWindow *window, Opening *opening)
{
  g_autoptr(StPage) reloaded = g_weak_ref_get(&opening->reloaded);
  g_autofree char *name =
      g_filename_display_basename(opening->path ? opening->path : opening->example);
  g_autofree char *heading = g_strdup_printf(_("Could Not Open “%s”"), name);

  if (!opening->document) {
    st_show_error(GTK_WIDGET(window), heading, NULL, opening->problems);
    return;
  }
  if (opening->path && st_window_present_file(window, opening->path)) {
    if (st_window_get_page(window) != reloaded || reload_editor(reloaded, opening->document) ||
        st_lab_reload(reloaded, opening->document))
      return;
    st_window_close_page(window);
  }
  if (opening->path)
    st_recent_add(opening->document);
  if (opening->document->game)
    st_open_game(window, opening->game);
  else if (!opening->document->scenario)
    st_window_add_page(window, st_lab_page_new(g_steal_pointer(&opening->document)));
  else
    st_window_add_page(window, st_editor_page_new(g_steal_pointer(&opening->document)));
}

/* Without the file that it wants, a scenario still opens, with an error. */
static void
on_consent_answered(GObject *task, StAnswer answer)
{
  Opening *opening = g_task_get_task_data(G_TASK(task));
  g_autoptr(StWindow) window = g_weak_ref_get(&opening->window);
  g_autoptr(StPage) reloaded = g_weak_ref_get(&opening->reloaded);

  if (!window || !gtk_window_get_application(GTK_WINDOW(window)))
    return;
  if (answer == ST_ANSWER_ACCEPT) {
    st_trust_consent(opening->asker, opening->wanted);
    start(window, opening->path, NULL, reloaded);
  } else if (opening->document) {
    show(window, opening);
  }
}

static void
ask_for_consent(StWindow *window, GTask *task)
{
  const Opening *opening = g_task_get_task_data(task);
  g_autofree char *wanted = g_filename_display_name(opening->wanted);
  g_autofree char *name = g_filename_display_basename(opening->asker);

  st_ask_for_consent(GTK_WIDGET(window), name, wanted, on_consent_answered, task);
}

static void
on_read(GObject *source, GAsyncResult *result, gpointer data)
{
  Opening *opening = g_task_get_task_data(G_TASK(result));
  g_autoptr(StWindow) window = g_weak_ref_get(&opening->window);

  if (!window || !gtk_window_get_application(GTK_WINDOW(window)))
    return;
  if (opening->wanted)
    ask_for_consent(window, G_TASK(result));
  else
    show(window, opening);
  st_window_set_busy(window, FALSE);
}

static void
start(StWindow *window, const char *path, const char *example, StPage *reloaded)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, NULL);
  Opening *opening = g_memdup2(&(Opening){.path = g_strdup(path),
                                          .example = g_strdup(example),
                                          .problems = st_problems_new()},
                               sizeof(Opening));

  g_weak_ref_init(&opening->window, window);
  g_weak_ref_init(&opening->reloaded, reloaded);
  st_window_set_busy(window, TRUE);
  g_task_set_task_data(task, opening, free_opening);
  g_task_run_in_thread(task, read_in_thread);
}

void
st_open_file(StWindow *window, const char *path)
{
  start(window, path, NULL, NULL);
}

void
st_reload_page(StWindow *window)
{
  StPage *page = st_window_get_page(window);

  start(window, st_page_get_document(page)->path, NULL, page);
}

void
st_open_example(StWindow *window, const char *name)
{
  start(window, NULL, name, NULL);
}
