/* Runs each target on a seed, on every input that once broke it, and on seeded mutations.
 * FUZZ_ROUNDS and FUZZ_SEED give more and other mutations. */
#include "fuzz/mutate.h"
#include "fuzz/targets.h"

#include <glib/gstdio.h>

static guint
setting(const char *name, guint usual)
{
  const char *text = g_getenv(name);

  return text ? (guint)g_ascii_strtoull(text, NULL, 10) : usual;
}

static void
test_cases(gconstpointer target)
{
  g_autoptr(GPtrArray) files = fuzz_dup_files(target, "cases");
  g_autoptr(GPtrArray) seeds = fuzz_dup_seeds(target);

  g_assert_cmpuint(seeds->len, >, 0);
  fuzz_run(target, seeds->pdata[0], TRUE);
  for (guint i = 0; i < files->len; i++) {
    g_autoptr(GBytes) bytes = fuzz_dup_contents(files->pdata[i]);

    g_test_message("%s", (const char *)files->pdata[i]);
    fuzz_run(target, bytes, TRUE);
  }
}

/* An input that fails stays behind in the build folder. */
static void
test_mutations(gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autoptr(GPtrArray) seeds = fuzz_dup_seeds(target);
  g_autoptr(GRand) random = g_rand_new_with_seed(setting("FUZZ_SEED", 1));
  g_autofree char *kept = g_strdup_printf("%s/failed-%s-%u", g_getenv("G_TEST_BUILDDIR"),
                                          target->name, setting("FUZZ_SEED", 1));

  g_test_message("The input at work is in %s", kept);
  for (guint i = 0; i < setting("FUZZ_ROUNDS", 150); i++) {
    GBytes *seed = seeds->pdata[i % seeds->len];
    g_autoptr(GBytes) mutant = target->is_document && g_rand_int_range(random, 0, 4) > 0
                                   ? fuzz_mutate_document(seed, random)
                                   : fuzz_mutate_text(seed, random);

    g_unlink(kept);
    g_assert_true(g_file_set_contents_full(kept, g_bytes_get_data(mutant, NULL),
                                           (gssize)g_bytes_get_size(mutant),
                                           G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    fuzz_run(target, mutant, FALSE);
  }
  g_unlink(kept);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
    g_autofree char *cases = g_strdup_printf("/%s/cases", target->name);
    g_autofree char *mutations = g_strdup_printf("/%s/mutations", target->name);

    g_test_add_data_func(cases, target, test_cases);
    g_test_add_data_func(mutations, target, test_mutations);
  }
  return g_test_run();
}
