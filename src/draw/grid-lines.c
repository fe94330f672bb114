#include "draw/grid-lines.h"

#include "model/grid.h"

enum {
  GRID_INK = 0x4A5568,
  LEAST_FINE_POINTS = 14,
  LEAST_HEX_POINTS = 7
};

/* Lines are drawn as far as `last`. */
static void
paint_squares(const StPen *pen, double spacing, StPoint last, double alpha)
{
  StRect visible = st_pen_visible(pen);

  for (long i = MAX(lround(visible.x0 / spacing), 1);
       (double)i * spacing <= MIN(visible.x1 + pen->point, last.x); i++)
    st_pen_line(pen, (StPoint){(double)i * spacing, visible.y0},
                (StPoint){(double)i * spacing, visible.y1});
  for (long i = MAX(lround(visible.y0 / spacing), 1);
       (double)i * spacing <= MIN(visible.y1 + pen->point, last.y); i++)
    st_pen_line(pen, (StPoint){visible.x0, (double)i * spacing},
                (StPoint){visible.x1, (double)i * spacing});
  st_pen_stroke(pen, GRID_INK, alpha, 0.7 * pen->point);
}

/* Each hex draws its three northern sides; its neighbours draw the rest. */
static void
paint_hexes(const StPen *pen)
{
  StRect visible = st_pen_visible(pen);
  double column_width = st_grid_hex_centre(1, 0).x;

  for (long column = lround(visible.x0 / column_width) - 1;
       (double)(column - 1) * column_width < visible.x1; column++) {
    for (long row = lround(visible.y0 / ST_HEX_METRES) - 1;
         (double)(row - 1) * ST_HEX_METRES < visible.y1; row++) {
      StPoint corners[4];

      for (int i = 0; i < 4; i++)
        corners[i] = st_point_at_bearing(st_grid_hex_centre(column, row), 270 + 60 * i,
                                         ST_HEX_METRES / sqrt(3));
      st_pen_path(pen, (StPath){corners, 4}, FALSE);
    }
  }
  st_pen_stroke(pen, GRID_INK, 0.2, 0.7 * pen->point);
}

void
st_paint_grid(const StPen *pen, const StMap *map)
{
  gboolean hexes = map->grid == ST_GRID_HEXES && ST_HEX_METRES > LEAST_HEX_POINTS * pen->point;

  if (hexes)
    paint_hexes(pen);
  else if (map->grid != ST_GRID_HEXES && st_grid_step(map) > LEAST_FINE_POINTS * pen->point)
    paint_squares(pen, st_grid_step(map), (StPoint){INFINITY, INFINITY}, 0.09);
  paint_squares(pen, st_grid_spacing(map),
                (StPoint){(st_grid_count(map, map->width) - 0.5) * st_grid_spacing(map),
                          (st_grid_count(map, map->height) - 0.5) * st_grid_spacing(map)},
                hexes ? 0.1 : 0.22);
}
