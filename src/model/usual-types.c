#include "model/usual-types.h"

static const char *const *const units =
    ST_WORDS("rifle", "machine-gun", "anti-tank", "mortar", "field-gun", "howitzer", "leader",
             "observer", "sniper", "tank", "scout-car", "battery");
static const char *const *const weapons =
    ST_WORDS("machine-gun", "anti-tank", "mortar", "grenades");

gboolean
st_node_is_house_type(gconstpointer node)
{
  gboolean unit = ST_IS(node, st_unit_type_element);

  return (unit || ST_IS(node, st_weapon_type_element)) &&
         !g_strv_contains(unit ? units : weapons, ((const StType *)node)->id);
}
