/* The example's whole pack, as a whole process. The aim is under 2 seconds. */
#include "benchmarks/timing.h"

int
main(void)
{
  static const char *const packs[] = {"--paper a4", "--paper letter --duplex", "--paper a3",
                                      "--paper a4 --side de", "--paper a4 --poster"};
  g_autofree char *path =
      g_build_filename(g_getenv("G_TEST_SRCDIR"), "data", "examples", "mill.scenario.xml", NULL);
  g_autofree char *quoted = g_shell_quote(path);

  for (guint i = 0; i < G_N_ELEMENTS(packs); i++) {
    g_autofree char *title = g_strconcat("sheets --kind all ", packs[i], NULL);
    g_autofree char *arguments = g_strdup_printf("%s -o /dev/null %s", title, quoted);

    timing_report_cli(title, arguments);
  }
  return 0;
}
