#include "cli/input.h"

#include "base/arrays.h"
#include "base/text.h"
#include "checks/check.h"
#include "cli/output.h"
#include "io/document-file.h"
#include "io/rules-file.h"
#include "referee/working.h"
#include "view/view.h"

void
st_input_clear(StInput *input)
{
  g_clear_pointer(&input->view, st_document_free);
  g_clear_pointer(&input->source, st_document_free);
}

/* A problem may quote a secret, so a side is told only that there is one. */
static StExit
say_problems_to_side(const StProblems *problems, const StDocument *document, const char *path)
{
  const StProblem *outside = NULL;

  for (ST_POINTERS(const StProblem, problem, problems)) {
    g_autofree char *line = problem->severity == ST_FAILURE ? st_problem_to_string(problem) : NULL;

    if (line) {
      st_say_error("%s", line);
      return ST_EXIT_FAILED;
    }
    if (problem->needs_consent)
      outside = problem;
  }
  if (document && document->cut_off)
    st_say_error("%s: warning: %s", path,
                 _("The game is cut off. It was read up to its last whole step."));
  if (outside && outside->severity == ST_ERROR) {
    st_say_error("%s: error: %s", path,
                 _("It names a file in another folder or in your downloads, which the output "
                   "could contain. If you trust it, give --trust."));
    return ST_EXIT_WRONG_INPUT;
  }
  if (outside)
    st_say_error("%s: warning: %s", path,
                 _("It names a file in another folder or in your downloads, which the output "
                   "could contain."));
  if (st_problems_count(problems, ST_ERROR) == 0)
    return ST_EXIT_FINE;
  st_say_error("%s: error: %s", path,
               _("The file has errors, which could give secrets away. The umpire can list them "
                 "with: sandtable-cli validate"));
  return ST_EXIT_WRONG_INPUT;
}

StExit
st_input_refuse(const StInput *input, const char *message)
{
  st_say_error("%s:%u: error: %s", input->source->path, st_document_root(input->source)->line,
               message);
  return ST_EXIT_WRONG_INPUT;
}

static StExit
narrow_to_side(StInput *input, const StCall *call, const char *id)
{
  const StSide *side = st_scenario_side(input->source->scenario, g_intern_string(id));
  g_autoptr(GString) ids = g_string_new(NULL), names = g_string_new(NULL);

  ST_EACH(const StSide, other, input->source->scenario, st_side_element) {
    st_list_add(ids, other->id);
    st_list_add(names, st_node_name(other));
  }
  /* The editor's ids do not say which side is which. */
  if (!g_string_equal(ids, names))
    g_string_append_printf(ids, " (%s)", names->str);
  if (!side && ids->len == 0)
    return st_call_misuse(call, _("There is no side “%s”. The scenario has no sides."), id);
  if (!side)
    return st_call_misuse(call, _("There is no side “%s”. The sides are: %s."), id, ids->str);
  input->shown = input->view = st_view_document(input->source, side);
  return input->view
             ? ST_EXIT_FINE
             : st_input_refuse(
                   input,
                   _("This is another side’s copy, so it does not hold what that side knows."));
}

StExit
st_input_open(StInput *input, const StCall *call, StInputFlags flags)
{
  g_autoptr(StProblems) problems = st_problems_new();
  const char *side = st_call_flag(call, "side");
  const char *path = call->operands[0];

  input->shown = input->source = st_document_open(path, problems);
  if (input->source)
    st_check_document(input->source, problems);
  for (guint i = 0; input->source && !side && flags & ST_INPUT_UNFINISHED && i < problems->len; i++)
    ((StProblem *)problems->pdata[i])->severity = ST_WARNING;

  StExit status =
      side ? say_problems_to_side(problems, input->source, path) : st_say_problems(problems);

  if (status != ST_EXIT_FINE || !input->source)
    return MAX(status, ST_EXIT_WRONG_INPUT);
  if (!input->source->scenario && (side || !(flags & ST_INPUT_UNFINISHED)))
    return st_input_refuse(input, _("This is a rules file. Give a scenario or a game."));
  if (flags & ST_INPUT_WHOLE && st_document_view(input->source))
    return st_input_refuse(
        input,
        _("This is one side’s copy, which lacks the enemy’s secrets. Give the umpire’s file."));
  if (flags & ST_INPUT_GAME && !input->source->game)
    return st_input_refuse(input, _("This is a scenario, which has no steps. Give a game."));
  if (flags & ST_INPUT_WORKING)
    st_derive_working(input->source);
  return side ? narrow_to_side(input, call, side) : ST_EXIT_FINE;
}

StReplay *
st_input_dup_replay(const StInput *input, const StCall *call)
{
  g_autoptr(StReplay) replay = st_replay_new(input->shown);
  int step = (int)replay->n_steps;

  if (!st_call_int(call, "step", 0, (int)replay->n_steps, &step))
    return NULL;
  st_replay_seek(replay, (guint)step);
  return g_steal_pointer(&replay);
}

StExit
st_input_open_rules(const StCall *call, const char *reference, StRuleset **rules)
{
  g_autoptr(StProblems) problems = st_problems_new();

  if (!reference)
    return ST_EXIT_FINE;
  *rules = st_rules_load(reference, NULL, problems);
  if (!*rules && !st_rules_reference_is_path(reference))
    return st_call_misuse(call, "%s", ((const StProblem *)problems->pdata[0])->message);
  if (*rules)
    st_check_rules(*rules, problems);
  return st_say_problems(problems);
}

StExit
st_input_load_rules(const StCall *call, StRuleset **rules)
{
  return st_input_open_rules(call, st_call_flag(call, "rules"), rules);
}

StExit
st_input_change_rules(const StInput *input, const StCall *call, StRuleset **rules)
{
  return st_input_rules_in_flag(input, call, "rules", rules);
}

StExit
st_input_rules_in_flag(const StInput *input, const StCall *call, const char *flag,
                       StRuleset **rules)
{
  StExit status = st_input_open_rules(call, st_call_flag(call, flag), rules);
  g_autoptr(StProblems) problems = st_problems_new();

  if (status != ST_EXIT_FINE || !*rules)
    return status;
  st_check_scenario(input->source->scenario, *rules, FALSE, problems);
  return st_problems_count(problems, ST_ERROR) > 0 ? st_say_problems(problems) : ST_EXIT_FINE;
}
