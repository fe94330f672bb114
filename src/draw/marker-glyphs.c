#include "draw/marker-glyphs.h"

#include "draw/lettering.h"

enum {
  SMOKE = 0xF4F4F1,
  SMOKE_EDGE = 0x77787A,
  EARTH = 0xC9AE7C,
  DARK_EARTH = 0x6A5231,
  CONCRETE = 0xC4C2B8,
  MINE_RED = 0xA32A22,
  SOOT = 0x3C3733,
  MOST_STEPS = 400
};

#define ORIGIN ((StPoint){0, 0})
#define POLYGON(...)                                                                               \
  ((StPath){(StPoint[]){__VA_ARGS__}, sizeof((StPoint[]){__VA_ARGS__}) / sizeof(StPoint)})

StPath
st_path_dup_even(StPath path, gboolean closed, double step)
{
  guint legs = closed ? path.n : path.n - 1;
  double length = st_path_length_from(path.points[closed ? path.n - 1 : 0], path);
  guint steps = (guint)CLAMP(round(length / step), closed ? 5 : 1, MOST_STEPS);
  StPath even = {g_new(StPoint, steps + 1), 0};
  double left = 0;

  for (guint i = 0; i < legs; i++) {
    StPoint from = path.points[i], to = path.points[(i + 1) % path.n];
    double leg = st_distance(from, to);

    while (left < leg && even.n < steps) {
      even.points[even.n++] = st_point_between(from, to, left / leg);
      left += length / steps;
    }
    left -= leg;
  }
  if (!closed || even.n == 0)
    even.points[even.n++] = path.points[path.n - 1];
  return even;
}

/* The part of the way from `from` to `to`, and a share of that length to its left. */
static StPoint
beside(StPoint from, StPoint to, double along, double left)
{
  StPoint on = st_point_between(from, to, along);

  return (StPoint){on.x + (to.y - from.y) * left, on.y - (to.x - from.x) * left};
}

static void
curve_to(const StPen *pen, StPoint a, StPoint b, StPoint to)
{
  cairo_curve_to(pen->cr, a.x, a.y, b.x, b.y, to.x, to.y);
}

static double
signed_area(StPath ring)
{
  double twice = 0;

  for (guint i = 0; i < ring.n; i++)
    twice += ring.points[i].x * ring.points[(i + 1) % ring.n].y -
             ring.points[(i + 1) % ring.n].x * ring.points[i].y;
  return twice / 2;
}

static void
add_billows(const StPen *pen, StPath ring)
{
  static const double bulges[] = {0.52, 0.38, 0.6, 0.42, 0.5};
  double outward = signed_area(ring) < 0 ? -1 : 1;

  cairo_move_to(pen->cr, ring.points[0].x, ring.points[0].y);
  for (guint i = 0; i < ring.n; i++) {
    StPoint from = ring.points[i], to = ring.points[(i + 1) % ring.n];
    double bulge = outward * bulges[i % G_N_ELEMENTS(bulges)];

    curve_to(pen, beside(from, to, 0.02, bulge), beside(from, to, 0.98, bulge), to);
  }
  cairo_close_path(pen->cr);
}

void
st_paint_smoke_cloud(const StPen *pen, StPath outline, double billow)
{
  g_auto(StPath) ring = st_path_dup_even(outline, TRUE, billow);
  StPoint middle = st_rect_centre(st_path_bounds(ring));

  add_billows(pen, ring);
  st_pen_fill_keeping(pen, SMOKE, 0.8);
  st_pen_stroke(pen, SMOKE_EDGE, 0.9, billow * 0.07);
  for (guint i = 0; i + 1 < ring.n; i += 2) {
    double depth = fmin((i % 4 ? 0.55 : 0.95) * billow / st_distance(ring.points[i], middle), 0.7);
    StPoint from = st_point_between(ring.points[i], middle, depth);
    StPoint to = st_point_between(ring.points[i + 1], middle, depth);
    double bulge = signed_area(ring) < 0 ? -0.5 : 0.5;

    if (!st_ring_contains(ring, from))
      continue;
    cairo_move_to(pen->cr, from.x, from.y);
    curve_to(pen, beside(from, to, 0.05, bulge), beside(from, to, 0.95, bulge), to);
  }
  st_pen_stroke(pen, SMOKE_EDGE, 0.6, billow * 0.055);
}

static void
add_coils(const StPen *pen, StPath line)
{
  cairo_move_to(pen->cr, line.points[0].x, line.points[0].y);
  for (guint i = 1; i < line.n; i++) {
    StPoint from = line.points[i - 1], to = line.points[i];

    curve_to(pen, beside(from, to, 0.1, -0.95), beside(from, to, 1.55, 0.1),
             beside(from, to, 0.5, 0.62));
    curve_to(pen, beside(from, to, -0.55, 0.1), beside(from, to, 0.9, -0.95), to);
  }
}

void
st_paint_wire_coils(const StPen *pen, StPath line, double coil)
{
  g_auto(StPath) even = st_path_dup_even(line, FALSE, coil);

  for (int pass = 0; pass < 2; pass++) {
    add_coils(pen, even);
    st_pen_stroke(pen, pass ? ST_INK : ST_WHITE, pass ? 1 : 0.7, coil * (pass ? 0.11 : 0.3));
  }
  st_pen_cross(pen, even.points[0], coil * 0.5);
  st_pen_cross(pen, even.points[even.n - 1], coil * 0.5);
  st_pen_stroke(pen, ST_INK, 1, coil * 0.2);
}

void
st_paint_barrier(const StPen *pen, StPath line, double stripe)
{
  g_auto(StPath) even = st_path_dup_even(line, FALSE, stripe);

  cairo_save(pen->cr);
  st_pen_cross(pen, even.points[0], stripe * 1.05);
  st_pen_cross(pen, even.points[even.n - 1], stripe * 1.05);
  st_pen_stroke(pen, ST_INK, 1, stripe * 0.42);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
  st_pen_path(pen, even, FALSE);
  st_pen_stroke(pen, ST_INK, 1, stripe * 1.25);
  for (guint i = 1; i < even.n; i++) {
    st_pen_line(pen, even.points[i - 1], even.points[i]);
    st_pen_stroke(pen, i % 2 ? MINE_RED : ST_WHITE, 1, stripe * 0.85);
  }
  cairo_restore(pen->cr);
}

void
st_paint_mine(const StPen *pen, StPoint at, double radius)
{
  for (int bearing = -35; bearing <= 35; bearing += 70)
    st_pen_line(pen, at, st_point_at_bearing(at, bearing, radius * 1.75));
  st_pen_stroke(pen, ST_INK, 1, radius * 0.3);
  st_pen_circle(pen, at, radius);
  st_pen_fill_and_stroke(pen, ST_INK, ST_WHITE, radius * 0.2);
}

static StPath
ring_of(StPoint *points, guint n, double radius, int turned)
{
  for (guint i = 0; i < n; i++)
    points[i] = st_point_at_bearing(ORIGIN, turned + (int)(360 * i / n), radius);
  return (StPath){points, n};
}

static void
paint_smoke(const StPen *pen, StId type)
{
  StPoint points[18];

  st_paint_smoke_cloud(pen, ring_of(points, G_N_ELEMENTS(points), 8.3, 10), 5.2);
}

static void
paint_wire(const StPen *pen, StId type)
{
  st_paint_wire_coils(pen, POLYGON({-8, -3.2}, {8, -3.2}), 3.2);
  st_paint_wire_coils(pen, POLYGON({-8, 3.2}, {8, 3.2}), 3.2);
}

static void
paint_mines(const StPen *pen, StId type)
{
  st_pen_circle(pen, ORIGIN, 9.6);
  st_pen_fill_keeping(pen, MINE_RED, 0.14);
  st_pen_stroke(pen, MINE_RED, 1, 0.7);
  for (int i = 0; i < 3; i++)
    st_paint_mine(pen, st_point_at_bearing((StPoint){0, 0.6}, 120 * i, 4.6), 1.9);
}

/* Sandbags in a horseshoe round the pit, so that it still shows round a counter. */
static void
paint_foxhole(const StPen *pen, StId type)
{
  st_pen_circle(pen, ORIGIN, 7.6);
  st_pen_fill(pen, DARK_EARTH, st_pen_saves_ink(pen) ? 0.12 : 0.4);
  for (int bearing = -144; bearing <= 144; bearing += 36) {
    cairo_save(pen->cr);
    cairo_rotate(pen->cr, bearing * G_PI / 180);
    st_pen_box(pen, (StRect){-2.6, -9.5, 2.6, -6.5}, 1.2);
    st_pen_fill_and_stroke(pen, st_pen_wash(pen, EARTH), DARK_EARTH, 0.5);
    cairo_restore(pen->cr);
  }
  st_pen_box(pen, (StRect){-4, -2.4, 4, 1.8}, 1);
  st_pen_fill(pen, DARK_EARTH, 1);
}

static void
paint_bunker(const StPen *pen, StId type)
{
  StPoint outer[6], inner[6];

  st_pen_path(pen, ring_of(outer, 6, 9.5, 30), TRUE);
  st_pen_fill_and_stroke(pen, st_pen_wash(pen, CONCRETE), ST_INK, 1);
  st_pen_path(pen, ring_of(inner, 6, 5.6, 30), TRUE);
  st_pen_fill_and_stroke(pen, st_colour_tint(CONCRETE, 0.5), ST_FADED_INK, 0.4);
  for (guint i = 0; i < 6; i++)
    st_pen_line(pen, outer[i], inner[i]);
  st_pen_stroke(pen, ST_FADED_INK, 1, 0.4);
  for (guint i = 0; i < 6; i++)
    st_pen_line(pen, beside(inner[i], inner[(i + 1) % 6], 0.25, 0.33),
                beside(inner[i], inner[(i + 1) % 6], 0.75, 0.33));
  st_pen_stroke(pen, ST_INK, 1, 1.1);
}

static void
paint_roadblock(const StPen *pen, StId type)
{
  st_paint_barrier(pen, POLYGON({-7, 0}, {7, 0}), 2.8);
}

/* A hull lying askew, with its turret knocked round and a flame. */
static void
paint_wreck(const StPen *pen, StId type)
{
  cairo_save(pen->cr);
  cairo_rotate(pen->cr, -0.35);
  st_pen_star(pen, ORIGIN, 11, 10, 7.4);
  st_pen_fill(pen, SOOT, 0.22);
  st_pen_box(pen, (StRect){-7.4, -4.9, 7.4, -2.6}, 1);
  st_pen_box(pen, (StRect){-7.4, 2.6, 4, 4.9}, 1);
  st_pen_fill(pen, ST_INK, 1);
  st_pen_box(pen, (StRect){-6.6, -3.2, 6.6, 3.2}, 0.8);
  st_pen_fill_and_stroke(pen, 0x7A6A5A, ST_INK, 0.5);
  st_pen_line(pen, (StPoint){1, 0}, (StPoint){7.6, 5.6});
  st_pen_stroke(pen, ST_INK, 1, 1);
  st_pen_circle(pen, (StPoint){1, 0}, 2.5);
  st_pen_fill_and_stroke(pen, SOOT, ST_INK, 0.5);
  cairo_restore(pen->cr);
  cairo_move_to(pen->cr, -3.4, 2.2);
  curve_to(pen, (StPoint){-7.4, 1}, (StPoint){-6, -3}, (StPoint){-4.6, -4.2});
  curve_to(pen, (StPoint){-4.6, -2.6}, (StPoint){-3.4, -4}, (StPoint){-2.6, -8.4});
  curve_to(pen, (StPoint){-0.6, -4.6}, (StPoint){1.4, 1}, (StPoint){-3.4, 2.2});
  st_pen_fill_and_stroke(pen, 0xF5B82E, ST_FIRE, 0.6);
}

static char *
dup_initials(const char *name)
{
  GString *text = g_string_new(NULL);
  const char *second = strpbrk(name, "-_.: ");

  second = second && second > name && second[1] ? second + 1 : NULL;
  g_string_append_unichar(text, g_unichar_toupper(g_utf8_get_char(name)));
  if (second)
    g_string_append_unichar(text, g_unichar_toupper(g_utf8_get_char(second)));
  else if (*name && *g_utf8_next_char(name))
    g_string_append_unichar(text, g_utf8_get_char(g_utf8_next_char(name)));
  return g_string_free(text, FALSE);
}

static void
paint_token(const StPen *pen, StId type)
{
  static const guint corners[] = {8, 5, 24, 6, 7};
  guint n = corners[g_str_hash(type) / 7 % G_N_ELEMENTS(corners)];
  StColour colour = st_marker_colour(type);
  g_autofree char *initials = dup_initials(type);
  StPoint points[24];

  st_pen_path(pen, ring_of(points, n, 9.6, n == 8 ? 22 : 0), TRUE);
  st_pen_fill_and_stroke(pen, st_pen_wash(pen, colour), ST_INK, 0.6);
  st_pen_path(pen, ring_of(points, n, 7.7, n == 8 ? 22 : 0), TRUE);
  st_pen_fill(pen, st_colour_mix(ST_WHITE, colour, 0.1), 1);
  st_pen_text(pen, ORIGIN, initials, &(StFont){7.2, colour, .bold = TRUE});
}

typedef struct {
  const char *type;
  void (*paint)(const StPen *pen, StId type);
  StColour colour;
} Look;

static const Look *
look_of(StId type)
{
  static const Look looks[] = {
      {"smoke", paint_smoke, SMOKE_EDGE},     {"wire", paint_wire, ST_INK},
      {"mines", paint_mines, MINE_RED},       {"foxhole", paint_foxhole, DARK_EARTH},
      {"bunker", paint_bunker, ST_FADED_INK}, {"roadblock", paint_roadblock, MINE_RED},
      {"wreck", paint_wreck, SOOT},           {NULL, paint_token, 0},
  };
  const Look *look = looks;

  while (look->type && !g_str_equal(look->type, type))
    look++;
  return look;
}

StColour
st_marker_colour(StId type)
{
  static const StColour inks[] = {0x0B6E6E, 0x8A4B08, 0x5B3F94, 0x2E6B34,
                                  0x9B2F62, 0x2A5591, 0x6E6410};

  return look_of(type)->type ? look_of(type)->colour : inks[g_str_hash(type) % G_N_ELEMENTS(inks)];
}

void
st_paint_marker_glyph(const StPen *pen, StId type)
{
  cairo_save(pen->cr);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  look_of(type)->paint(pen, type);
  cairo_restore(pen->cr);
}
