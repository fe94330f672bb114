#include "draw/terrain-areas.h"

#include "base/arrays.h"
#include "draw/lettering.h"
#include "draw/terrain-buildings.h"
#include "draw/terrain-edges.h"
#include "draw/terrain-looks.h"

/* A pattern's spacing: `metres`, doubled until its marks are at least `points` apart. */
static double
spacing_for(const StPen *pen, double metres, double points)
{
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
paint_trees(const StPen *pen, GArray *spots, double radius)
{
  static const StColour crowns[] = {0x7F9E60, 0x8FAC6E, 0x9DB87B};

  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_WINDING);
  for (guint i = 0; i < spots->len; i++) {
    StPoint spot = g_array_index(spots, StPoint, i);
    double size = radius * (0.82 + 0.36 * st_ground_noise(spot.x, spot.y, 3));

    if (st_pen_saves_ink(pen)) {
      st_pen_circle(pen, spot, size * 0.6);
      st_pen_stroke(pen, st_look_edge(ST_LOOK_WOODS), 1, 0.5 * pen->point);
      continue;
    }
    st_pen_disc(pen, (StPoint){spot.x + size * 0.2, spot.y + size * 0.24}, size, 0x3F5A2E, 0.5);
    st_pen_disc(pen, spot, size, crowns[(int)(st_ground_noise(spot.x, spot.y, 4) * 3)], 1);
  }
}

static void
paint_tufts(const StPen *pen, GArray *spots, double size)
{
  for (guint i = 0; i < spots->len; i++) {
    StPoint spot = g_array_index(spots, StPoint, i);

    st_pen_line(pen, (StPoint){spot.x - size, spot.y}, (StPoint){spot.x + size, spot.y});
    for (int blade = -1; blade <= 1; blade++)
      st_pen_line(
          pen, (StPoint){spot.x + blade * size * 0.25, spot.y - size * 0.1},
          (StPoint){spot.x + blade * size * 0.6, spot.y - size * (blade == 0 ? 0.9 : 0.65)});
  }
  st_pen_stroke(pen, st_look_edge(ST_LOOK_MARSH), 0.9, MAX(size * 0.13, 0.6 * pen->point));
}

/* In three sizes. */
static void
paint_stones(const StPen *pen, GArray *spots, double size)
{
  g_autofree StPoint *alike = g_new(StPoint, spots->len);

  for (int grade = 0; grade < 3; grade++) {
    guint n = 0;

    for (ST_ITEMS(const StPoint, spot, spots))
      if ((int)(3 * st_ground_noise(spot->x, spot->y, 3)) == grade)
        alike[n++] = *spot;
    st_pen_discs(pen, (StPath){alike, n}, size * (0.65 + 0.35 * grade), st_look_edge(ST_LOOK_ROUGH),
                 0.7);
  }
}

static void
paint_furrows(const StPen *pen, const StFeature *field)
{
  StPath ring = field->rings[0];
  guint side = st_ring_longest_side(ring);
  StPoint from = ring.points[side], to = ring.points[(side + 1) % ring.n];
  double angle = atan2(to.y - from.y, to.x - from.x) +
                 (st_ground_noise(from.x, from.y, 5) < 0.35 ? G_PI_2 : 0);
  StPoint way = {cos(angle), sin(angle)};
  double step = spacing_for(pen, 4, 4.5);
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
  st_pen_stroke(pen, st_look_edge(ST_LOOK_FIELD), 0.38, 0.7 * pen->point);
}

static void
trace_edges(const StPen *pen, const GArray *edges, gboolean seams)
{
  StPoint at = ST_NOWHERE;

  for (ST_ITEMS(const StAreaEdge, edge, edges)) {
    if (edge->is_seam != seams)
      continue;
    if (!st_point_equal(at, edge->from))
      cairo_move_to(pen->cr, edge->from.x, edge->from.y);
    at = edge->to;
    cairo_line_to(pen->cr, at.x, at.y);
  }
}

/* The edges of an area that has other pieces about it; otherwise NULL. */
static GArray *
dup_shared_edges(const StFeature *area)
{
  StPieces pieces = st_area_pieces(area);

  return pieces.n > 1 ? st_pieces_dup_edges(&pieces) : NULL;
}

static void
trace_outline(const StPen *pen, const StFeature *area, const GArray *shared_edges)
{
  if (shared_edges)
    trace_edges(pen, shared_edges, FALSE);
  else
    st_feature_trace(pen, area);
}

/* In points. */
static double
size_of(const StPen *pen, const StFeature *area)
{
  return MAX(area->bounds.x1 - area->bounds.x0, area->bounds.y1 - area->bounds.y0) / pen->point;
}

static gboolean
is_water(const StFeature *area)
{
  return area->look == ST_LOOK_WATER || area->look == ST_LOOK_STREAM;
}

/* The ground behind each edge that faces away from the light, as far back as `shift`. */
static void
trace_slopes(const StPen *pen, const GArray *edges, StPoint shift)
{
  StRect visible = st_pen_visible(pen);

  for (ST_ITEMS(const StAreaEdge, edge, edges)) {
    gboolean forwards =
        (edge->to.x - edge->from.x) * shift.y > (edge->to.y - edge->from.y) * shift.x;
    StPoint a = forwards ? edge->from : edge->to, b = forwards ? edge->to : edge->from;
    StPoint corners[] = {a, b, {b.x + shift.x, b.y + shift.y}, {a.x + shift.x, a.y + shift.y}};

    if (!edge->is_seam && edge->outwards.x * shift.x + edge->outwards.y * shift.y < 0 &&
        st_rect_overlaps(st_path_bounds((StPath){corners, 4}), visible))
      st_pen_path(pen, (StPath){corners, 4}, TRUE);
  }
}

/* Shade inside the south-east slopes, so that a hill does not read as a hollow. */
static void
paint_hill(const StPen *pen, const StFeature *hill)
{
  StPieces pieces = st_area_pieces(hill);
  StRect all = st_rect_grow(hill->bounds, 1);
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(StAreaEdge));

  st_pen_save(pen);
  for (guint i = 0; i < pieces.n && !hill->plain; i++) {
    StPieces around = st_area_pieces(pieces.areas[i]);
    g_autoptr(GArray) own = st_pieces_dup_edges(&around);

    g_array_append_vals(edges, own->data, own->len);
    /* Where pieces overlap, the first has tinted the ground already. */
    if (pieces.areas[i] < hill) {
      cairo_rectangle(pen->cr, all.x0, all.y0, all.x1 - all.x0, all.y1 - all.y0);
      st_feature_trace(pen, pieces.areas[i]);
      st_pen_clip(pen);
    }
  }
  st_feature_trace(pen, hill);
  st_pen_clip(pen);
  st_pen_flood(pen, st_look_fill(ST_LOOK_HILL), 0.24);
  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_WINDING);
  for (int band = 1; band <= 4; band++) {
    trace_slopes(pen, edges, (StPoint){-3.5 * band, -4.5 * band});
    st_pen_fill(pen, st_look_edge(ST_LOOK_HILL), 0.055);
  }
  st_pen_restore(pen);
}

void
st_paint_area_casing(const StPen *pen, const StFeature *area)
{
  if (st_look_is_building(area->look)) {
    st_paint_building_shadow(pen, area);
  } else if (is_water(area) && size_of(pen, area) >= 4) {
    g_autoptr(GArray) edges = dup_shared_edges(area);

    trace_outline(pen, area, edges);
    st_pen_stroke(pen, st_look_edge(area->look), 1, 1.8 * pen->point);
  }
}

void
st_paint_area(const StPen *pen, const StFeature *area)
{
  static const StColour crops[] = {0xE9DBA6, 0xE4DDAE, 0xEBD8A8, 0xDFDBA8};
  StPoint first = area->rings[0].points[0];
  double size = size_of(pen, area);
  gboolean built = st_look_is_building(area->look);
  StColour fill = area->look == ST_LOOK_FIELD
                      ? crops[(int)(st_ground_noise(first.x, first.y, 6) * 4)]
                      : st_look_fill(area->look);

  /* On a real map, open ground that someone has outlined is a green, a park or a yard. */
  if (area->look == ST_LOOK_OPEN && area->surveyed)
    fill = 0xE6E8C8;

  /* Ground cover lets the tint of a hill show through. */
  double alpha = area->look > ST_LOOK_OPEN && area->look < ST_LOOK_WOODS ? 0.8 : 1;

  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  if (area->look == ST_LOOK_HILL) {
    if (!st_pen_saves_ink(pen))
      paint_hill(pen, area);
    return;
  }

  g_autoptr(GArray) edges = size >= 4 ? dup_shared_edges(area) : NULL;

  fill = built ? fill : st_pen_wash(pen, fill);
  st_feature_trace(pen, area);
  st_pen_fill_keeping(pen, fill, alpha);
  if (size < 4 || edges || is_water(area))
    cairo_new_path(pen->cr);
  /* Smoothing would leave a pale hair between two fills. */
  if (edges && alpha == 1) {
    trace_edges(pen, edges, TRUE);
    st_pen_stroke(pen, fill, 1, 1.5 * pen->point);
  }
  if (size < 4 || is_water(area))
    return;
  if (edges)
    trace_edges(pen, edges, FALSE);
  if (area->look == ST_LOOK_RUIN) {
    st_paint_broken_walls(pen);
    return;
  }
  if (area->look == ST_LOOK_MARSH || area->look == ST_LOOK_ROUGH)
    st_pen_dash(pen, 2 * pen->point, 3 * pen->point);
  st_pen_stroke(pen, st_look_edge(area->look), built ? 1 : 0.8, 0.8 * pen->point);
  st_pen_dash(pen, 0, 0);
  if (area->look == ST_LOOK_FIELD && size > 14 && !area->plain)
    paint_furrows(pen, area);
  else if (built && size > 8 && !area->plain)
    st_paint_roof(pen, area);
}

void
st_paint_area_symbols(const StPen *pen, const StFeature *area)
{
  double size = size_of(pen, area), step;
  g_autoptr(GArray) spots = NULL;

  if (area->plain || size < 4 || (size <= 14 && st_area_pieces(area).n == 1))
    return;
  switch (area->look) {
  case ST_LOOK_WOODS:
    step = spacing_for(pen, 11, 8);
    spots = dup_spots(pen, area, step, 0.6, 0.45 * step);
    paint_trees(pen, spots, step * 0.56);
    break;
  case ST_LOOK_ORCHARD:
    step = spacing_for(pen, 14, 8);
    spots = dup_spots(pen, area, step, 0, 0);
    paint_trees(pen, spots, step * 0.23);
    break;
  case ST_LOOK_MARSH:
    step = spacing_for(pen, 14, 15);
    spots = dup_spots(pen, area, step, 0.4, 0);
    paint_tufts(pen, spots, step * 0.24);
    break;
  case ST_LOOK_RUIN:
    step = spacing_for(pen, 2, 3);
    spots = dup_spots(pen, area, step, 0.9, 0.5 * step);
    paint_stones(pen, spots, step * 0.22);
    break;
  case ST_LOOK_ROUGH:
    step = spacing_for(pen, 5, 6);
    spots = dup_spots(pen, area, step, 0.9, 0);
    paint_stones(pen, spots, step * 0.11);
    break;
  default:
    break;
  }
}

static StAreaEdge
longest_edge(const GArray *edges)
{
  StAreaEdge longest = {ST_NOWHERE, ST_NOWHERE, ST_NOWHERE, FALSE};
  double most = 0;

  for (ST_ITEMS(const StAreaEdge, edge, edges)) {
    if (!edge->is_seam && st_distance(edge->from, edge->to) > most) {
      most = st_distance(edge->from, edge->to);
      longest = *edge;
    }
  }
  return longest;
}

void
st_paint_contour(const StPen *pen, const StFeature *hill)
{
  StPieces pieces = st_area_pieces(hill);
  g_autoptr(GArray) edges = st_pieces_dup_edges(&pieces);
  StAreaEdge longest = longest_edge(edges);
  StPoint middle = st_point_between(longest.from, longest.to, 0.5);
  g_autofree char *height = g_strdup_printf("%g", hill->stacking.height);
  double angle = atan2(longest.to.y - longest.from.y, longest.to.x - longest.from.x);

  trace_outline(pen, hill, pieces.n > 1 ? edges : NULL);
  st_pen_stroke(pen, st_look_edge(ST_LOOK_HILL), 0.9, 1.1 * pen->point);
  if (hill->stacking.height <= 0 || hill->bounds.x1 - hill->bounds.x0 < 45 * pen->point ||
      !st_rect_contains(st_rect_grow(st_pen_visible(pen), 20 * pen->point), middle))
    return;
  st_pen_save(pen);
  cairo_translate(pen->cr, middle.x, middle.y);
  cairo_rotate(pen->cr, fabs(angle) > G_PI_2 ? angle + G_PI : angle);
  st_pen_text(pen, (StPoint){0, 0}, height, &(StFont){10, 0x83552A, .italic = TRUE, .halo = TRUE});
  st_pen_restore(pen);
}
