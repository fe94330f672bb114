#include "draw/marker-marks.h"

#include "draw/counter-face.h"
#include "draw/lettering.h"
#include "draw/marker-glyphs.h"

#include <glib/gi18n.h>

enum {
  /* In points. */
  LEAST_RADIUS = 11,
  LARGEST_GLYPH = 60, /* a wider reach is an area, or a ring round a glyph of the usual size */
  PATTERN = 7,

  MOST_NAMES = 60,
  MOST_MINES = 600
};

static gboolean
is_type(const StMarker *marker, const char *type)
{
  return g_str_equal(marker->type, type);
}

static gboolean
is_usual(const StMarker *marker)
{
  return g_strv_contains(st_usual_marker_types, marker->type);
}

static double
shown_radius(const StMarker *marker, double metres_per_cm, double point)
{
  return fmax(st_marker_radius(marker, metres_per_cm),
              (marker->points.n > 0 ? PATTERN / 2.0 : LEAST_RADIUS) * point);
}

StRect
st_marker_box(const StMarker *marker, double metres_per_cm, double point)
{
  return st_rect_grow(st_marker_bounds(marker, metres_per_cm),
                      shown_radius(marker, metres_per_cm, point) -
                          st_marker_radius(marker, metres_per_cm));
}

void
st_paint_marker_icon(const StPen *pen, StId type, StPoint centre, double size)
{
  StPen units = st_pen_enter_points(&(StPen){pen->cr, size / (2 * ST_GLYPH_RADIUS)}, centre);

  st_paint_marker_glyph(&units, type);
  cairo_restore(pen->cr);
}

static void
sow_mines(const StPen *pen, StPath outline, double least_gap)
{
  StRect box = st_path_bounds(outline);
  StPoint size = {box.x1 - box.x0, box.y1 - box.y0};
  double gap = fmax(fmax(least_gap, sqrt(size.x * size.y / MOST_MINES)), (size.x + size.y) / 200);
  int columns = (int)fmax(size.x / gap, 1), rows = (int)fmax(size.y / gap, 1);

  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns - (columns > 1 ? row % 2 : 0); column++) {
      StPoint at = {box.x0 + (column + (columns > 1 && row % 2 ? 1 : 0.5)) * size.x / columns,
                    box.y0 + (row + 0.56) * size.y / rows};

      if (st_ring_contains(outline, at) &&
          (rows * columns == 1 || st_path_distance(outline, TRUE, at) > least_gap * 0.25))
        st_paint_mine(pen, at, least_gap * 0.2);
    }
  }
}

static void
paint_area(const StPen *pen, const StMarker *marker, StPath outline, double pattern)
{
  StColour colour = st_marker_colour(marker->type);

  if (is_type(marker, "smoke")) {
    st_paint_smoke_cloud(pen, outline, pattern * 3);
    return;
  }
  st_pen_path(pen, outline, TRUE);
  st_pen_fill_keeping(pen, colour, 0.14);
  st_pen_stroke(pen, colour, 1, 1.2 * pen->point);
  if (is_type(marker, "mines"))
    sow_mines(pen, outline, pattern * 2);
  else
    st_paint_marker_icon(pen, marker->type, st_marker_centre(marker), pattern * 3.4);
}

static void
paint_line(const StPen *pen, const StMarker *marker, double radius, double pattern)
{
  if (is_type(marker, "wire")) {
    st_paint_wire_coils(pen, marker->points, pattern);
    return;
  }
  if (is_type(marker, "roadblock")) {
    st_paint_barrier(pen, marker->points, pattern * 0.75);
    return;
  }

  double size = fmax(2 * radius, pattern * 3);
  g_auto(StPath) even =
      st_path_dup_even(marker->points, FALSE, size * (is_type(marker, "smoke") ? 0.55 : 1.15));

  st_pen_path(pen, marker->points, FALSE);
  st_pen_stroke(pen, st_marker_colour(marker->type), 0.8, 1.2 * pen->point);
  for (guint i = 0; i < even.n; i++)
    st_paint_marker_icon(pen, marker->type, even.points[i], size);
}

static void
paint_hidden_edge(const StPen *pen, const StMarker *marker, const StSide *side, double radius)
{
  if (marker->points.n == 0)
    st_pen_circle(pen, marker->piece.at, radius + 2 * pen->point);
  else
    st_pen_box(pen, st_rect_grow(st_path_bounds(marker->points), radius + pen->point),
               3 * pen->point);
  st_pen_stroke_cased(pen, st_side_line_colour(side), 1.2, 3);
}

static gboolean
is_one_glyph(const StMarker *marker, double radius, double point)
{
  return marker->points.n == 0 && (radius <= LARGEST_GLYPH * point || isnan(marker->radius));
}

void
st_paint_marker(const StPen *pen, const StMarker *marker, const StSide *side, double metres_per_cm)
{
  double radius = shown_radius(marker, metres_per_cm, pen->point);
  double pattern = fmax(PATTERN * pen->point, 0.7 * metres_per_cm);
  StPoint ring[36];

  cairo_save(pen->cr);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  if (is_one_glyph(marker, radius, pen->point)) {
    st_paint_marker_icon(pen, marker->type, marker->piece.at, 2 * radius);
  } else if (marker->points.n == 0) {
    for (guint i = 0; i < G_N_ELEMENTS(ring); i++)
      ring[i] = st_point_at_bearing(marker->piece.at, (int)(360 * i / G_N_ELEMENTS(ring)),
                                    radius - (is_type(marker, "smoke") ? pattern : 0));
    paint_area(pen, marker, (StPath){ring, G_N_ELEMENTS(ring)}, pattern);
  } else if (st_marker_is_line(marker)) {
    paint_line(pen, marker, radius, pattern);
  } else {
    paint_area(pen, marker, marker->points, pattern);
  }
  cairo_restore(pen->cr);
  if (marker->hidden)
    paint_hidden_edge(pen, marker, side, radius);
}

static void
paint_sprite(const StPen *pen, gconstpointer type, StPoint centre, double size)
{
  st_paint_marker_icon(pen, *(const StId *)type, centre, size);
}

void
st_paint_markers(const StPen *pen, const StPosition *position, StSprites *sprites)
{
  StRect visible = st_rect_grow(st_pen_visible(pen), 2 * LEAST_RADIUS * pen->point);
  double scale = position->n_markers > 0 ? st_scenario_map(position->scenario)->metres_per_cm : 0;

  for (gboolean smoke = FALSE; smoke <= TRUE; smoke++) {
    ST_EACH_MARKER(placed, position) {
      const StMarker *marker = placed->marker;
      double radius = shown_radius(marker, scale, pen->point);

      if (is_type(marker, "smoke") != smoke ||
          !st_rect_overlaps(visible, st_marker_bounds(marker, scale)))
        continue;
      if (!marker->hidden && marker->points.n == 0 && radius <= LARGEST_GLYPH * pen->point)
        st_sprites_stamp(sprites, pen, &(StSprite){paint_sprite, &marker->type, sizeof(StId), 0.6},
                         marker->piece.at, 2 * radius);
      else
        st_paint_marker(pen, marker, placed->side, scale);
    }
  }
}

void
st_paint_set_up_markers(const StPen *pen, const StScenario *scenario)
{
  g_autoptr(StPosition) position = st_position_new(scenario);

  st_paint_markers(pen, position, NULL);
}

void
st_reserve_markers(const StPen *pen, const StPosition *position, StLabelSpace *space)
{
  double scale = position->n_markers > 0 ? st_scenario_map(position->scenario)->metres_per_cm : 0;
  guint n = 0;

  ST_EACH_MARKER(placed, position) {
    StRect box = st_marker_box(placed->marker, scale, pen->point);

    if (placed->marker->points.n == 0 && st_rect_overlaps(box, space->within) && n++ < MOST_NAMES)
      st_label_space_take(space, box);
  }
}

void
st_paint_marker_names(const StPen *pen, const StPosition *position, StLabelSpace *space)
{
  double scale = position->n_markers > 0 ? st_scenario_map(position->scenario)->metres_per_cm : 0;
  guint n = 0;

  ST_EACH_MARKER(placed, position) {
    const StMarker *marker = placed->marker;
    StRect box = st_marker_box(marker, scale, pen->point);

    if ((is_usual(marker) && !marker->name && !marker->hidden) ||
        !st_rect_overlaps(box, space->within))
      continue;
    if (n++ == MOST_NAMES)
      return;

    g_autofree char *text = marker->hidden
                                /* Translators: a marker, such as Mines. */
                                ? g_strdup_printf(_("%s (hidden)"), st_marker_name(marker))
                                : g_strdup(st_marker_name(marker));

    st_pen_label(pen, space, box, text, &(StFont){9.5, ST_INK, .italic = TRUE, .halo = TRUE});
  }
}
