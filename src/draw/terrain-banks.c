#include "draw/terrain-banks.h"

#include "draw/terrain-looks.h"
#include "draw/terrain.h"

/* In points. */
#define NARROWEST_SLOPE 4.5
#define HACHURE_SPACING 4.2

typedef struct {
  double top, foot; /* how far from the centre line a slope starts and ends */
  double spacing;
} Slope;

static StPoint
beside(StPoint on, StPoint way, double along, double across)
{
  return (StPoint){on.x + way.x * along - way.y * across, on.y + way.y * along + way.x * across};
}

/* `walked` is how far along the line the segment starts, so that the spacing runs on at a bend. */
static void
paint_hachures(const StPen *pen, const Slope *slope, StPoint from, StPoint to, double walked,
               StColour colour)
{
  StRect visible = st_rect_grow(st_pen_visible(pen), MAX(slope->top, slope->foot) + slope->spacing);
  double length = st_distance(from, to), half = 0.24 * slope->spacing;

  if (length == 0 || !st_rect_overlaps(st_rect_spanning(from, to), visible))
    return;

  StPoint way = {(to.x - from.x) / length, (to.y - from.y) / length};

  for (long k = lround(walked / slope->spacing); k < lround((walked + length) / slope->spacing);
       k++) {
    StPoint on = beside(from, way, ((double)k + 0.5) * slope->spacing - walked, 0);

    for (int hand = -1; hand <= 1 && st_rect_contains(visible, on); hand += 2) {
      StPoint corners[] = {beside(on, way, -half, hand * slope->top),
                           beside(on, way, half, hand * slope->top),
                           beside(on, way, 0, hand * slope->foot)};

      st_pen_path(pen, (StPath){corners, 3}, TRUE);
      st_pen_fill(pen, colour, 0.85);
    }
  }
}

void
st_paint_banks(const StPen *pen, const StFeature *line, double width)
{
  StPath path = line->rings[0];
  double run = MAX(MIN(1.5 * fabs(line->rise), ST_TERRAIN_SPILL_METRES * MIN(line->style.grain, 1)),
                   NARROWEST_SLOPE * pen->point);
  double inner = width / 2 + 0.8 * pen->point, outer = inner + run, walked = 0;
  Slope slope = {line->rise > 0 ? inner : outer, line->rise > 0 ? outer : inner,
                 MAX(0.6 * run, HACHURE_SPACING * pen->point)};

  if (line->rise < 0) {
    st_feature_trace(pen, line);
    st_pen_stroke(pen, line->style.theme->bank_edge, 1, 2 * outer + 1.4 * pen->point);
  }
  st_feature_trace(pen, line);
  st_pen_stroke(
      pen, st_pen_wash(pen, line->rise > 0 ? line->style.theme->bank : line->style.theme->cutting),
      1, 2 * outer);
  for (guint i = 1; i < path.n; i++) {
    paint_hachures(pen, &slope, path.points[i - 1], path.points[i], walked,
                   line->style.theme->bank_edge);
    walked += st_distance(path.points[i - 1], path.points[i]);
  }
}
