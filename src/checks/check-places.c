#include "checks/check-places.h"

#include "checks/check.h"

#include <glib/gi18n.h>

#define FAIL(...) st_node_report(unit, problems, ST_ERROR, __VA_ARGS__)

static void
check_passenger(const StUnit *unit, const StUnit *carrier, StProblems *problems)
{
  const StNode *holder = unit->piece.node.parent;

  if (carrier->aboard)
    FAIL(_("“%s” is aboard “%s”, which is a passenger itself. Remove one “aboard”."),
         ST_CALLED(unit), ST_CALLED(carrier));
  else if (st_point_is_set(unit->piece.at))
    FAIL(_("“%s” is aboard “%s”, so it is wherever that is. Remove its “at”."), ST_CALLED(unit),
         ST_CALLED(carrier));
  else if (unit->arrives != ST_UNSET && unit->arrives != carrier->arrives)
    FAIL(_("“%s” is aboard “%s”, so it arrives when that does. Remove its “arrives”."),
         ST_CALLED(unit), ST_CALLED(carrier));
  else if (ST_IS(holder, st_hip_element) && holder != carrier->piece.node.parent)
    FAIL(_("“%s” is under a HIP counter, but its carrier “%s” is not under that one. Put them "
           "together."),
         ST_CALLED(unit), ST_CALLED(carrier));
}

static void
check_room(const StUnit *unit, const StUnit *carrier, const StRuleset *rules, StProblems *problems)
{
  const StType *type = st_unit_type(rules, carrier);

  if (type && !st_load_fits(st_unit_load(rules, carrier), type))
    st_node_report(unit, problems, ST_WARNING,
                   _("“%s” is aboard “%s”, which has no room for all its passengers. It carries %d "
                     "and tows %d."),
                   st_node_name(unit), st_node_name(carrier), type->carries, type->tows);
}

void
st_check_transport(const StUnit *unit, const StRuleset *rules, StProblems *problems)
{
  const StUnit *carrier = st_unit_carrier(unit);

  if (carrier) {
    check_passenger(unit, carrier, problems);
    if (rules && !carrier->aboard)
      check_room(unit, carrier, rules, problems);
  } else if (unit->aboard) {
    g_autofree char *hint =
        st_check_dup_id_hint(unit->aboard, st_node_enclosing(unit, &st_side_element),
                             &st_unit_element, _("Add it to the side, or remove the attribute."));

    FAIL(_("“%s” is aboard “%s”, but its side has no unit with that id. %s"), ST_CALLED(unit),
         unit->aboard, hint);
  }
}

void
st_check_storey(const StPiece *piece, const StMap *map, const StRuleset *rules,
                StProblems *problems)
{
  if (piece->storey <= 1 || !rules)
    return;

  int storeys = st_point_is_set(piece->at) ? st_map_storeys_at(map, rules, piece->at) : 1;

  if (piece->storey > storeys)
    st_node_report(piece, problems, ST_WARNING,
                   _("“%s” is on storey %d, but no building there is that high. It plays on storey "
                     "%d."),
                   st_node_name(piece), piece->storey, storeys);
}
