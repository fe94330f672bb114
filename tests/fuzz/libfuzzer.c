/* The program that build-aux/fuzz runs. FUZZ_TARGET names the target, and its seeds are written to
 * the folder in FUZZ_CORPUS. */
#include "fuzz/mutate.h"
#include "fuzz/targets.h"

#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

/* Of CPU time. libFuzzer's own limit goes by the clock, which says little on a busy machine. */
enum {
  SECONDS_FOR_AN_INPUT = 10
};

static const FuzzTarget *target;

/* libFuzzer keeps the input after an abort, but not after the trap that GLib ends with. */
static void
give_up(int number)
{
  abort();
}

static void
write_seeds(const char *folder)
{
  g_autoptr(GPtrArray) seeds = fuzz_dup_seeds(target);

  for (guint i = 0; i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf("%s/seed-%u", folder, i);

    g_assert_true(g_file_set_contents(path, g_bytes_get_data(seeds->pdata[i], NULL),
                                      (gssize)g_bytes_get_size(seeds->pdata[i]), NULL));
  }
}

int
LLVMFuzzerInitialize(int *argc, char ***argv)
{
  const char *corpus = g_getenv("FUZZ_CORPUS");

  for (target = fuzz_targets; g_strcmp0(target->name, g_getenv("FUZZ_TARGET")) != 0; target++)
    g_assert_nonnull(target->name);
  g_assert_nonnull(target->name);
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  (void)signal(SIGPROF, give_up);
  (void)signal(SIGTRAP, give_up);
  if (corpus)
    write_seeds(corpus);
  return 0;
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);

  setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = SECONDS_FOR_AN_INPUT}, NULL);
  fuzz_run(target, bytes, FALSE);
  setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
  return 0;
}

size_t
LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GBytes) mutant = NULL;

  if (g_rand_boolean(random))
    return LLVMFuzzerMutate(data, size, most);
  if (target->is_document && g_rand_int_range(random, 0, 4) > 0)
    mutant = fuzz_mutate_document(bytes, random);
  if (!mutant)
    mutant = fuzz_mutate_text(bytes, random);
  size = MIN(g_bytes_get_size(mutant), most);
  if (size > 0)
    memcpy(data, g_bytes_get_data(mutant, NULL), size);
  return size;
}
