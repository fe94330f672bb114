#include "checks/loose-ends.h"

#include <glib/gi18n.h>

static void
check_idle_units(const StSide *side, const StRuleset *rules, StProblems *problems)
{
  const StUnit *first = NULL;
  guint n = 0;

  ST_EACH(const StUnit, unit, side, st_unit_element) {
    const StType *type = st_ruleset_unit_type(rules, unit->type);

    if (type && !type->off_table && !unit->aboard && !st_point_is_set(unit->piece.at) &&
        !unit->piece.deploys && unit->arrives == ST_UNSET && n++ == 0)
      first = unit;
  }
  if (first)
    st_node_report(
        first, problems, ST_WARNING,
        ngettext("%u unit is off the table and never arrives: “%s”. Place it, or give it "
                 "a turn to arrive on.",
                 "%u units are off the table and never arrive, such as “%s”. Place them, "
                 "or give them a turn to arrive on.",
                 n),
        n, st_node_name(first));
}

void
st_check_loose_ends(const StDocument *document, StProblems *problems)
{
  if (st_document_view(document) || document->rules_missing)
    return;
  ST_EACH(const StSide, side, document->scenario, st_side_element)
    check_idle_units(side, document->rules, problems);
}
