#include "measure/rings.h"

#include "model/unit-type.h"
static void
add_ring(GArray *rings, StRing ring)
{
  for (guint i = 0; i < rings->len; i++)
    if (g_array_index(rings, StRing, i).kind == ring.kind &&
        g_array_index(rings, StRing, i).radius == ring.radius)
      return;
  if (ring.radius > 0)
    g_array_append_val(rings, ring);
}

static void
add_unit(GArray *rings, const StUnit *unit, const StRuleset *rules, double scale)
{
  const StType *type = st_unit_type(rules, unit);

  if (!type)
    return;
  add_ring(rings, (StRing){ST_RING_MOVE, st_length_metres(type->move, scale), NULL});
  add_ring(rings, (StRing){ST_RING_ROAD_MOVE, st_length_metres(type->road_move, scale), NULL});
  add_ring(rings, (StRing){ST_RING_RANGE, st_length_metres(type->range, scale), type});
  ST_EACH(const StWeapon, weapon, unit, st_weapon_element) {
    const StType *arm = st_ruleset_weapon_type(rules, weapon->type);

    if (arm)
      add_ring(rings, (StRing){ST_RING_RANGE, st_length_metres(arm->range, scale), arm});
  }
  if (type->leader)
    add_ring(rings, (StRing){ST_RING_LEADER,
                             st_length_metres(rules->suppression->leader_range, scale), NULL});
}

GArray *
st_piece_dup_rings(const StPiece *piece, const StRuleset *rules, double metres_per_cm)
{
  GArray *rings = g_array_new(FALSE, FALSE, sizeof(StRing));

  if (ST_IS(piece, st_unit_element))
    add_unit(rings, (const StUnit *)piece, rules, metres_per_cm);
  ST_EACH(const StUnit, unit, piece, st_unit_element)
    add_unit(rings, unit, rules, metres_per_cm);
  return rings;
}
