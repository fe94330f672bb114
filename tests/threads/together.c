#include "threads/together.h"

#include <stdatomic.h>

typedef struct {
  TogetherFunc work;
  gpointer data;
  atomic_uint arrived;
} Start;

/* The count is relaxed, so that the detector takes it for no order among the threads. */
static gpointer
arrive_and_work(gpointer data)
{
  Start *start = data;
  guint thread = atomic_fetch_add_explicit(&start->arrived, 1, memory_order_relaxed);

  while (atomic_load_explicit(&start->arrived, memory_order_relaxed) < N_TOGETHER)
    g_thread_yield();
  start->work(thread, start->data);
  return NULL;
}

void
run_together(TogetherFunc work, gpointer data)
{
  Start start = {work, data, 0};
  GThread *threads[N_TOGETHER];

  for (guint i = 0; i < N_TOGETHER; i++)
    threads[i] = g_thread_new("together", arrive_and_work, &start);
  for (guint i = 0; i < N_TOGETHER; i++)
    g_thread_join(threads[i]);
}
