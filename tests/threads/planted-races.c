/* The other tests of this suite mean something only if the detector catches these. */
#include "threads/together.h"

static GMutex locks[N_TOGETHER];
static GHashTable *table;
static int count;

static void
count_under(GMutex *lock)
{
  g_mutex_lock(lock);
  count++;
  g_hash_table_add(table, &count);
  g_mutex_unlock(lock);
}

static void
count_under_one_lock(guint thread, gpointer unused)
{
  count_under(&locks[0]);
}

static void
count_under_own_locks(guint thread, gpointer unused)
{
  g_mutex_lock(&locks[thread]);
  count++;
  g_mutex_unlock(&locks[thread]);
}

/* One thread writes and the others read, so that the table itself survives. */
static void
share_a_table(guint thread, gpointer unused)
{
  if (thread == 0)
    g_hash_table_add(table, &count);
  else
    g_hash_table_contains(table, &count);
}

static void
test_a_sound_lock_passes(void)
{
  run_together(count_under_one_lock, NULL);
  g_assert_cmpint(count, ==, N_TOGETHER);
}

static void
assert_caught(TogetherFunc work, const char *report)
{
  if (g_test_subprocess()) {
    run_together(work, NULL);
    return;
  }
  g_test_trap_subprocess(NULL, 0, 0);
  g_test_trap_assert_failed();
  g_test_trap_assert_stderr(report);
}

static void
test_the_wrong_lock_is_caught(void)
{
  assert_caught(count_under_own_locks, "*data race*count_under_own_locks*");
}

static void
test_a_shared_table_is_caught(void)
{
  assert_caught(share_a_table, "*data race*share_a_table*");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  table = g_hash_table_new(NULL, NULL);
  g_test_add_func("/planted/sound-lock", test_a_sound_lock_passes);
  g_test_add_func("/planted/wrong-lock", test_the_wrong_lock_is_caught);
  g_test_add_func("/planted/shared-table", test_a_shared_table_is_caught);
  return g_test_run();
}
