#include "cli/meter.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/playtest-text.h"
#include "io/document-file.h"
#include "playtest/kept-runs.h"

typedef struct {
  const StCall *call;
  const StInput *input;
  StSubject subject;
  StPlaytestSettings settings;
} Request;

static StExit
report_failure(const Request *request, const GError *error)
{
  st_say_error("%s: error: %s", request->input->source->path, error->message);
  return error->domain == ST_COMPARISON_ERROR ? ST_EXIT_WRONG_INPUT : ST_EXIT_FAILED;
}

static StExit
keep(const Request *request, const StPlaytest *playtest)
{
  if (!st_call_flag(request->call, "keep"))
    return ST_EXIT_FINE;

  g_autoptr(GError) error = NULL;
  g_autofree char *id = st_kept_run_add(playtest, &error);

  if (!id)
    return report_failure(request, error);
  st_say_error(_("Kept as %s."), id);
  return ST_EXIT_FINE;
}

/* A script gets the games that it asks for, and no more. */
static StExit
run_playtest(Request *request)
{
  const StCall *call = request->call;
  int extra = st_call_flag(call, "json") || st_call_flag(call, "csv")
                  ? 0
                  : (int)st_playtest_usual_extra_games(&request->settings);

  if (!st_call_int(call, "extra-games", 0, ST_MAX_PLAYTEST_GAMES, &extra))
    return ST_EXIT_USAGE;
  if (extra > 0 && extra < ST_LEAST_EXTRA_GAMES)
    return st_call_misuse(call, _("--extra-games takes 0, or %d or more."), ST_LEAST_EXTRA_GAMES);
  request->settings.extra_games = (guint)extra;

  g_autoptr(GError) error = NULL;
  StMeter *meter = st_meter_start(_("Playing"));
  g_autoptr(StPlaytest) playtest =
      st_playtest_run(request->subject.scenario, request->subject.rules, &request->settings,
                      st_meter_progress(meter), &error);

  st_meter_stop(meter);
  if (!playtest)
    return report_failure(request, error);
  st_print_playtest(call, playtest);
  return keep(request, playtest);
}

/* `path` is that of the other scenario, or NULL. */
static StExit
compare_with(const Request *request, StSubject other, const char *path)
{
  g_autoptr(GError) error = NULL;
  StMeter *meter = st_meter_start(_("Playing"));
  g_autoptr(StComparison) comparison = st_comparison_run(
      request->subject, other, &request->settings, st_meter_progress(meter), &error);

  st_meter_stop(meter);
  if (!comparison)
    return report_failure(request, error);
  if (path) {
    g_autofree char *own = g_filename_display_basename(request->input->source->path);
    g_autofree char *name = g_filename_display_basename(path);
    char *(*dup_label)(const char *) =
        g_str_equal(own, name) ? g_filename_display_name : g_filename_display_basename;

    comparison->first->label = dup_label(request->input->source->path);
    comparison->second->label = dup_label(path);
  }
  st_print_comparison(request->call, comparison);

  StExit status = keep(request, comparison->first);

  return status != ST_EXIT_FINE ? status : keep(request, comparison->second);
}

static StExit
compare_with_scenario(const Request *request, const char *path)
{
  StCall call = *request->call;
  g_auto(StPlayers) other = {0};

  call.operands = (char *[]){(char *)path, NULL};

  StExit status = st_players_open(&other, &call);

  return status != ST_EXIT_FINE
             ? status
             : compare_with(request, (StSubject){other.input.source->scenario, other.rules}, path);
}

static gboolean
holds_scenario(const char *reference)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document =
      st_rules_reference_is_path(reference) ? st_document_open(reference, problems) : NULL;

  return document ? document->scenario != NULL : g_str_has_suffix(reference, ".scenario.xml");
}

static StExit
run_comparison(const Request *request)
{
  const char *reference = st_call_flag(request->call, "against");
  g_autoptr(StRuleset) other = NULL;

  if (holds_scenario(reference))
    return compare_with_scenario(request, reference);

  StExit status = st_input_rules_in_flag(request->input, request->call, "against", &other);

  return status != ST_EXIT_FINE
             ? status
             : compare_with(request, (StSubject){request->subject.scenario, other}, NULL);
}

static StExit
run_sweep(const Request *request)
{
  const StCall *call = request->call;
  g_autoptr(GError) error = NULL;
  g_autoptr(StSweep) sweep =
      st_sweep_new(request->subject.scenario, request->subject.rules, st_call_flag(call, "sweep"),
                   st_call_flag(call, "values"), &error);

  if (!sweep)
    return st_call_misuse(call, "%s", error->message);

  StMeter *meter = st_meter_start(_("Playing"));
  StExit status = ST_EXIT_FINE;

  st_sweep_run(sweep, request->subject.scenario, &request->settings, st_meter_progress(meter),
               &error);
  st_meter_stop(meter);
  if (error)
    return report_failure(request, error);
  st_print_sweep(call, sweep);
  for (guint i = 0; i < sweep->n_points && status == ST_EXIT_FINE; i++)
    status = keep(request, sweep->points[i].playtest);
  return status;
}

static gboolean
flags_agree(const StCall *call)
{
  static const char *const rivals[][2] = {{"against", "sweep"},
                                          {"extra-games", "against"},
                                          {"extra-games", "sweep"},
                                          {"extra-games", "csv"}};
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
  Request request = {.call = call, .input = &players.input};

  if (!st_call_settings(call, 1, ST_MAX_PLAYTEST_GAMES, &request.settings) || !flags_agree(call))
    return ST_EXIT_USAGE;

  StExit status = st_players_open(&players, call);

  if (status != ST_EXIT_FINE)
    return status;
  request.subject = (StSubject){players.input.source->scenario, players.rules};
  request.settings.tempers = players.tempers;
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
        {"seed", "N", N_("The same seed gives the same results"), TRUE}, ST_JOBS_FLAG,
        ST_OTHER_RULES_FLAG, ST_TEMPER_FLAG, ST_AFRESH_FLAG,
        {"extra-games", "N", N_("How many more to spend on other set-ups and tempers; 0 for none"),
         FALSE},
        {"against", "R2",
         N_("Play the same seeds under these rules too, or of this scenario, and compare"), FALSE},
        {"sweep", "NAME", N_("Vary a number, such as suppression/pin-factor or scenario/turns"),
         FALSE},
        {"values", "LIST", N_("What it is to be: 1,2,4 or 1..6 or 4cm..16cm:4"), FALSE},
        {"keep", NULL, N_("Keep the results, for “runs” and the lab"), FALSE}, ST_JSON_FLAG,
        ST_CSV_FLAG),
    .run = run,
};
