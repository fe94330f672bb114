#include "draw/terrain-lines.h"

#include "draw/terrain-banks.h"
#include "draw/terrain-looks.h"

/* In metres. Roads are told apart by their width. */
#define WIDEST_PATH 2
#define WIDEST_LANE 5.5
#define NARROWEST_HIGHWAY 10
#define USUAL_HEDGE 3

static gboolean
is_footpath(const StFeature *line)
{
  return line->look == ST_LOOK_TRACK && line->width > 0 && line->width <= WIDEST_PATH;
}

static StColour
fill_of(const StFeature *line)
{
  if (line->look != ST_LOOK_ROAD || !line->surveyed || line->style.own_colour)
    return line->style.fill;
  if (line->width <= WIDEST_LANE)
    return line->style.theme->lane;
  return line->width >= NARROWEST_HIGHWAY ? line->style.theme->highway : line->style.fill;
}

/* True to scale, but never too thin to see. */
static double
width_of(const StPen *pen, const StFeature *line)
{
  double least = line->look == ST_LOOK_ROAD || line->look == ST_LOOK_BRIDGE ? 2.6 : 1.6;

  return MAX(line->width, least * pen->point);
}

static void
stroke(const StPen *pen, const StFeature *line, StColour colour, double width, double on,
       double off)
{
  cairo_set_line_cap(pen->cr, on > 0 || st_look_has_square_ends(line->look) ? CAIRO_LINE_CAP_BUTT
                                                                            : CAIRO_LINE_CAP_ROUND);
  st_pen_dash(pen, on, off);
  st_feature_trace(pen, line);
  st_pen_stroke(pen, colour, 1, width);
  st_pen_dash(pen, 0, 0);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
}

/* Bushes along the line, whose sizes vary by a share of `bump`. */
static void
paint_bushes(const StPen *pen, const StFeature *hedge, double radius, double bump, double shift,
             StColour colour)
{
  StRect visible = st_rect_grow(st_pen_visible(pen), 3 * radius);
  StPath path = hedge->rings[0];

  for (guint i = 1; i < path.n; i++) {
    StPoint from = path.points[i - 1], to = path.points[i];
    long bushes = lround(st_distance(from, to) / (sqrt(radius * bump) * 1.5)) + 1;

    for (long k = 0; k <= bushes && st_rect_overlaps(st_rect_spanning(from, to), visible); k++) {
      StPoint at = st_point_between(from, to, (double)k / (double)bushes);

      if (st_rect_contains(visible, at))
        st_pen_disc(pen, (StPoint){at.x + shift, at.y + shift},
                    radius + bump * (0.55 * st_ground_noise(at.x, at.y, 7) - 0.25), colour, 1);
    }
  }
}

static void
paint_hedge(const StPen *pen, const StFeature *hedge)
{
  double bump =
      MAX(MIN(hedge->width, USUAL_HEDGE * MIN(hedge->style.grain, 1)) * 0.7, 1.7 * pen->point);
  double radius = bump + MAX(hedge->width - bump / 0.7, 0) / 2;

  paint_bushes(pen, hedge, radius, bump, bump * 0.35, st_colour_tint(hedge->style.edge, 0.85));
  paint_bushes(pen, hedge, radius, bump, 0, hedge->style.fill);
}

/* The splayed ends of the parapets. */
static void
trace_wings(const StPen *pen, StPoint end, StPoint inward, double half_width)
{
  int outward = (int)lround(st_bearing(inward, end));

  for (int hand = -1; hand <= 1; hand += 2) {
    StPoint root = st_point_at_bearing(end, outward + 90 * hand, half_width);

    st_pen_line(pen, root, st_point_at_bearing(root, outward + 45 * hand, half_width));
  }
}

static void
paint_bridge(const StPen *pen, const StFeature *bridge)
{
  StPath path = bridge->rings[0];
  double width = width_of(pen, bridge),
         parapet = MAX(1.1 * MIN(bridge->style.grain, 1), 1.2 * pen->point);

  stroke(pen, bridge, bridge->style.edge, width + 2 * parapet, 0, 0);
  trace_wings(pen, path.points[0], path.points[1], (width + parapet) / 2);
  trace_wings(pen, path.points[path.n - 1], path.points[path.n - 2], (width + parapet) / 2);
  st_pen_stroke(pen, bridge->style.edge, 1, parapet);
}

/* A thin rail, with posts that stand out from it. */
static void
paint_fence(const StPen *pen, const StFeature *fence)
{
  double rail = MAX(fence->width * 0.4, 0.8 * pen->point);

  stroke(pen, fence, fence->style.fill, rail, 0, 0);
  stroke(pen, fence, fence->style.edge, 3.2 * rail, 2.4 * rail, 7 * rail);
}

void
st_paint_line_banks(const StPen *pen, const StFeature *line)
{
  /* A bridge has no banks, however high it is. */
  if (line->look != ST_LOOK_BRIDGE)
    st_paint_banks(pen, line, width_of(pen, line));
}

void
st_paint_line_casing(const StPen *pen, const StFeature *line)
{
  StColour edge = line->style.edge;
  double width = width_of(pen, line), point = pen->point;

  switch (line->look) {
  case ST_LOOK_HEDGE:
  case ST_LOOK_FENCE:
    break;
  case ST_LOOK_BRIDGE:
    paint_bridge(pen, line);
    break;
  case ST_LOOK_TRACK:
    if (!is_footpath(line))
      stroke(pen, line, edge, width + 1.6 * point, 5 * point, 2.5 * point);
    break;
  case ST_LOOK_TRENCH:
  case ST_LOOK_DITCH:
    stroke(pen, line, edge, width + 5 * point, (line->look == ST_LOOK_TRENCH ? 2.6 : 0.8) * point,
           3 * point);
    stroke(pen, line, edge, width + 1.4 * point, 0, 0);
    break;
  default:
    stroke(pen, line, edge, width + 1.8 * point, 0, 0);
  }
}

void
st_paint_line_core(const StPen *pen, const StFeature *line)
{
  StColour fill = fill_of(line);
  double width = width_of(pen, line);

  if (line->look == ST_LOOK_HEDGE)
    paint_hedge(pen, line);
  else if (line->look == ST_LOOK_FENCE)
    paint_fence(pen, line);
  else if (line->look == ST_LOOK_RAILWAY)
    stroke(pen, line, fill, width, 4 * width, 4 * width);
  else if (line->look == ST_LOOK_WALL)
    stroke(pen, line, fill, width, 2.2 * width, 0.7 * width);
  else
    stroke(pen, line, fill, width, 0, 0);
  if (is_footpath(line))
    stroke(pen, line, line->style.edge, MAX(width / 2, 0.9 * pen->point), 3.5 * pen->point,
           2.5 * pen->point);
}
