#include "cli/meter.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/playtest-text.h"

static StExit
write_first(const StCall *call, const StDocument *source, const StBalance *balance)
{
  g_autoptr(StDocument) result = st_document_copy(source);
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);

  if (balance->proposals->len > 0) {
    st_history_begin(history, "", NULL);
    st_edit_tweak(history, result->scenario,
                  ((const StProposal *)balance->proposals->pdata[0])->tweaks,
                  balance->before->rules);
    st_history_end(history);
  } else if (!balance->even) {
    st_say_error("%s: error: %s", source->path,
                 _("No change was found to balance it, so nothing was written."));
    return ST_EXIT_FAILED;
  }
  return st_write_document(call, source, result);
}

static StExit
run(const StCall *call)
{
  g_auto(StPlayers) players = {0};
  StPlaytestSettings settings = {.games = ST_USUAL_BALANCE_GAMES};
  gboolean writes = st_call_flag(call, "output") != NULL;

  if (!st_call_settings(call, ST_LEAST_BALANCE_GAMES, ST_MAX_BALANCE_GAMES, &settings))
    return ST_EXIT_USAGE;

  StExit status = st_players_open(&players, call);
  const StDocument *source = players.input.source;

  if (status != ST_EXIT_FINE)
    return status;
  if (writes && source->game)
    return st_input_refuse(&players.input,
                           _("This is a game. Give its scenario, to have that changed."));
  if (writes && (status = st_check_output(call, source, st_output_path(call))) != ST_EXIT_FINE)
    return status;
  settings.tempers = players.tempers;

  g_autoptr(GError) error = NULL;
  StMeter *meter = st_meter_start(_("Trying changes"));
  g_autoptr(StBalance) balance = st_balance_find((StSubject){source->scenario, players.rules},
                                                 &settings, st_meter_progress(meter), &error);

  st_meter_stop(meter);
  if (!balance) {
    st_say_error("%s: error: %s", source->path, error->message);
    return ST_EXIT_FAILED;
  }
  if (!writes || st_output_path(call))
    st_print_balance(call, balance);
  return writes ? write_first(call, players.as_read ? players.as_read : source, balance)
                : ST_EXIT_FINE;
}

const StCommand st_balance_command = {
    .name = "balance",
    .operands = N_("SCENARIO"),
    .summary = N_("Propose the smallest changes that even a scenario out"),
    .example = "mill.scenario.xml --seed 1 -o even.scenario.xml",
    .flags = ST_FLAGS(
        {"seed", "N", N_("The same seed gives the same results"), TRUE},
        {"games", "N", N_("The effort: it plays up to about 40 times as many. The default is 2000"),
         FALSE},
        ST_JOBS_FLAG, ST_OTHER_RULES_FLAG, ST_TEMPER_FLAG, ST_AFRESH_FLAG,
        {"output", "OUT", N_("Write the scenario with the first proposal made"), FALSE},
        {"trust", NULL, N_("Let the input use a scenario or rules from any folder"), FALSE},
        ST_JSON_FLAG, ST_CSV_FLAG),
    .run = run,
};
