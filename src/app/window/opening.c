#include "app/window/opening.h"

#include "app/editor/editor-page.h"
#include "app/game/record/record-panel.h"
#include "app/game/replay-page.h"
#include "app/kit/dialogs.h"
#include "app/kit/recent.h"
#include "app/lab/lab-page.h"
#include "app/page/disk-watch.h"
#include "app/setup/setup-page.h"
#include "base/arrays.h"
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

  for (ST_POINTERS(const StProblem, problem, opening->problems)) {
    if (problem->needs_consent && problem->severity == ST_ERROR) {
      opening->asker = problem->file;
      opening->wanted = problem->needs_consent;
    }
  }
  if (document && document->game && !st_setup_page_suits(document, opening->problems))
    opening->game = st_game_session_new(document, g_steal_pointer(&opening->problems));
  opening->document = document;
  g_task_return_boolean(task, TRUE);
}

void
st_open_game(StWindow *window, StGameSession *session)
{
  StPage *page = st_replay_page_new(session);

  st_record_panel_add_to(ST_REPLAY_PAGE(page));
  st_window_add_page(window, page);
}

StPage *
st_open_document(StWindow *window, StDocument *document, StProblems *problems)
{
  if (st_setup_page_suits(document, problems)) {
    st_window_add_page(window, st_setup_page_new(document));
  } else if (document->game) {
    g_autoptr(StGameSession) session = st_game_session_new(document, g_ptr_array_ref(problems));

    st_open_game(window, session);
  } else {
    st_window_add_page(window,
                       (document->scenario ? st_editor_page_new : st_lab_page_new)(document));
  }
  return st_window_get_page(window);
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
    if (st_window_get_page(window) != reloaded)
      return;
    if (st_page_reload(reloaded, opening->document)) {
      st_disk_watch_accept(reloaded);
      st_page_changed(reloaded);
      return;
    }
    if (!st_window_set_page_aside(window))
      return;
  }
  if (opening->path)
    st_recent_add(opening->document);
  if (opening->game)
    st_open_game(window, opening->game);
  else
    st_open_document(window, g_steal_pointer(&opening->document), opening->problems);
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
