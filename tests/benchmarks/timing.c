#include "benchmarks/timing.h"

#include "base/sorting.h"

#include <stdlib.h>

enum {
  N_RUNS = 9
};

void
timing_report(const char *title, void (*job)(gconstpointer data), gconstpointer data)
{
  double milliseconds[N_RUNS];

  for (int i = 0; i < N_RUNS; i++) {
    gint64 start = g_get_monotonic_time();

    job(data);
    milliseconds[i] = (double)(g_get_monotonic_time() - start) / 1000;
  }
  qsort(milliseconds, N_RUNS, sizeof *milliseconds, st_compare_doubles);
  g_print("%s: median %.1f ms, best %.1f ms\n", title, milliseconds[N_RUNS / 2], milliseconds[0]);
}

static void
run_command(gconstpointer command)
{
  g_autofree char *output = NULL;
  int status;

  if (!g_spawn_command_line_sync(command, &output, NULL, &status, NULL) || status != 0)
    g_error("%s failed", (const char *)command);
}

void
timing_report_cli(const char *title, const char *arguments)
{
  g_autofree char *cli = g_shell_quote(g_getenv("SANDTABLE_CLI"));
  g_autofree char *command = g_strjoin(" ", cli, arguments, NULL);

  timing_report(title, run_command, command);
}
