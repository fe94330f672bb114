#include "playtest/batch.h"

#include "playtest/evenness.h"
#include "playtest/tally.h"
#include "rules/resolver.h"

#include <glib/gi18n.h>

enum {
  SLOTS_PER_JOB = 32,
  SEED_STRIDE = 1000003 /* so that no further batch has a seed that the user would try next */
};

/* The games of one seed, from when a thread starts them until their turn to be summed up. */
typedef struct {
  StOutcome *outcomes[ST_MAX_BATCH_SUBJECTS];
  GError *error;
  gboolean played;
} Slot;

typedef struct {
  const StBatch *batch;
  StMatch *matches[ST_MAX_BATCH_SUBJECTS];
  StTally *tallies[ST_MAX_BATCH_SUBJECTS];
  Slot *slots;
  guint n_slots;

  GMutex lock; /* of what follows, the tallies and each slot's `played` */
  GCond slot_freed;
  guint started, summed, wanted;
  GError *error;
} Run;

static void
play_slot(const Run *run, guint game)
{
  const StBatch *batch = run->batch;
  Slot *slot = &run->slots[game % run->n_slots];
  guint64 seed = st_playtest_game_seed(batch->settings->seed, game);

  for (guint i = 0; i < batch->n_subjects && !slot->error; i++) {
    st_outcome_reset(slot->outcomes[i]);
    st_match_play(run->matches[i], seed, st_outcome_watch, slot->outcomes[i],
                  batch->count->progress, &slot->error);
  }
}

static void
sum_slot(Run *run, const Slot *slot)
{
  const StBatch *batch = run->batch;
  guint64 seed = st_playtest_game_seed(batch->settings->seed, run->summed++);
  StGameCount *count = batch->count;

  for (guint i = 0; i < batch->n_subjects; i++)
    st_tally_add(run->tallies[i], seed, slot->outcomes[i]);
  for (guint i = 0; batch->differences && i < st_measure_count(slot->outcomes[0]->n_sides); i++)
    st_sample_add(&batch->differences[i],
                  slot->outcomes[1]->values[i] - slot->outcomes[0]->values[i]);
  if (batch->judge_from > 0 && run->summed >= batch->judge_from &&
      st_playtest_evenness(st_tally_so_far(run->tallies[0]), batch->settings->games) !=
          ST_EVENNESS_OPEN)
    run->wanted = run->summed;
  count->done++;
  st_progress_report(count->progress, MIN(count->done / count->total, 1), &run->error);
}

static void
sum_played(Run *run)
{
  for (Slot *slot; !run->error && run->summed < run->wanted &&
                   (slot = &run->slots[run->summed % run->n_slots])->played;) {
    slot->played = FALSE;
    if (slot->error)
      run->error = g_steal_pointer(&slot->error);
    else
      sum_slot(run, slot);
  }
  g_cond_broadcast(&run->slot_freed);
}

static gpointer
work(gpointer data)
{
  Run *run = data;

  g_mutex_lock(&run->lock);
  while (!run->error && run->started < run->wanted) {
    if (run->started - run->summed == run->n_slots) {
      g_cond_wait(&run->slot_freed, &run->lock);
      continue;
    }

    guint game = run->started++;

    g_mutex_unlock(&run->lock);
    play_slot(run, game);
    g_mutex_lock(&run->lock);
    run->slots[game % run->n_slots].played = TRUE;
    sum_played(run);
  }
  g_mutex_unlock(&run->lock);
  return NULL;
}

/* The calling thread is one of the jobs, so the work gets done even if no other can be had. */
static void
work_on_threads(Run *run, guint jobs)
{
  g_autoptr(GPtrArray) threads = g_ptr_array_new();

  for (GThread *thread;
       threads->len + 1 < jobs && (thread = g_thread_try_new("playtest", work, run, NULL));)
    g_ptr_array_add(threads, thread);
  work(run);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join(threads->pdata[i]);
}

gboolean
st_batch_play(const StBatch *batch, StPlaytest **playtests, GError **error)
{
  const StPlaytestSettings *settings = batch->settings;
  guint n_sides = st_node_count(batch->subjects[0].scenario, &st_side_element);
  guint jobs = settings->jobs > 0 ? settings->jobs : g_get_num_processors();

  g_return_val_if_fail(settings->games > 0, FALSE);
  if (n_sides < 2) {
    g_set_error_literal(error, ST_RULE_ERROR, ST_RULE_SEQUENCE,
                        _("A game needs at least two sides. Add them to the scenario."));
    return FALSE;
  }
  jobs = MIN(MIN(jobs, ST_MAX_PLAYTEST_JOBS), settings->games);

  Run run = {.batch = batch, .n_slots = jobs * SLOTS_PER_JOB, .wanted = settings->games};

  run.slots = g_new0(Slot, run.n_slots);
  g_mutex_init(&run.lock);
  g_cond_init(&run.slot_freed);
  for (guint i = 0; i < batch->n_subjects; i++) {
    StSubject subject = batch->subjects[i];

    run.matches[i] = batch->n_subjects == 1
                         ? st_match_new_remembering(subject.scenario, subject.rules,
                                                    settings->tempers, &batch->count->memory)
                         : st_match_new(subject.scenario, subject.rules, settings->tempers);
    run.tallies[i] = st_tally_new(subject, settings);
    for (guint slot = 0; slot < run.n_slots; slot++)
      run.slots[slot].outcomes[i] = st_outcome_new(n_sides);
  }
  work_on_threads(&run, jobs);
  for (guint i = 0; i < batch->n_subjects; i++) {
    st_match_free(run.matches[i]);
    playtests[i] = st_tally_finish(run.tallies[i]);
    if (run.error)
      g_clear_pointer(&playtests[i], st_playtest_free);
    for (guint slot = 0; slot < run.n_slots; slot++) {
      st_outcome_free(run.slots[slot].outcomes[i]);
      g_clear_error(&run.slots[slot].error);
    }
  }
  g_free(run.slots);
  g_mutex_clear(&run.lock);
  g_cond_clear(&run.slot_freed);
  if (!run.error)
    return TRUE;
  g_propagate_error(error, run.error);
  return FALSE;
}

StPlaytest *
st_batch_play_one(StSubject subject, const StPlaytestSettings *settings, StGameCount *count,
                  GError **error)
{
  return st_batch_play_until_judged(subject, settings, 0, count, error);
}

StPlaytest *
st_batch_play_until_judged(StSubject subject, const StPlaytestSettings *settings, guint least,
                           StGameCount *count, GError **error)
{
  StPlaytest *playtest = NULL;

  st_batch_play(&(StBatch){&subject, 1, settings, count, .judge_from = least}, &playtest, error);
  return playtest;
}

void
st_game_count_clear(StGameCount *count)
{
  g_clear_pointer(&count->memory, st_match_memory_free);
}

StPlaytestSettings
st_batch_further(const StPlaytestSettings *settings, guint n, guint games)
{
  return (StPlaytestSettings){.games = MAX(games, 1),
                              .seed = settings->seed + (guint64)n * SEED_STRIDE,
                              .jobs = settings->jobs,
                              .tempers = settings->tempers};
}
