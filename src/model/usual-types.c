#include "model/usual-types.h"

#include "model/game.h"
#include "model/markers.h"
#include "model/procedure.h"

static const char *const *const units =
    ST_WORDS("rifle", "machine-gun", "anti-tank", "mortar", "field-gun", "howitzer", "leader",
             "observer", "sniper", "tank", "scout-car", "battery");
/* In rules of the first format, a type with such an id is the house's own. */
static const char *const *const later_units = ST_WORDS("truck", "half-track");
static const char *const *const weapons =
    ST_WORDS("machine-gun", "anti-tank", "mortar", "grenades");

gboolean
st_node_is_house_type(gconstpointer node)
{
  gboolean unit = ST_IS(node, st_unit_type_element);

  if (unit && g_strv_contains(later_units, ((const StType *)node)->id))
    return !st_entry_is_later(node);
  return (unit || ST_IS(node, st_weapon_type_element)) &&
         !g_strv_contains(unit ? units : weapons, ((const StType *)node)->id);
}

/* The type of marker that it is a check for, or NULL. */
static StId
marker_checked(gconstpointer entry)
{
  return ST_IS(entry, st_check_rule_element) ? ((const StProcedure *)entry)->marker : NULL;
}

gboolean
st_entry_is_later(gconstpointer entry)
{
  return (ST_IS(entry, st_unit_type_element) || ST_IS(entry, st_terrain_element) ||
          ST_IS(entry, st_marker_type_element) || marker_checked(entry)) &&
         st_node_version(entry) > 1;
}

/* Whether the node is a marker of that type, or a unit that could bring one about. */
static gboolean
calls_for_marker(const StTerrain *entry, const StNode *node)
{
  const StType *type =
      ST_IS(node, st_unit_element) && entry->comes_from != ST_UNSET
          ? st_node_find(entry->node.parent, &st_unit_type_element, ((const StUnit *)node)->type)
          : NULL;
  const StMechanisms *uses =
      type ? st_node_child(entry->node.parent, &st_mechanisms_element) : NULL;

  if (type && entry->comes_from == ST_FROM_GUNS)
    return type->barrage > 0 && uses && uses->artillery != ST_ARTILLERY_NONE;
  return type ? type->vehicle
              : ST_IS(node, st_marker_element) && ((const StMarker *)node)->type == entry->id;
}

gboolean
st_entry_is_used_in(const StNode *entry, const StNode *root)
{
  StId id = st_node_id(entry);

  ST_EACH_BELOW(node, root)
    if (marker_checked(entry) ? ST_IS(node, st_marker_element) &&
                                    ((const StMarker *)node)->type == marker_checked(entry)
        : ST_IS(entry, st_marker_type_element) ? calls_for_marker((const StTerrain *)entry, node)
        : ST_IS(entry, st_terrain_element)
            ? st_node_is_terrain(node) && ((const StShape *)node)->terrain == id
            : (ST_IS(node, st_unit_element) && ((const StUnit *)node)->type == id) ||
                  (ST_IS(node, st_reveal_element) &&
                   st_ids_contain(((const StReveal *)node)->types, id)))
      return TRUE;
  return FALSE;
}
