#include "checks/returned-copy.h"

#include "checks/check-setup.h"
#include "checks/check.h"
#include "model/setup.h"
#include "rules/setting-up.h"
#include "view/fingerprint.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

#define REFUSE(...) (st_node_report(st_document_root(copy), problems, ST_ERROR, __VA_ARGS__), FALSE)

static gboolean
is_copy_of(const StDocument *copy, const StDocument *document, StProblems *problems)
{
  const StScenario *scenario = document->scenario;

  if (!copy->scenario || copy->game || !st_document_view(copy))
    return REFUSE("%s", _("This is not a player’s copy of a scenario. Send him one made with: "
                          "sandtable-cli format --side"));

  const StSide *side = st_scenario_side(scenario, st_document_view(copy));
  const StSide *chosen = st_scenario_side(copy->scenario, st_document_view(copy));

  if (!g_str_equal(st_scenario_title(copy->scenario), st_scenario_title(scenario)))
    return REFUSE(_("This is a copy of another scenario: “%s”, not “%s”."),
                  st_scenario_title(copy->scenario), st_scenario_title(scenario));
  if (!side || !chosen)
    return REFUSE(_("This is a copy for the side “%s”, which the scenario does not have."),
                  st_document_view(copy));
  if (!st_side_has_choices(side))
    return REFUSE(_("The scenario leaves nothing for “%s” to set up."), st_node_name(side));

  g_autofree char *wanted = st_scenario_dup_fingerprint(scenario, side);
  g_autofree char *found = copy->scenario->fingerprint
                               ? g_strdup(copy->scenario->fingerprint)
                               : st_scenario_dup_fingerprint(copy->scenario, chosen);

  /* A game may try the scenario under other rules. */
  if (!g_str_equal(found, wanted) ||
      (!document->game && g_strcmp0(copy->rules->tree->name, document->rules->tree->name) != 0))
    return REFUSE(_("This is a copy of another revision of “%s”: the scenario has changed since it "
                    "was made. Send the player a new copy."),
                  st_scenario_title(scenario));
  return TRUE;
}

static gboolean
has_begun(const StSide *side)
{
  ST_EACH_BELOW(node, side)
    if ((st_deploys(node) && st_is_placed(node)) ||
        (st_support(node) != ST_UNSET && st_support(node) != ST_SUPPORT_OFFERED))
      return TRUE;
  return FALSE;
}

/* Once all else has a place, support that he has not taken is support that he does not want. */
static void
finish_or_warn(StSide *side, const StSide *chosen, StProblems *problems)
{
  g_autofree char *missing = st_side_dup_unplaced_names(side);

  if (missing)
    st_node_report(chosen, problems, ST_WARNING, _("These have no place yet: %s."), missing);
  ST_EACH_BELOW(node, side)
    if (!missing && st_support(node) == ST_SUPPORT_OFFERED)
      st_set_support(node, ST_SUPPORT_DECLINED);
}

StDocument *
st_document_dup_with_setup(const StDocument *document, const StDocument *copy, StProblems *problems)
{
  if (!is_copy_of(copy, document, problems))
    return NULL;

  g_autoptr(StDocument) result = st_document_copy(document);
  const StSide *chosen = st_scenario_side(copy->scenario, st_document_view(copy));
  StSide *side = st_side_take_setup(st_scenario_side(result->scenario, chosen->id), chosen,
                                    result->rules, problems);
  g_autoptr(StProblems) found = st_problems_new();

  if (side && !has_begun(side)) {
    st_node_report(chosen, problems, ST_ERROR, "%s",
                   _("Nothing is set up in this copy. Was it saved before it was sent?"));
    return NULL;
  }
  if (!side)
    return NULL;
  finish_or_warn(side, chosen, problems);
  st_check_document(result, found);
  if (st_problems_first_error(found)) {
    st_node_report(chosen, problems, ST_ERROR, "%s", st_problems_first_error(found)->message);
    return NULL;
  }
  st_check_chosen_ground(side, result->rules, problems);
  return g_steal_pointer(&result);
}
