#include "draw/terrain-buildings.h"

#include "draw/lettering.h"
#include "draw/terrain-looks.h"

enum {
  LONGEST_SHADOW = 4, /* in storeys */
  NUMBER_POINTS = 8
};

void
st_paint_building_shadow(const StPen *pen, const StFeature *building)
{
  double length = 0.4 + 0.6 * CLAMP(building->storeys, 1, LONGEST_SHADOW);

  if (building->bounds.x1 - building->bounds.x0 < 4 * pen->point || st_pen_saves_ink(pen) ||
      building->look == ST_LOOK_RUIN)
    return;
  cairo_save(pen->cr);
  cairo_translate(pen->cr, 1.6 * length * building->style.grain,
                  2 * length * building->style.grain);
  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  st_feature_trace(pen, building);
  st_pen_fill(pen, ST_INK, 0.3);
  cairo_restore(pen->cr);
}

/* Lightens the half of a four-sided roof that faces the north-west. */
static void
paint_ridge(const StPen *pen, StPath ring)
{
  guint side = st_ring_longest_side(ring);
  StPoint a = ring.points[side], b = ring.points[(side + 1) % 4], c = ring.points[(side + 2) % 4],
          d = ring.points[(side + 3) % 4];
  StPoint lit[] = {st_point_between(a, d, 0.5), st_point_between(b, c, 0.5), b, a};

  if (a.x + a.y + b.x + b.y > c.x + c.y + d.x + d.y) {
    lit[2] = c;
    lit[3] = d;
  }
  st_pen_path(pen, (StPath){lit, 4}, TRUE);
  st_pen_fill(pen, ST_WHITE, 0.24);
}

static void
paint_storeys(const StPen *pen, const StFeature *building)
{
  StRect box = building->bounds;
  g_autofree char *number = g_strdup_printf("%d", building->storeys);

  if (MIN(box.x1 - box.x0, box.y1 - box.y0) < 1.2 * NUMBER_POINTS * pen->point)
    return;
  st_pen_save(pen);
  st_pen_text(pen, st_rect_centre(box), number,
              &(StFont){NUMBER_POINTS, ST_INK, .bold = TRUE, .halo = TRUE});
  st_pen_restore(pen);
}

void
st_paint_roof(const StPen *pen, const StFeature *building)
{
  if (building->n_rings == 1 && building->rings[0].n == 4)
    paint_ridge(pen, building->rings[0]);
  if (building->storeys > 1)
    paint_storeys(pen, building);
}

void
st_paint_broken_walls(const StPen *pen, StColour colour)
{
  double wall = MAX(1, 1.5 * pen->point);

  st_pen_dash(pen, 4.3 * wall, 1.9 * wall);
  st_pen_stroke(pen, colour, 1, wall);
  st_pen_dash(pen, 0, 0);
}
