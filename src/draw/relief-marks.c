#include "draw/relief-marks.h"

#include "base/arrays.h"
#include "base/sorting.h"
#include "draw/lettering.h"

enum {
  BOLD_EVERY = 5,
  /* In points. Every other square of this size has one height, wholly within it. So a height never
   * depends on what else is painted, and the screen's tiles do not cut through one. */
  SQUARE = 128,
  LABEL_REACH = 19,
  CLOSEST_LINES = 7, /* in points, on average; closer than that, only the bold ones show */
  MOST_TRIES = 12
};

/* Darker than a hill's edge, which would be lost in a wood. */
static StColour
contour_colour(const StMap *map)
{
  return st_colour_mix(st_look_style(ST_LOOK_HILL, map).edge, ST_INK, 0.3);
}

static gboolean
is_bold(const StContourPiece *piece)
{
  return piece->number % BOLD_EVERY == 0;
}

static void
stroke_contours(const StPen *pen, StColour colour, gboolean bold)
{
  st_pen_stroke(pen, colour, bold ? 0.85 : 0.65, (bold ? 1.25 : 0.7) * pen->point);
}

static const StContourPiece *
piece_of(const StReliefParts *parts, guint item)
{
  return &g_array_index(parts->pieces, StContourPiece, item);
}

static gboolean
is_shown(const StPen *pen, const StReliefParts *parts, const StContourPiece *piece)
{
  return is_bold(piece) || parts->gap >= CLOSEST_LINES * pen->point;
}

static void
paint_lines(const StPen *pen, const StReliefParts *parts, StColour colour)
{
  g_autoptr(GArray) items =
      st_spatial_index_dup_in_rect(parts->index, st_rect_grow(st_pen_visible(pen), 2 * pen->point));

  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
  for (ST_ITEMS(const guint, item, items)) {
    const StContourPiece *piece = piece_of(parts, *item);

    if (is_shown(pen, parts, piece)) {
      st_pen_path(pen, piece->path, FALSE);
      stroke_contours(pen, colour, is_bold(piece));
    }
  }
}

typedef struct {
  double fault; /* the least is the best */
  int number;
  StPoint at, way;
} Place;

/* The place on a piece that is nearest to `aim`. */
static Place
place_on(const StContourPiece *piece, StPoint aim, double point)
{
  const StPoint *points = piece->path.points;
  Place place = {INFINITY, piece->number, ST_NOWHERE, {0, 0}};
  guint side = 0;

  for (guint i = 0; i + 1 < piece->path.n; i++) {
    StPoint at = st_segment_nearest(points[i], points[i + 1], aim);

    if (st_distance(at, aim) / point < place.fault) {
      place.fault = st_distance(at, aim) / point;
      place.at = at;
      side = i;
    }
  }

  guint first = side, last = side + 1;

  while (first > 0 && st_distance(points[first], place.at) < LABEL_REACH * point / 2)
    first--;
  while (last + 1 < piece->path.n && st_distance(points[last], place.at) < LABEL_REACH * point / 2)
    last++;
  place.way = (StPoint){points[last].x - points[first].x, points[last].y - points[first].y};

  double bend = st_distance(place.at, st_segment_nearest(points[first], points[last], place.at));

  place.fault += 12 * bend / point + (is_bold(piece) ? 0 : SQUARE / 3.0);
  if (st_distance(points[first], points[last]) < LABEL_REACH * point / 2)
    place.fault = INFINITY;
  return place;
}

static int
compare_places(gconstpointer a, gconstpointer b)
{
  return st_compare_doubles(&((const Place *)a)->fault, &((const Place *)b)->fault);
}

static gboolean
is_free(const StTerrainPlan *plan, StPoint at, double reach)
{
  g_autoptr(GPtrArray) near = st_terrain_plan_dup_in(plan, st_rect_around(at, reach));

  for (ST_POINTERS(const StFeature, feature, near))
    if (feature->stacking.layer > ST_LAYER_GROUND_COVER &&
        (st_path_distance(feature->rings[0], feature->is_area, at) < reach + feature->width / 2 ||
         (feature->is_area && st_ring_contains(feature->rings[0], at))))
      return FALSE;
  return TRUE;
}

static void
write_height(const StPen *pen, const StReliefParts *parts, const Place *place, StColour colour)
{
  g_autofree char *text = g_strdup_printf("%g", place->number * parts->interval);
  double angle = atan2(place->way.y, place->way.x);

  st_pen_save(pen);
  cairo_translate(pen->cr, place->at.x, place->at.y);
  cairo_rotate(pen->cr, fabs(angle) > G_PI_2 ? angle + G_PI : angle);
  st_pen_text(pen, (StPoint){0, 0}, text, &(StFont){9.5, colour, .italic = TRUE, .halo = TRUE});
  st_pen_restore(pen);
}

static void
label_square(const StPen *pen, const StTerrainPlan *plan, const StReliefParts *parts, StRect square)
{
  StRect room = st_rect_grow(st_rect_intersection(square, st_map_bounds(plan->map)),
                             -LABEL_REACH * pen->point);
  g_autoptr(GArray) items = st_spatial_index_dup_in_rect(parts->index, room);
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));

  for (ST_ITEMS(const guint, item, items)) {
    Place place = place_on(piece_of(parts, *item), st_rect_centre(square), pen->point);

    if (is_shown(pen, parts, piece_of(parts, *item)) && isfinite(place.fault) &&
        st_rect_contains(room, place.at))
      g_array_append_val(places, place);
  }
  g_array_sort(places, compare_places);
  for (guint i = 0; i < MIN(places->len, MOST_TRIES); i++) {
    const Place *place = &g_array_index(places, Place, i);

    if (is_free(plan, place->at, LABEL_REACH * pen->point * 0.6)) {
      write_height(pen, parts, place, contour_colour(plan->map));
      return;
    }
  }
}

void
st_paint_relief(const StPen *pen, const StTerrainPlan *plan)
{
  const StReliefParts *parts = plan->relief ? st_relief_plan_get_parts(plan->relief) : NULL;
  StRect seen = st_rect_intersection(st_pen_visible(pen), st_map_bounds(plan->map));
  double side = SQUARE * pen->point;

  if (!parts)
    return;
  st_paint_raster(pen, &parts->shading, parts->shading_box, st_pen_saves_ink(pen) ? 0.4 : 1);
  paint_lines(pen, parts, contour_colour(plan->map));
  for (gint64 row = (gint64)(seen.y0 / side); (double)row * side < seen.y1; row++) {
    for (gint64 column = (gint64)(seen.x0 / side); (double)column * side < seen.x1; column++) {
      StPoint centre = {((double)column + 0.5) * side, ((double)row + 0.5) * side};

      if ((row + column) % 2 == 0)
        label_square(pen, plan, parts, st_rect_around(centre, side / 2));
    }
  }
}

void
st_paint_contour_swatch(const StPen *pen, const StMap *map, StRect box)
{
  double third = (box.y1 - box.y0) / 3, middle = st_rect_centre(box).x;

  for (int bold = 0; bold < 2; bold++) {
    double y = box.y0 + third * (1.5 + bold * 1.2);

    cairo_move_to(pen->cr, box.x0, y);
    cairo_curve_to(pen->cr, middle, y - 2 * third, middle, y + third / 2, box.x1, y - third);
    stroke_contours(pen, contour_colour(map), bold);
  }
}
