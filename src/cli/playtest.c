#include "cli/meter.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/playtest-text.h"
#include "playtest/export.h"

#include <stdio.h>

typedef struct {
  const StCall *call;
  const StPlayers *players;
  const StScenario *scenario;
  StPlaytestSettings settings;
} Request;

static StExit
report_failure(const Request *request, const GError *error)
{
  st_say_error("%s: error: %s", request->players->input.source->path, error->message);
  return ST_EXIT_FAILED;
}

/* These two take the text. main() checks the stream once, at the end. */
static void
print_json(char *json)
{
  (void)fputs(json, stdout);
  g_free(json);
}

static void
print_csv(GBytes *csv)
{
  st_print_bytes(csv);
  g_bytes_unref(csv);
}

static StExit
run_playtest(const Request *request)
{
  g_autoptr(GError) error = NULL;
  StMeter *meter = st_meter_start(_("Playing"));
  g_autoptr(StPlaytest) playtest =
      st_playtest_run(request->scenario, request->players->rules, &request->settings,
                      st_meter_progress(meter), &error);

  st_meter_stop(meter);
  if (!playtest)
    return report_failure(request, error);
  if (st_call_flag(request->call, "json"))
    print_json(st_playtest_dup_json(playtest));
  else if (st_call_flag(request->call, "csv"))
    print_csv(st_playtest_dup_csv(playtest));
  else
    st_say_playtest(playtest);
  return ST_EXIT_FINE;
}

static StExit
run_comparison(const Request *request)
{
  g_autoptr(StRuleset) other = NULL;
  StExit status =
      st_input_rules_in_flag(&request->players->input, request->call, "against", &other);

  if (status != ST_EXIT_FINE)
    return status;

  g_autoptr(GError) error = NULL;
  StMeter *meter = st_meter_start(_("Playing"));
  g_autoptr(StComparison) comparison =
      st_comparison_run(request->scenario, request->players->rules, other, &request->settings,
                        st_meter_progress(meter), &error);

  st_meter_stop(meter);
  if (!comparison)
    return report_failure(request, error);
  if (st_call_flag(request->call, "json"))
    print_json(st_comparison_dup_json(comparison));
  else if (st_call_flag(request->call, "csv"))
    print_csv(st_comparison_dup_csv(comparison));
  else
    st_say_comparison(comparison);
  return ST_EXIT_FINE;
}

static StExit
run_sweep(const Request *request)
{
  const StCall *call = request->call;
  g_autoptr(GError) error = NULL;
  g_autoptr(StSweep) sweep =
      st_sweep_new(request->scenario, request->players->rules, st_call_flag(call, "sweep"),
                   st_call_flag(call, "values"), &error);

  if (!sweep)
    return st_call_misuse(call, "%s", error->message);

  StMeter *meter = st_meter_start(_("Playing"));

  st_sweep_run(sweep, request->scenario, &request->settings, st_meter_progress(meter), &error);
  st_meter_stop(meter);
  if (error)
    return report_failure(request, error);
  if (st_call_flag(call, "json"))
    print_json(st_sweep_dup_json(sweep));
  else if (st_call_flag(call, "csv"))
    print_csv(st_sweep_dup_csv(sweep));
  else
    st_say_sweep(sweep);
  return ST_EXIT_FINE;
}

static gboolean
flags_agree(const StCall *call)
{
  static const char *const rivals[][2] = {{"json", "csv"}, {"against", "sweep"}};
  static const char *const needs[][2] = {{"sweep", "values"}, {"values", "sweep"}};

  for (guint i = 0; i < G_N_ELEMENTS(rivals); i++)
    if (st_call_flag(call, rivals[i][0]) && st_call_flag(call, rivals[i][1]))
      return !st_call_misuse(call, _("--%s and --%s do not go together."), rivals[i][0],
                             rivals[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS(needs); i++)
    if (st_call_flag(call, needs[i][0]) && !st_call_flag(call, needs[i][1]))
      return !st_call_misuse(call, _("--%s needs --%s."), needs[i][0], needs[i][1]);
  return TRUE;
}

static StExit
run(const StCall *call)
{
  g_auto(StPlayers) players = {0};
  int games = 0, jobs = 0;

  if (!st_call_int(call, "games", 1, ST_MAX_PLAYTEST_GAMES, &games) ||
      !st_call_int(call, "jobs", 1, ST_MAX_PLAYTEST_JOBS, &jobs) || !flags_agree(call))
    return ST_EXIT_USAGE;

  StExit status = st_players_open(&players, call);

  if (status != ST_EXIT_FINE)
    return status;

  Request request = {call,
                     &players,
                     players.input.source->scenario,
                     {(guint)games, players.seed, (guint)jobs, players.tempers}};

  if (st_call_flag(call, "against"))
    return run_comparison(&request);
  return st_call_flag(call, "sweep") ? run_sweep(&request) : run_playtest(&request);
}

const StCommand st_playtest_command = {
    .name = "playtest",
    .operands = N_("SCENARIO"),
    .summary = N_("Play many computer games and sum them up"),
    .example = "mill.scenario.xml --games 1000 --seed 1 --against leader-roll",
    .flags = ST_FLAGS(
        {"games", "N", N_("How many to play"), TRUE},
        {"seed", "N", N_("The same seed gives the same results"), TRUE},
        {"jobs", "J", N_("Threads; the default is one for each processor"), FALSE},
        ST_OTHER_RULES_FLAG, ST_TEMPER_FLAG,
        {"against", "R2", N_("Play the same seeds under these rules too, and compare"), FALSE},
        {"sweep", "NAME", N_("Vary a number of the rules, such as suppression/pin-factor"), FALSE},
        {"values", "LIST", N_("What it is to be: 1,2,4 or 1..6 or 4cm..16cm:4"), FALSE},
        ST_JSON_FLAG, {"csv", NULL, N_("Print the statistics as a CSV table"), FALSE}),
    .run = run,
};
