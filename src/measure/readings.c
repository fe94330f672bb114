#include "measure/readings.h"

#include <glib/gi18n.h>

char *
st_dup_length_reading(double metres, const StMap *map)
{
  StScale scale = st_map_scale(map);
  StLength table = st_scale_length(scale, metres, st_table_unit(scale), 1);
  StLength ground = st_scale_length(scale, metres, st_scale_ground_unit(scale), metres < 100);

  return g_strconcat(st_length_text(table).text, " · ", st_length_text(ground).text, NULL);
}

char *
st_dup_place_reading(StPoint at, StScale scale)
{
  StLengthUnit table = st_table_unit(scale), ground = st_scale_ground_unit(scale);

  return g_strdup_printf("%.1f / %.1f %s · %.0f / %.0f %s",
                         st_scale_length(scale, at.x, table, 1).amount,
                         st_scale_length(scale, at.y, table, 1).amount,
                         table == ST_UNIT_INCH ? C_("unit", "in") : C_("unit", "cm"),
                         st_scale_length(scale, at.x, ground, 0).amount,
                         st_scale_length(scale, at.y, ground, 0).amount, st_length_symbol(ground));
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
st_dup_sight_reading(StPoint eye, StObstacle obstacle, const StMap *map)
{
  if (!obstacle.feature)
    return g_strdup(_("The line of sight is clear."));
  return g_strdup_printf(
      _("Sight is blocked after %s: %s."),
      st_distance_text(st_distance(eye, obstacle.at), st_map_scale(map), FALSE).text,
      st_obstacle_name(obstacle));
}
