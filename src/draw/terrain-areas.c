#include "draw/terrain-areas.h"

#include "base/arrays.h"
#include "draw/lettering.h"
#include "draw/terrain-buildings.h"
#include "draw/terrain-edges.h"
#include "draw/terrain-looks.h"
#include "draw/terrain-patterns.h"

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
  st_pen_flood(pen, hill->style.fill, 0.24);
  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_WINDING);
  for (int band = 1; band <= 4; band++) {
    trace_slopes(pen, edges,
                 (StPoint){-3.5 * band * hill->style.grain, -4.5 * band * hill->style.grain});
    st_pen_fill(pen, hill->style.edge, 0.055);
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
    st_pen_stroke(pen, area->style.edge, 1, 1.8 * pen->point);
  }
}

void
st_paint_area(const StPen *pen, const StFeature *area)
{
  StPoint first = area->rings[0].points[0];
  double size = size_of(pen, area);
  gboolean built = st_look_is_building(area->look);
  StColour fill =
      area->look == ST_LOOK_FIELD && !area->style.own_colour
          ? area->style.theme->crops[(int)(st_ground_noise(first.x, first.y, 6) * ST_N_CROPS)]
          : area->style.fill;

  /* On a real map, open ground that someone has outlined is a green, a park or a yard. */
  if (area->look == ST_LOOK_OPEN && area->surveyed && !area->style.own_colour)
    fill = area->style.theme->green;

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
    st_paint_broken_walls(pen, area->style.edge);
    return;
  }
  if (area->look == ST_LOOK_MARSH || area->look == ST_LOOK_ROUGH)
    st_pen_dash(pen, 2 * pen->point, 3 * pen->point);
  st_pen_stroke(pen, area->style.edge, built ? 1 : 0.8, 0.8 * pen->point);
  st_pen_dash(pen, 0, 0);
  if (area->style.pattern == ST_PATTERN_FURROWS && size > 14 && !area->plain)
    st_paint_furrows(pen, area);
  else if (built && size > 8 && !area->plain)
    st_paint_roof(pen, area);
}

void
st_paint_area_symbols(const StPen *pen, const StFeature *area)
{
  double size = size_of(pen, area);

  if (area->plain || size < 4 || (size <= 14 && st_area_pieces(area).n == 1))
    return;
  st_paint_pattern(pen, area);
}

/* Where a hill's height is written: on the longest stretch that is clear of the table's edges.
 * Its `from` is that place, which is unset if there is none. */
static StAreaEdge
find_place_for_height(const StPen *pen, const StFeature *hill, const GArray *edges)
{
  static const double shares[] = {0.5, 0.25, 0.75, 0.1, 0.9};
  StRect room = hill->map ? st_rect_grow(st_map_bounds(hill->map), -28 * pen->point) : hill->bounds;
  StAreaEdge best = {ST_NOWHERE, ST_NOWHERE, ST_NOWHERE, FALSE};
  double most = 0;

  for (ST_ITEMS(const StAreaEdge, edge, edges)) {
    for (guint i = 0; !edge->is_seam && i < G_N_ELEMENTS(shares); i++) {
      StPoint at = st_point_between(edge->from, edge->to, shares[i]);
      double length = st_distance(edge->from, edge->to) * MIN(shares[i], 1 - shares[i]);

      if (length > most && st_rect_contains(room, at)) {
        most = length;
        best = (StAreaEdge){at, edge->to, edge->outwards, FALSE};
      }
    }
  }
  return best;
}

static gboolean
shows_height(const StPen *pen, const StFeature *hill)
{
  return hill->stacking.height > 0 && hill->bounds.x1 - hill->bounds.x0 >= 45 * pen->point;
}

StPoint
st_contour_height_place(const StPen *pen, const StFeature *hill)
{
  if (!shows_height(pen, hill))
    return ST_NOWHERE;

  StPieces pieces = st_area_pieces(hill);
  g_autoptr(GArray) edges = st_pieces_dup_edges(&pieces);

  return find_place_for_height(pen, hill, edges).from;
}

void
st_paint_contour(const StPen *pen, const StFeature *hill, gboolean on_relief)
{
  StPieces pieces = st_area_pieces(hill);
  g_autoptr(GArray) edges = st_pieces_dup_edges(&pieces);
  StAreaEdge place = find_place_for_height(pen, hill, edges);
  g_autofree char *height = g_strdup_printf(on_relief ? "%+g" : "%g", hill->stacking.height);
  double angle = atan2(place.to.y - place.from.y, place.to.x - place.from.x);
  gboolean whole = TRUE;

  for (ST_ITEMS(const StAreaEdge, edge, edges))
    whole &= !edge->is_seam;
  trace_outline(pen, hill, whole ? NULL : edges);
  st_pen_stroke(pen, hill->style.edge, 0.9, 1.1 * pen->point);
  if (!shows_height(pen, hill) ||
      !st_rect_contains(st_rect_grow(st_pen_visible(pen), 20 * pen->point), place.from))
    return;
  st_pen_save(pen);
  cairo_translate(pen->cr, place.from.x, place.from.y);
  cairo_rotate(pen->cr, fabs(angle) > G_PI_2 ? angle + G_PI : angle);
  st_pen_text(
      pen, (StPoint){0, 0}, height,
      &(StFont){10, st_colour_mix(hill->style.edge, ST_INK, 0.25), .italic = TRUE, .halo = TRUE});
  st_pen_restore(pen);
}
