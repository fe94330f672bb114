#include "checks/returned-copy.h"
#include "cli/output.h"
#include "cli/players.h"
#include "export/setup-text.h"
#include "io/document-file.h"
#include "io/file-paths.h"
#include "model/setup.h"
#include "player/deployer.h"
#include "playtest/free-setup.h"

/* From a copy, from a file with a set-up page's text, or from that text itself. */
static StDocument *
read_copy(const char *from, const StDocument *source, StProblems *problems)
{
  if (st_is_setup_text(from))
    return st_setup_text_read(from, "--from", source, problems);

  g_autofree char *text = st_setup_text_dup_from_file(from);

  return text ? st_setup_text_read(text, from, source, problems) : st_document_open(from, problems);
}

static StExit
take_copy(const StCall *call, const StDocument *source, StDocument **result)
{
  g_autoptr(StProblems) reading = st_problems_new(), problems = st_problems_new();
  g_autoptr(StDocument) copy = read_copy(st_call_flag(call, "from"), source, reading);
  const char *side = st_call_flag(call, "side");

  if (!copy)
    return st_say_problems(reading);
  if (side && st_document_view(copy) && !g_str_equal(side, st_document_view(copy)))
    st_node_report(st_document_root(copy), problems, ST_ERROR,
                   _("This is the copy for “%s”, not for “%s”."), st_document_view(copy), side);
  else
    *result = st_document_dup_with_setup(source, copy, problems);
  if (*result && !st_call_flag(call, "partial") &&
      st_side_must_set_up(st_scenario_side((*result)->scenario, st_document_view(copy))))
    st_node_report(st_document_root(copy), problems, ST_ERROR, "%s",
                   _("This set-up is not finished. Have its player finish it, or give --partial to "
                     "take it as it is."));
  return st_say_problems(problems);
}

static StExit
let_computer_set_up(const StCall *call, const StInput *input, guint64 seed, StDocument **result)
{
  StId side = g_intern_string(st_call_flag(call, "side"));
  g_autoptr(GError) error = NULL;

  *result = st_document_copy(input->source);
  if (st_call_flag(call, "afresh"))
    st_scenario_set_up_afresh((*result)->scenario, (*result)->rules, side, seed, &error);
  else
    st_computer_set_up(*result, side, seed, &error);
  return error ? st_input_refuse(input, error->message) : ST_EXIT_FINE;
}

static gboolean
moves_designers_places(const StCall *call, const StScenario *scenario)
{
  StId only = g_intern_string(st_call_flag(call, "side"));

  ST_EACH(const StSide, side, st_call_flag(call, "afresh") ? scenario : NULL, st_side_element)
    if ((!only || side->id == only) && !st_side_has_choices(side) &&
        st_side_is_free_to_set_up(side))
      return TRUE;
  return FALSE;
}

static StExit
run(const StCall *call)
{
  gboolean from = st_call_flag(call, "from") != NULL;
  g_auto(StInput) input = {0};
  g_autoptr(StDocument) result = NULL;
  guint64 seed = 0;

  if (from == (st_call_flag(call, "seed") != NULL))
    return st_call_misuse(call, "%s", _("Give either --from or --seed."));
  if (from && st_call_flag(call, "afresh"))
    return st_call_misuse(call, "%s", _("--afresh goes with --seed."));
  if (!from && st_call_flag(call, "partial"))
    return st_call_misuse(call, "%s", _("--partial goes with --from."));
  if (!from && !st_call_seed(call, &seed))
    return ST_EXIT_USAGE;

  StExit status = st_input_open(&input, call, from ? ST_INPUT_WHOLE : 0);

  if (status != ST_EXIT_FINE)
    return status;
  if (input.source->game)
    return st_input_refuse(&input, _("This is a game. Set up in its scenario."));
  status = from ? take_copy(call, input.source, &result)
                : let_computer_set_up(call, &input, seed, &result);
  if (status != ST_EXIT_FINE)
    return status;

  /* The scenario in its own place loses nothing that --afresh cannot give back, unless that moves
   * what its designer placed. */
  gboolean in_place = !moves_designers_places(call, input.source->scenario) &&
                      st_same_file(st_call_flag(call, "output"), input.source->path);
  const StSide *next = st_scenario_next_to_set_up(result->scenario);

  status = st_write_document(call, in_place ? NULL : input.source, result);
  if (status == ST_EXIT_FINE && st_output_path(call) && next)
    st_say(_("Still to set up: %s"), st_node_name(next));
  return status;
}

const StCommand st_deploy_command = {
    .name = "deploy",
    .operands = N_("SCENARIO"),
    .summary = N_("Take in a player’s set-up, or let the computer set up"),
    .example = "mill.scenario.xml --from mill-us.scenario.xml -o ready.scenario.xml",
    .flags = ST_FLAGS(
        ST_OUTPUT_FLAGS,
        {"from", "FILE",
         N_("The copy that a player has sent back, or the file or text from his set-up page"),
         FALSE},
        {"partial", NULL, N_("With --from: take a set-up in which some things have no place"),
         FALSE},
        {"seed", "N", N_("The computer sets up; the same seed gives the same places"), FALSE},
        {"side", "ID", N_("Set up only this side"), FALSE},
        {"afresh", NULL, N_("With --seed: drop the places that were chosen before"), FALSE}),
    .run = run,
};
