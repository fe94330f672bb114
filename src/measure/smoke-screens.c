#include "measure/smoke-screens.h"

#include "model/marker-crossing.h"
#include "rules/markers.h"

struct StSmokeScreens {
  StBattle *battle;
  GHashTable *features; /* by type */
};

StSmokeScreens *
st_smoke_screens_new(const StScenario *scenario, const StRuleset *rules, const StGround *ground)
{
  g_autoptr(StSmokeScreens) screens = g_new(StSmokeScreens, 1);

  *screens = (StSmokeScreens){st_battle_new(scenario, rules, ground),
                              g_hash_table_new_full(NULL, NULL, NULL, g_free)};
  ST_EACH_MARKER(placed, screens->battle->position) {
    const StTerrain *type = st_battle_marker_type(screens->battle, placed->marker);

    if (type && type->blocks_sight)
      g_hash_table_insert(screens->features, (gpointer)type,
                          g_memdup2(&(StGroundFeature){.terrain = type}, sizeof(StGroundFeature)));
  }
  return g_hash_table_size(screens->features) > 0 ? g_steal_pointer(&screens) : NULL;
}

void
st_smoke_screens_free(StSmokeScreens *screens)
{
  g_hash_table_unref(screens->features);
  st_battle_free(screens->battle);
  g_free(screens);
}

gboolean
st_smoke_screens_hide(const StSmokeScreens *screens, StPoint from, StPoint to)
{
  return screens && st_battle_screen(screens->battle, from, to, 0);
}

StObstacle
st_smoke_screens_obstacle(const StSmokeScreens *screens, StPoint from, StPoint to,
                          StObstacle of_ground)
{
  const StMarker *marker;
  StObstacle nearest = of_ground;

  /* The rules name any screen in the way, so it looks again short of each that they name. */
  while (screens && (marker = st_battle_screen(screens->battle, from, to, 0))) {
    const StTerrain *type = st_battle_marker_type(screens->battle, marker);
    double entry = st_marker_crossing(marker, screens->battle->scale, from, to).entry;
    double stop = entry + st_battle_screen_depth(screens->battle, type) - ST_TOUCH;

    to = st_point_between(from, to, stop / st_distance(from, to));
    if (!nearest.feature || stop < st_distance(from, nearest.at))
      nearest = (StObstacle){g_hash_table_lookup(screens->features, type), to};
  }
  return nearest;
}
