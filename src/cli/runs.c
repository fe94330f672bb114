#include "cli/output.h"
#include "cli/players.h"
#include "cli/playtest-text.h"
#include "playtest/kept-runs.h"

typedef enum {
  LIST,
  SHOW,
  COMPARE,
  RESTORE,
  FORGET
} Task;

static StExit
report_failure(const StCall *call, const GError *error)
{
  if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return st_call_misuse(call, "%s", error->message);
  st_say_error("sandtable-cli runs: %s", error->message);
  return error->domain == G_FILE_ERROR ? ST_EXIT_FAILED : ST_EXIT_WRONG_INPUT;
}

static StExit
list(const StCall *call)
{
  g_autoptr(GPtrArray) runs = st_kept_runs_dup();

  st_print_kept_runs(call, runs);
  return ST_EXIT_FINE;
}

static StExit
compare(const StCall *call)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(StComparison) comparison =
      st_kept_runs_compare(call->operands[1], call->operands[2], &error);

  if (!comparison)
    return report_failure(call, error);
  for (int i = 0; i < 2; i++) {
    StPlaytest *playtest = i == 0 ? comparison->first : comparison->second;

    g_free(playtest->label);
    playtest->label = g_strdup(call->operands[1 + i]);
  }
  st_print_comparison(call, comparison);
  return ST_EXIT_FINE;
}

static StExit
open_one(const StCall *call, Task task)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(StPlaytest) playtest = st_kept_run_load(call->operands[1], &error);

  if (!playtest)
    return report_failure(call, error);
  if (task == SHOW) {
    st_print_playtest(call, playtest);
    return ST_EXIT_FINE;
  }

  g_autoptr(StDocument) document =
      st_subject_dup_document((StSubject){playtest->scenario, playtest->rules});

  return st_write_document(call, NULL, document);
}

static StExit
run(const StCall *call)
{
  static const guint n_runs[] = {[SHOW] = 1, [COMPARE] = 2, [RESTORE] = 1, [FORGET] = 1};
  g_autoptr(GError) error = NULL;
  int task;

  if (!st_call_choose(call, call->operands[0],
                      ST_WORDS("list", "show", "compare", "restore", "forget"), &task) ||
      !st_call_settings(call, 0, 0, &(StPlaytestSettings){0}))
    return ST_EXIT_USAGE;
  if (g_strv_length(call->operands) != 1 + n_runs[task] ||
      (task == RESTORE) != (st_call_flag(call, "output") != NULL) ||
      (task == LIST && st_call_flag(call, "csv")))
    return st_call_misuse(call, _("Give one of these: %s."),
                          "list, show ID, compare ID ID, restore ID -o OUT, forget ID");
  switch (task) {
  case LIST:
    return list(call);
  case COMPARE:
    return compare(call);
  case FORGET:
    return st_kept_run_forget(call->operands[1], &error) ? ST_EXIT_FINE
                                                         : report_failure(call, error);
  default:
    return open_one(call, (Task)task);
  }
}

const StCommand st_runs_command = {
    .name = "runs",
    .operands = N_("list | show ID | compare ID ID | restore ID | forget ID"),
    .many_operands = TRUE,
    .summary = N_("List, show and compare the playtests that were kept"),
    .example = "list",
    .flags = ST_FLAGS(
        {"output", "OUT", N_("With restore: where to write its scenario and rules"), FALSE},
        ST_JSON_FLAG, ST_CSV_FLAG),
    .run = run,
};
