#include "rules/markers.h"

#include "model/marker-crossing.h"

const StTerrain *
st_battle_marker_type(const StBattle *battle, const StMarker *marker)
{
  return st_ruleset_marker_type(battle->rules, marker->type);
}

gboolean
st_marker_is_known_to(const StPlacedMarker *placed, const StSide *side)
{
  return !placed->marker->hidden || placed->side == side;
}

int
st_battle_cover(const StBattle *battle, StPoint at)
{
  return st_battle_known_cover(battle, NULL, at);
}

int
st_battle_known_cover(const StBattle *battle, const StSide *side, StPoint at)
{
  int cover = st_ground_cover(battle->ground, at);

  ST_EACH_MARKER(placed, battle->position) {
    const StTerrain *type = st_battle_marker_type(battle, placed->marker);

    if (type && type->cover > cover && (!side || st_marker_is_known_to(placed, side)) &&
        st_marker_covers(placed->marker, battle->scale, at))
      cover = type->cover;
  }
  return cover;
}

double
st_battle_screen_depth(const StBattle *battle, const StTerrain *type)
{
  return fmax(st_battle_metres(battle, type->sight_depth), 0) + ST_TOUCH;
}

const StMarker *
st_battle_screen(const StBattle *battle, StPoint from, StPoint to, double slack)
{
  ST_EACH_MARKER(placed, battle->position) {
    const StTerrain *type =
        placed->marker->hidden ? NULL : st_battle_marker_type(battle, placed->marker);

    if (type && type->blocks_sight &&
        st_marker_crossing(placed->marker, battle->scale, from, to).metres >
            st_battle_screen_depth(battle, type) + 2 * MAX(slack, 0))
      return placed->marker;
  }
  return NULL;
}

void
st_going_add_marker(StGoing *going, const StMarker *marker, const StTerrain *type,
                    double metres_per_cm, const StPoint leg[2], gboolean vehicle,
                    gboolean first_leg)
{
  double cost = st_terrain_cost(type, vehicle);

  if (cost <= 1)
    return;

  StCrossing crossing = st_marker_crossing(marker, metres_per_cm, leg[0], leg[1]);
  gboolean leaves = first_leg && crossing.entry == 0 &&
                    (crossing.first < ST_TOUCH || st_marker_covers(marker, metres_per_cm, leg[0]));
  double barred = crossing.metres - (leaves ? crossing.first : 0);

  if (!isinf(cost)) {
    going->across += crossing.metres * (cost - 1);
  } else if (barred > 0) {
    going->impassable += barred;
    going->obstacle = type;
  }
}

StGoing
st_battle_going(const StBattle *battle, const StSide *side, StPoint start, StPath path,
                gboolean vehicle)
{
  StGoing going = st_going(battle->ground, start, path, vehicle);

  ST_EACH_MARKER(placed, battle->position) {
    const StTerrain *type =
        st_marker_is_known_to(placed, side) ? st_battle_marker_type(battle, placed->marker) : NULL;

    for (guint i = 0; type && i < path.n; i++)
      st_going_add_marker(&going, placed->marker, type, battle->scale,
                          (StPoint[]){i > 0 ? st_point_round(path.points[i - 1]) : start,
                                      st_point_round(path.points[i])},
                          vehicle, i == 0);
  }
  return going;
}

const StTerrain *
st_ruleset_smoke(const StRuleset *rules)
{
  ST_EACH(const StTerrain, type, rules->barrage ? rules->tree : NULL, st_marker_type_element)
    if (type->comes_from == ST_FROM_GUNS)
      return type;
  return NULL;
}

gboolean
st_step_removes_marker(const StStep *step, StId marker)
{
  ST_EACH(const StRemove, removal, step, st_remove_element)
    if (removal->marker == marker)
      return TRUE;
  return FALSE;
}
