#include "app/import/ground-extractor.h"

#include <gio/gio.h>

enum {
  PAUSE_MS = 120
};

typedef struct {
  StGroundExtractor *extractor; /* NULL once nobody wants the result */
  StGeodata *geodata;
  StRuleset *rules;
  StExtractOptions order;
  StProgress progress;
  StExtract *extract;
  gboolean ready;
} Work;

struct StGroundExtractor {
  StGeodata *geodata;
  StExtractReady done;
  gpointer data;
  Work *work;
  guint pause;
};

static void
clear_work(gpointer data)
{
  Work *work = data;

  st_geodata_unref(work->geodata);
  st_ruleset_unref(work->rules);
  g_hash_table_unref(work->order.terrains);
  g_clear_pointer(&work->extract, st_extract_free);
}

static void
cut_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  work->extract = st_extract_new(work->geodata, &work->order, &work->progress);
  g_task_return_boolean(task, TRUE);
}

static void
on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
  Work *work = data;

  work->ready = TRUE;
  if (work->extractor)
    work->extractor->done(work->extractor->data, work->extract);
  g_rc_box_release_full(work, clear_work);
  g_application_release(g_application_get_default());
}

static gboolean
start(gpointer data)
{
  StGroundExtractor *extractor = data;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, g_rc_box_acquire(extractor->work));

  extractor->pause = 0;
  g_application_hold(g_application_get_default());
  g_task_set_task_data(task, extractor->work, NULL);
  g_task_run_in_thread(task, cut_in_thread);
  return G_SOURCE_REMOVE;
}

StGroundExtractor *
st_ground_extractor_new(StGeodata *geodata, StExtractReady done, gpointer data)
{
  StGroundExtractor extractor = {st_geodata_ref(geodata), done, .data = data};

  return g_memdup2(&extractor, sizeof extractor);
}

void
st_ground_extractor_stop(StGroundExtractor *extractor)
{
  g_clear_handle_id(&extractor->pause, g_source_remove);
  if (!extractor->work)
    return;
  extractor->work->extractor = NULL;
  st_progress_cancel(&extractor->work->progress);
  g_rc_box_release_full(g_steal_pointer(&extractor->work), clear_work);
}

void
st_ground_extractor_free(StGroundExtractor *extractor)
{
  st_ground_extractor_stop(extractor);
  st_geodata_unref(extractor->geodata);
  g_free(extractor);
}

void
st_ground_extractor_order(StGroundExtractor *extractor, StExtractOptions order, StRuleset *rules)
{
  st_ground_extractor_stop(extractor);
  order.rules = rules;
  extractor->work = g_rc_box_new(Work);
  *extractor->work =
      (Work){extractor, st_geodata_ref(extractor->geodata), st_ruleset_ref(rules), .order = order};
  extractor->pause = g_timeout_add(PAUSE_MS, start, extractor);
}

const StExtract *
st_ground_extractor_peek(const StGroundExtractor *extractor)
{
  return extractor->work && extractor->work->ready ? extractor->work->extract : NULL;
}
