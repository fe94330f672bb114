#include "support/workbench.h"

#include "base/arrays.h"
#include "lab/ideas.h"
#include "lab/rules-document.h"
#include "measure/procedure-odds.h"

StRuleEditor *
workbench_new(void)
{
  return st_rule_editor_new(st_rules_document_new("suppression"));
}

const StRuleset *
workbench_rules(const StRuleEditor *editor)
{
  return st_rule_editor_get_document(editor)->rules;
}

void
workbench_commit(StRuleEditor *editor, const StPartEdit *edit)
{
  st_rule_editor_commit(editor, edit->whole, "Change");

  const StProblem *error = st_problems_first_error(st_rule_editor_get_problems(editor));

  g_assert_cmpstr(error ? error->message : NULL, ==, NULL);
}

StId
workbench_add_idea(StRuleEditor *editor, const char *name)
{
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  const StProcedure *added = NULL;

  for (ST_POINTERS(const StRules, idea, st_ideas()))
    if (g_str_has_suffix(idea->name, name))
      added = st_idea_add(&edit, idea);
  g_assert_nonnull(added);
  workbench_commit(editor, &edit);
  return added->id;
}

void
workbench_assert_odds(const StRuleEditor *editor, const char *procedure, const char *given,
                      const char *show, const char *outcome, const char *chance)
{
  StSetting setting = {workbench_rules(editor), .scale = ST_USUAL_METRES_PER_CM};
  const StRoutine *routine = st_program_routine(st_ruleset_program(setting.rules), procedure);
  g_autoptr(GArray) facts = g_array_new(FALSE, FALSE, sizeof(StGiven));
  g_auto(GStrv) texts = g_strsplit(given, " ", -1);
  g_autoptr(GError) error = NULL;
  const char *found = "0";

  g_assert_nonnull(routine);
  for (char **text = texts; *text; text++) {
    st_given_parse(facts, &setting, routine, *text, &error);
    g_assert_no_error(error);
  }
  setting.given = (const StGiven *)(gconstpointer)facts->data;
  setting.n_given = facts->len;

  g_autoptr(StProcedureOdds) odds = st_procedure_odds_new(&setting, routine, show, &error);

  g_assert_no_error(error);
  for (ST_ITEMS(const StProcedureOutcome, each, odds->outcomes))
    found = g_str_equal(each->name, outcome) ? each->fraction : found;
  if (odds->unmet || !g_str_equal(found, chance))
    g_error("%s, given “%s”: %s is %s with %s, not %s", procedure, given, show, outcome,
            odds->unmet ? "a refusal" : found, chance);
}
