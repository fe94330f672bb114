#include "checks/check-procedures.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/spelling.h"
#include "procedures/program.h"

#include <glib/gi18n.h>

#define FAIL(problems, node, ...) st_node_report(node, problems, ST_ERROR, __VA_ARGS__)

void
st_check_traits(const StRules *tree, const StType *type, StSeverity severity, StProblems *problems)
{
  const char *text = type->traits;

  for (StTraitValue own; st_traits_next(&text, &own);) {
    g_autofree char *name = g_strndup(own.name, own.length);
    const StDeclaration *trait = st_node_find(tree, &st_trait_element, g_intern_string(name));
    StSpelling spelling = {.typed = name};

    ST_EACH(const StDeclaration, known, trait ? NULL : tree, st_trait_element)
      st_spelling_offer(&spelling, known->id);

    g_autofree char *hint = st_spelling_dup_hint(&spelling, _("Add it to the rules."));

    if (!trait)
      st_node_report(type, problems, severity, _("These rules have no <%s> “%s”. %s"), "trait",
                     name, hint);
    else if (isnan(own.value.amount) || !own.has_unit != !trait->is_length)
      st_node_report(type, problems, severity,
                     trait->is_length
                         ? _("The trait “%s” needs a length, as in %s=20cm.")
                         : _("The trait “%s” needs a plain number or none, as in %s=2."),
                     name, name);
    else
      continue;
    return;
  }
}

static void
check_forbids(const StRules *tree, const StDeclaration *status, StProblems *problems)
{
  const char *const *usual =
      ST_WORDS("move", "fire", "melee", "spot", "rally", "artillery", "reaction", "overwatch");

  for (guint i = 0; i < status->forbids.n; i++) {
    StSpelling spelling = {.typed = status->forbids.items[i]};

    if (g_strv_contains(usual, spelling.typed) ||
        st_node_find(tree, &st_action_rule_element, spelling.typed))
      continue;
    for (const char *const *word = usual; *word; word++)
      st_spelling_offer(&spelling, *word);
    ST_EACH(const StProcedure, action, tree, st_action_rule_element)
      st_spelling_offer(&spelling, action->id);

    g_autofree char *words = g_strjoinv(", ", (char **)usual);
    g_autofree char *advice =
        g_strdup_printf(_("Name an action of the rules, or one of these: %s."), words);
    g_autofree char *hint = st_spelling_dup_hint(&spelling, advice);

    FAIL(problems, status, _("A status cannot forbid “%s”. %s"), spelling.typed, hint);
    return;
  }
}

static void
check_procedure(const StRuleset *rules, const StProcedure *procedure, StProblems *problems)
{
  const StMechanisms *uses = rules->mechanisms;
  gboolean is_plain = ST_IS(procedure, st_procedure_element);

  if (st_rules_procedure(rules->tree, procedure->id) != procedure ||
      (!is_plain && (g_strv_contains(st_routine_role_ids, procedure->id) ||
                     st_rules_procedure(st_standard_procedures(), procedure->id))))
    FAIL(problems, procedure, _("There is already a procedure called “%s”. Choose another id."),
         procedure->id);
  else if (ST_IS(procedure, st_check_rule_element) && procedure->event == ST_UNSET)
    FAIL(problems, procedure, "%s", _("A <check> needs “on”, the event that it follows."));
  else if (ST_IS(procedure, st_action_rule_element) && !isnan(procedure->area.amount) &&
           procedure->aim != ST_AIM_POINT)
    FAIL(problems, procedure, "%s", _("An area lies round a point. Add target=\"point\"."));
  else if ((g_str_equal(procedure->id, "fire") && uses->fire < ST_FIRE_PROCEDURE) ||
           (g_str_equal(procedure->id, "melee") && uses->melee < ST_MELEE_PROCEDURE))
    st_node_report(
        procedure, problems, ST_WARNING,
        _("This is not used, since <mechanisms> chooses another. Write %s=\"procedure\" there."),
        procedure->id);
}

static void
check_count(const StRules *tree, guint n, guint most, const char *what, StProblems *problems)
{
  if (n > most)
    FAIL(problems, tree, _("These rules pass the limit of %u for %s."), most, what);
}

static void
check_entries(const StRuleset *rules, StProblems *problems)
{
  const StRules *tree = rules->tree;

  ST_EACH_CHILD(entry, tree) {
    const StDeclaration *declared = (const StDeclaration *)entry;

    if (ST_IS(entry, st_unit_type_element) || ST_IS(entry, st_weapon_type_element))
      st_check_traits(tree, (const StType *)entry, ST_ERROR, problems);
    else if (st_node_is_procedure(entry))
      check_procedure(rules, (const StProcedure *)entry, problems);
    else if (ST_IS(entry, st_status_rule_element))
      check_forbids(tree, declared, problems);
    else if (ST_IS(entry, st_track_rule_element) &&
             (declared->start < declared->least || declared->start > declared->most))
      FAIL(problems, entry, "%s", _("A track must start between its least and its most."));
    if ((ST_IS(entry, st_status_rule_element) || ST_IS(entry, st_track_rule_element)) &&
        g_utf8_strlen(declared->id, -1) > ST_MAX_TRACK_NAME)
      check_count(tree, G_MAXUINT, ST_MAX_TRACK_NAME, declared->id, problems);
  }
  check_count(tree, st_node_count(tree, &st_action_rule_element), ST_MAX_ACTIONS, "<action>",
              problems);
  check_count(tree, st_node_count(tree, &st_check_rule_element), ST_MAX_CHECKS, "<check>",
              problems);
  check_count(tree,
              st_node_count(tree, &st_track_rule_element) +
                  st_node_count(tree, &st_status_rule_element),
              ST_MAX_TRACKS, "<track> + <status>", problems);
}

void
st_check_procedures(const StRuleset *rules, StProblems *problems)
{
  const StProgram *program = st_ruleset_program(rules);
  const gboolean chosen[] = {[ST_ROUTINE_FIRE] = rules->mechanisms->fire == ST_FIRE_PROCEDURE,
                             [ST_ROUTINE_MELEE] = rules->mechanisms->melee == ST_MELEE_PROCEDURE};

  check_entries(rules, problems);
  for (guint role = 0; role < G_N_ELEMENTS(chosen); role++)
    if (chosen[role] && !program->roles[role])
      FAIL(problems, rules->mechanisms, _("These rules have no <%s> “%s”. %s"), "procedure",
           st_routine_role_ids[role], _("Add it to the rules."));
  for (ST_POINTERS(const StProblem, problem, program->problems)) {
    StProblem copy = *problem;

    copy.message = g_strdup(problem->message);
    st_problems_take(problems, copy);
  }
}
