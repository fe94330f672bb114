#include "checks/check.h"

#include "base/spelling.h"
#include "base/text.h"
#include "model/goal.h"
#include "model/markers.h"
#include "model/unit-type.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

char *
st_check_dup_id_hint(StId typed, gconstpointer scope, const StElement *element, const char *advice)
{
  StSpelling spelling = {.typed = typed};

  if (!scope)
    return g_strdup(advice);
  ST_EACH_CHILD(child, scope) {
    if (child->element == element)
      st_spelling_offer(&spelling, st_node_id(child));
    else if (!ST_IS(child, st_map_element))
      ST_EACH_BELOW(node, child)
        if (element ? node->element == element : st_node_is_piece(node))
          st_spelling_offer(&spelling, st_node_id(node));
  }
  return st_spelling_dup_hint(&spelling, advice);
}

/* Typing view="…" into the umpire's file hides nothing, though it would then pass for a copy. */
static void
check_copy(const StDocument *document, StId view, StProblems *problems)
{
  const StSide *reader = st_scenario_side(document->scenario, view);

  if (!reader) {
    st_node_report(st_document_root(document), problems, ST_ERROR,
                   _("view=\"%s\" names no side. Ask the umpire for a new copy."), view);
    return;
  }
  ST_EACH(const StSide, side, document->scenario, st_side_element) {
    ST_EACH_CHILD(child, side) {
      const StUnit *unit = ST_IS(child, st_unit_element) ? (const StUnit *)child : NULL;
      const StUnit *top = unit && st_unit_carrier(unit) ? st_unit_carrier(unit) : unit;
      gboolean in_the_open = top && (side->unplaced || st_point_is_set(top->piece.at));

      if (ST_IS(child, st_marker_element))
        in_the_open = !((const StMarker *)child)->hidden;
      if (ST_IS(child, st_goal_element))
        in_the_open = !((const StGoal *)child)->secret;
      if (side == reader || in_the_open || ST_IS(child, st_flag_element) ||
          st_node_is_remark(child))
        continue;
      st_node_report(child, problems, ST_ERROR,
                     _("This <%s> is a secret of “%s”, but the file is marked as the copy for "
                       "“%s”. Remove “view”, and make the copy with: sandtable-cli format --side"),
                     child->element->name, side->id, view);
      break;
    }
  }
}

void
st_check_document(const StDocument *document, StProblems *problems)
{
  StId view = st_document_view(document);

  st_check_rules(document->rules, problems);
  if (view)
    check_copy(document, view, problems);
  if (document->scenario)
    st_check_scenario(document->scenario, document->rules_missing ? NULL : document->rules,
                      view != NULL, problems);
  if (document->game)
    st_check_game(document, problems);
  st_problems_sort(problems);
}

StCalled
st_check_called(gconstpointer node)
{
  g_autofree char *name = st_node_is_piece(node) || ST_IS(node, st_marker_element)
                              ? st_piece_dup_setup_name(node)
                              : g_strdup(st_node_name(node));
  g_autofree char *excerpt = st_text_dup_excerpt(name ? name : "");
  StCalled called;

  g_strlcpy(called.text, excerpt, sizeof called.text);
  return called;
}
