#include "app/import/ground-cutter.h"

#include <gio/gio.h>

enum {
  PAUSE_MS = 120
};

typedef struct {
  StGroundCutter *cutter; /* NULL once nobody wants the result */
  StLandscape *landscape;
  StRuleset *rules;
  StCutOrder order;
  StProgress progress;
  StCutting *cutting;
  gboolean ready;
} Work;

struct StGroundCutter {
  StLandscape *landscape;
  StGroundCut done;
  gpointer data;
  Work *work;
  guint pause;
};

static void
clear_work(gpointer data)
{
  Work *work = data;

  st_landscape_unref(work->landscape);
  st_ruleset_unref(work->rules);
  g_clear_pointer(&work->cutting, st_cutting_free);
}

static void
cut_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  work->cutting = st_cutting_new(work->landscape, &work->order, &work->progress);
  g_task_return_boolean(task, TRUE);
}

static void
on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
  Work *work = data;

  work->ready = TRUE;
  if (work->cutter)
    work->cutter->done(work->cutter->data, work->cutting);
  g_rc_box_release_full(work, clear_work);
  g_application_release(g_application_get_default());
}

static gboolean
start(gpointer data)
{
  StGroundCutter *cutter = data;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, g_rc_box_acquire(cutter->work));

  cutter->pause = 0;
  g_application_hold(g_application_get_default());
  g_task_set_task_data(task, cutter->work, NULL);
  g_task_run_in_thread(task, cut_in_thread);
  return G_SOURCE_REMOVE;
}

StGroundCutter *
st_ground_cutter_new(StLandscape *landscape, StGroundCut done, gpointer data)
{
  StGroundCutter cutter = {st_landscape_ref(landscape), done, .data = data};

  return g_memdup2(&cutter, sizeof cutter);
}

void
st_ground_cutter_stop(StGroundCutter *cutter)
{
  g_clear_handle_id(&cutter->pause, g_source_remove);
  if (!cutter->work)
    return;
  cutter->work->cutter = NULL;
  st_progress_cancel(&cutter->work->progress);
  g_rc_box_release_full(g_steal_pointer(&cutter->work), clear_work);
}

void
st_ground_cutter_free(StGroundCutter *cutter)
{
  st_ground_cutter_stop(cutter);
  st_landscape_unref(cutter->landscape);
  g_free(cutter);
}

void
st_ground_cutter_order(StGroundCutter *cutter, StCutOrder order, StRuleset *rules)
{
  st_ground_cutter_stop(cutter);
  order.rules = rules;
  cutter->work = g_rc_box_new(Work);
  *cutter->work =
      (Work){cutter, st_landscape_ref(cutter->landscape), st_ruleset_ref(rules), .order = order};
  cutter->pause = g_timeout_add(PAUSE_MS, start, cutter);
}

const StCutting *
st_ground_cutter_peek(const StGroundCutter *cutter)
{
  return cutter->work && cutter->work->ready ? cutter->work->cutting : NULL;
}
