#include "cli/meter.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/playtest-text.h"

static StExit
add_game(StSummary *summary, const StCall *call, char **path)
{
  StCall one = {call->command, path, call->values};
  g_auto(StInput) input = {0};
  g_autoptr(GError) error = NULL;
  StExit status = st_input_open(&input, &one, ST_INPUT_WHOLE | ST_INPUT_GAME);

  if (status != ST_EXIT_FINE)
    return status;
  return st_summary_add(summary, input.source, &error) ? ST_EXIT_FINE
                                                       : st_input_refuse(&input, error->message);
}

static StExit
run(const StCall *call)
{
  StPlaytestSettings settings = {.games = 500, .seed = 1};
  g_autoptr(StSummary) summary = st_summary_new();
  g_autoptr(GError) error = NULL;
  StExit status = ST_EXIT_FINE;

  if (!st_call_settings(call, 0, ST_MAX_PLAYTEST_GAMES, &settings))
    return ST_EXIT_USAGE;
  for (char **path = call->operands; *path; path++) {
    StExit own = add_game(summary, call, path);

    status = MAX(status, own);
  }
  if (status != ST_EXIT_FINE)
    return status;

  StMeter *meter = st_meter_start(_("Playing"));

  st_summary_finish(summary, &settings, st_meter_progress(meter), &error);
  st_meter_stop(meter);
  if (error) {
    st_say_error("%s: error: %s", call->operands[0], error->message);
    return summary->people ? ST_EXIT_FAILED : ST_EXIT_WRONG_INPUT;
  }
  st_print_summary(call, summary);
  return ST_EXIT_FINE;
}

const StCommand st_summary_command = {
    .name = "summary",
    .operands = N_("GAME…"),
    .many_operands = TRUE,
    .summary = N_("Sum up games that people played, beside the computer’s"),
    .example = "monday.game.xml friday.game.xml",
    .flags = ST_FLAGS(
        {"games", "N", N_("How many the computer plays; the default is 500, and 0 is none"), FALSE},
        {"seed", "N", N_("The same seed gives the same results"), FALSE}, ST_JOBS_FLAG,
        ST_JSON_FLAG, ST_CSV_FLAG),
    .run = run,
};
