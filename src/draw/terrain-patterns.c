#include "draw/terrain-patterns.h"

#include "base/arrays.h"
#include "draw/terrain-edges.h"
#include "draw/terrain-looks.h"

/* A pattern's spacing: `metres`, doubled until its marks are at least `points` apart. */
static double
spacing_for(const StPen *pen, const StFeature *area, double metres, double points)
{
  metres *= area->style.grain;
  while (metres < points * pen->point)
    metres *= 2;
  return metres;
}

/* Sets `row` to the pairs of x between which the pieces lie at `y`. */
static void
find_row(const StPieces *pieces, double y, GArray *row, GArray *crossings)
{
  g_array_set_size(row, 0);
  for (guint i = 0; i < pieces->n; i++) {
    st_feature_cross(pieces->areas[i], (StPoint){0, y}, (StPoint){1, 0}, crossings);
    g_array_append_vals(row, crossings->data, crossings->len);
  }
}

static int
is_in_row(const GArray *row, double x)
{
  for (guint i = 0; i + 1 < row->len; i += 2)
    if (g_array_index(row, double, i) <= x && x <= g_array_index(row, double, i + 1))
      return 1;
  return 0;
}

/* Rows of points within the area that the pen can see, each moved by up to `jitter` of a step.
 * Those within `margin` of the edge move inwards instead, so that the edge stays where it is. */
static GArray *
dup_spots(const StPen *pen, const StFeature *area, double step, double jitter, double margin)
{
  StRect range = st_rect_intersection(area->bounds, st_rect_grow(st_pen_visible(pen), 1.5 * step));
  StPieces pieces = margin > 0 ? st_area_pieces(area) : (StPieces){{NULL}, 0};
  GArray *spots = g_array_new(FALSE, FALSE, sizeof(StPoint));
  g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) north = g_array_copy(crossings);
  g_autoptr(GArray) middle = g_array_copy(crossings);
  g_autoptr(GArray) south = g_array_copy(crossings);

  for (long row = lround(range.y0 / step); (double)row * step < range.y1 + step; row++) {
    double y = (double)row * step, shift = jitter > 0 && row % 2 != 0 ? 0.5 : 0;
    guint passed = 0;

    find_row(&pieces, y - margin, north, crossings);
    find_row(&pieces, y, middle, crossings);
    find_row(&pieces, y + margin, south, crossings);
    st_feature_cross(area, (StPoint){0, y}, (StPoint){1, 0}, crossings);
    for (long column = lround(range.x0 / step) - 1; (double)column * step < range.x1 + step;
         column++) {
      double x = ((double)column + shift) * step;

      while (passed < crossings->len && g_array_index(crossings, double, passed) < x)
        passed++;
      if (passed % 2 == 0)
        continue;

      int east = is_in_row(middle, x + margin) - is_in_row(middle, x - margin);
      int down = is_in_row(south, x) - is_in_row(north, x);
      double play = east != 0 || down != 0 ? 0.3 * jitter * step : jitter * step;
      StPoint spot = {x + 0.6 * east * margin + (st_ground_noise(x, y, 1) - 0.5) * play,
                      y + 0.6 * down * margin + (st_ground_noise(x, y, 2) - 0.5) * play};

      g_array_append_val(spots, spot);
    }
  }
  return spots;
}

static void
paint_trees(const StPen *pen, const StTerrainStyle *style, GArray *spots, double radius)
{
  const StColour own[ST_N_CROWNS] = {st_colour_mix(style->fill, style->edge, 0.2), style->fill,
                                     st_colour_tint(style->fill, 0.82)};
  const StColour *crowns = style->own_colour ? own : style->theme->crowns;
  StColour shade = style->own_colour ? style->edge : style->theme->shade;

  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_WINDING);
  for (guint i = 0; i < spots->len; i++) {
    StPoint spot = g_array_index(spots, StPoint, i);
    double size = radius * (0.82 + 0.36 * st_ground_noise(spot.x, spot.y, 3));

    if (st_pen_saves_ink(pen)) {
      st_pen_circle(pen, spot, size * 0.6);
      st_pen_stroke(pen, st_colour_mix(style->edge, shade, 0.5), 1, 0.5 * pen->point);
      continue;
    }
    st_pen_disc(pen, (StPoint){spot.x + size * 0.2, spot.y + size * 0.24}, size, shade, 0.5);
    st_pen_disc(pen, spot, size, crowns[(int)(st_ground_noise(spot.x, spot.y, 4) * ST_N_CROWNS)],
                1);
  }
}

static void
paint_tufts(const StPen *pen, StColour colour, GArray *spots, double size)
{
  for (guint i = 0; i < spots->len; i++) {
    StPoint spot = g_array_index(spots, StPoint, i);

    st_pen_line(pen, (StPoint){spot.x - size, spot.y}, (StPoint){spot.x + size, spot.y});
    for (int blade = -1; blade <= 1; blade++)
      st_pen_line(
          pen, (StPoint){spot.x + blade * size * 0.25, spot.y - size * 0.1},
          (StPoint){spot.x + blade * size * 0.6, spot.y - size * (blade == 0 ? 0.9 : 0.65)});
  }
  st_pen_stroke(pen, colour, 0.9, MAX(size * 0.13, 0.6 * pen->point));
}

/* In three sizes. */
static void
paint_stones(const StPen *pen, StColour colour, GArray *spots, double size)
{
  g_autofree StPoint *alike = g_new(StPoint, spots->len);

  for (int grade = 0; grade < 3; grade++) {
    guint n = 0;

    for (ST_ITEMS(const StPoint, spot, spots))
      if ((int)(3 * st_ground_noise(spot->x, spot->y, 3)) == grade)
        alike[n++] = *spot;
    st_pen_discs(pen, (StPath){alike, n}, size * (0.65 + 0.35 * grade), colour, 0.7);
  }
}

/* Lines through the area, in step with one through `from`. */
static void
trace_ruling(const StPen *pen, const StFeature *field, StPoint from, double angle, double step)
{
  StPoint way = {cos(angle), sin(angle)};
  StRect seen = st_rect_intersection(field->bounds, st_pen_visible(pen));
  StPoint centre = st_rect_centre(seen);
  double middle = (centre.y - from.y) * way.x - (centre.x - from.x) * way.y;
  double half = ((seen.y1 - seen.y0) * fabs(way.x) + (seen.x1 - seen.x0) * fabs(way.y)) / 2;
  g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));

  for (long row = lround((middle - half) / step - 1); (double)(row - 1) * step < middle + half;
       row++) {
    double aside = ((double)row + 0.5) * step;
    StPoint start = {from.x - aside * way.y, from.y + aside * way.x};

    st_feature_cross(field, start, way, crossings);
    for (guint i = 0; i + 1 < crossings->len; i += 2) {
      const double *along = &g_array_index(crossings, double, i);

      st_pen_line(pen, (StPoint){start.x + along[0] * way.x, start.y + along[0] * way.y},
                  (StPoint){start.x + along[1] * way.x, start.y + along[1] * way.y});
    }
  }
}

void
st_paint_furrows(const StPen *pen, const StFeature *field)
{
  StPath ring = field->rings[0];
  guint side = st_ring_longest_side(ring);
  StPoint from = ring.points[side], to = ring.points[(side + 1) % ring.n];
  double angle = atan2(to.y - from.y, to.x - from.x) +
                 (st_ground_noise(from.x, from.y, 5) < 0.35 ? G_PI_2 : 0);

  trace_ruling(pen, field, from, angle, spacing_for(pen, field, 4, 4.5));
  st_pen_stroke(pen, field->style.edge, 0.38, 0.7 * pen->point);
}

static void
paint_waves(const StPen *pen, StColour colour, GArray *spots, double size)
{
  for (ST_ITEMS(const StPoint, spot, spots)) {
    cairo_new_sub_path(pen->cr);
    for (int i = -4; i <= 4; i++)
      cairo_line_to(pen->cr, spot->x + i * size / 4, spot->y + sin(i * G_PI_2) * size / 6);
  }
  st_pen_stroke(pen, colour, 0.7, MAX(size * 0.1, 0.6 * pen->point));
}

void
st_paint_pattern(const StPen *pen, const StFeature *area)
{
  const StTerrainStyle *style = &area->style;
  gboolean rubble = area->look == ST_LOOK_RUIN;
  g_autoptr(GArray) spots = NULL;
  double step;

  switch (style->pattern) {
  case ST_PATTERN_TREES:
    step = spacing_for(pen, area, 11, 8);
    spots = dup_spots(pen, area, step, 0.6, 0.45 * step);
    paint_trees(pen, style, spots, step * 0.56);
    break;
  case ST_PATTERN_ROWS:
    step = spacing_for(pen, area, 14, 8);
    spots = dup_spots(pen, area, step, 0, 0);
    paint_trees(pen, style, spots, step * 0.23);
    break;
  case ST_PATTERN_TUFTS:
    step = spacing_for(pen, area, 14, 15);
    spots = dup_spots(pen, area, step, 0.4, 0);
    paint_tufts(pen, style->edge, spots, step * 0.24);
    break;
  case ST_PATTERN_STONES:
    step = rubble ? spacing_for(pen, area, 2, 3) : spacing_for(pen, area, 5, 6);
    spots = dup_spots(pen, area, step, 0.9, rubble ? 0.5 * step : 0);
    paint_stones(pen, style->edge, spots, step * (rubble ? 0.22 : 0.11));
    break;
  case ST_PATTERN_WAVES:
    step = spacing_for(pen, area, 14, 12);
    spots = dup_spots(pen, area, step, 0.1, 0.4 * step);
    paint_waves(pen, style->edge, spots, step * 0.3);
    break;
  case ST_PATTERN_HATCHING:
  case ST_PATTERN_CROSSHATCH:
    step = spacing_for(pen, area, 6, 6);
    trace_ruling(pen, area, (StPoint){0, 0}, -G_PI_4, step);
    if (style->pattern == ST_PATTERN_CROSSHATCH)
      trace_ruling(pen, area, (StPoint){0, 0}, G_PI_4, step);
    st_pen_stroke(pen, style->edge, 0.7, 0.8 * pen->point);
    break;
  default:
    break;
  }
}
