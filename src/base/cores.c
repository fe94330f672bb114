#include "base/cores.h"

enum {
  MOST_THREADS = 8
};

typedef struct {
  const StSharedWork *shared;
  int next_part;
} Queue;

static gpointer
take_parts(gpointer data)
{
  Queue *queue = data;

  for (int part; (part = g_atomic_int_add(&queue->next_part, 1)) < queue->shared->n_parts;)
    queue->shared->work(queue->shared->data, part);
  return NULL;
}

void
st_run_in_parallel(const StSharedWork *shared)
{
  Queue queue = {shared, 0};
  GThread *others[MOST_THREADS];
  int n_others = MIN((int)MIN(g_get_num_processors(), MOST_THREADS) - 1, shared->n_parts);

  for (int i = 0; i < n_others; i++)
    others[i] = g_thread_new("share", take_parts, &queue);
  if (shared->meanwhile)
    shared->meanwhile(shared->meanwhile_data);
  take_parts(&queue);
  for (int i = 0; i < n_others; i++)
    g_thread_join(others[i]);
}
