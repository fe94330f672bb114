#include "model/grid.h"

enum {
  SQUARE_CM = 10,
  SQUARE_INCHES = 6,
  MOST_SQUARES = 40
};

double
st_grid_spacing(const StMap *map)
{
  static const double steps[] = {2, 2.5, 2};
  double spacing = (map->grid == ST_GRID_INCHES ? SQUARE_INCHES : SQUARE_CM) * st_grid_step(map);

  for (guint i = 0; MAX(map->width, map->height) > MOST_SQUARES * spacing; i++)
    spacing *= steps[i % G_N_ELEMENTS(steps)];
  return spacing;
}

char *
st_grid_dup_column_name(int column)
{
  GString *name = g_string_new(NULL);

  for (int rest = column; rest >= 0; rest = rest / 26 - 1)
    g_string_prepend_c(name, (char)('A' + rest % 26));
  return g_string_free(name, FALSE);
}

int
st_grid_count(const StMap *map, double extent)
{
  return (int)fmax(ceil(extent / st_grid_spacing(map) - 0.25), 1);
}

static int
square_along(const StMap *map, double place, double extent)
{
  return (int)fmax(fmin(floor(place / st_grid_spacing(map)), st_grid_count(map, extent) - 1), 0);
}

char *
st_grid_dup_square(const StMap *map, StPoint at)
{
  g_autofree char *column = st_grid_dup_column_name(square_along(map, at.x, map->width));

  return g_strdup_printf("%s%d", column, square_along(map, at.y, map->height) + 1);
}

/* What barely crosses a line is not said to be in the square beyond. */
char *
st_grid_dup_squares(const StMap *map, StRect ground)
{
  double x = fmin(st_grid_spacing(map) / 100, (ground.x1 - ground.x0) / 2);
  double y = fmin(st_grid_spacing(map) / 100, (ground.y1 - ground.y0) / 2);
  g_autofree char *first = st_grid_dup_square(map, (StPoint){ground.x0 + x, ground.y0 + y});
  g_autofree char *last = st_grid_dup_square(map, (StPoint){ground.x1 - x, ground.y1 - y});

  return g_str_equal(first, last) ? g_strdup(first) : g_strconcat(first, "–", last, NULL);
}

double
st_grid_step(const StMap *map)
{
  return st_length_metres((StLength){1, st_map_scale(map).unit}, map->metres_per_cm);
}

StPoint
st_grid_hex_centre(long column, long row)
{
  return (StPoint){(double)column * ST_HEX_METRES * sqrt(3) / 2,
                   ((double)row + (column % 2 != 0 ? 0.5 : 0)) * ST_HEX_METRES};
}

StPoint
st_grid_snap(const StMap *map, StPoint at)
{
  double step = st_grid_step(map);

  if (map->grid != ST_GRID_HEXES)
    return st_point_round((StPoint){round(at.x / step) * step, round(at.y / step) * step});

  long west = lround(floor(at.x / st_grid_hex_centre(1, 0).x));
  StPoint near[2];

  for (int i = 0; i < 2; i++)
    near[i] = st_grid_hex_centre(
        west + i, lround((at.y - st_grid_hex_centre(west + i, 0).y) / ST_HEX_METRES));
  return st_point_round(near[st_distance(near[1], at) < st_distance(near[0], at)]);
}
