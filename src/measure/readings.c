#include "measure/readings.h"

#include <glib/gi18n.h>

char *
st_dup_length_reading(double metres, const StMap *map)
{
  double centimetres = metres / map->metres_per_cm;

  return g_strdup_printf(_("%.*f m · %.1f cm · %.1f in"), metres < 100 ? 1 : 0, metres, centimetres,
                         centimetres / ST_CM_PER_INCH);
}

char *
st_dup_chance_reading(double chance)
{
  if (chance > 0 && chance < 0.01)
    return g_strdup(_("<1%"));
  if (chance > 0.99 && chance < 1 - 1e-9)
    return g_strdup(_(">99%"));
  return g_strdup_printf(_("%.0f%%"), chance * 100);
}

char *
st_dup_sight_reading(StPoint eye, StObstacle obstacle)
{
  if (!obstacle.feature)
    return g_strdup(_("The line of sight is clear."));
  return g_strdup_printf(_("Sight is blocked after %.0f m: %s."), st_distance(eye, obstacle.at),
                         st_obstacle_name(obstacle));
}
