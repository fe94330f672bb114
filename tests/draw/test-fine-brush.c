/* Cairo is the reference: the brush must paint what it would have painted. */
#include "draw/fine-brush.h"
#include "draw/pen.h"

#include <stdlib.h>

enum {
  SIDE = 61, /* not a whole number of blocks */
  ROUNDS = 300,
  /* Of 255, for one pixel on an edge. The two smooth ends and corners differently. */
  SMOOTHING = 90
};

typedef void (*Painter)(const StPen *pen, GRand *dice);

/* Convex, so that no edges cross: there Cairo is exact and the brush is not. */
static void
trace_shape(const StPen *pen, GRand *dice, gboolean closed)
{
  StPoint centre = {g_rand_double_range(dice, -5, 35), g_rand_double_range(dice, -5, 35)},
          corners[6];
  double radius = g_rand_double_range(dice, 5, 30);
  int turn = g_rand_int_range(dice, 0, 24) * 15;
  guint n = (guint)g_rand_int_range(dice, 3, 7);

  for (guint i = 0; i < n; i++)
    corners[i] = st_point_at_bearing(centre, turn + 360 * (int)i / (int)n, radius);
  if (closed && g_rand_boolean(dice))
    st_pen_box(pen, st_path_bounds((StPath){corners, n}), 2);
  else
    st_pen_path(pen, (StPath){corners, n}, closed);
}

static void
fill(const StPen *pen, GRand *dice)
{
  trace_shape(pen, dice, g_rand_boolean(dice));
  st_pen_fill(pen, 0x000000, g_rand_double_range(dice, 0.3, 1));
}

static void
fill_with_hole(const StPen *pen, GRand *dice)
{
  StPoint centre = {g_rand_double_range(dice, 0, 30), g_rand_double_range(dice, 0, 30)};

  cairo_set_fill_rule(pen->cr,
                      g_rand_boolean(dice) ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
  st_pen_circle(pen, centre, 12);
  st_pen_circle(pen, centre, 6);
  st_pen_fill(pen, 0x204080, 1);
}

static void
stroke(const StPen *pen, GRand *dice)
{
  cairo_set_line_cap(pen->cr, g_rand_boolean(dice) ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  trace_shape(pen, dice, g_rand_boolean(dice));
  st_pen_stroke(pen, 0x000000, 0.8, g_rand_double_range(dice, 0.3, 2));
}

static void
dash(const StPen *pen, GRand *dice)
{
  st_pen_dash(pen, g_rand_double_range(dice, 1, 5), g_rand_double_range(dice, 1, 5));
  st_pen_line(pen, (StPoint){g_rand_double_range(dice, -20, 0), g_rand_double_range(dice, 0, 30)},
              (StPoint){g_rand_double_range(dice, 20, 50), g_rand_double_range(dice, 0, 30)});
  st_pen_stroke(pen, 0x000000, 1, g_rand_double_range(dice, 0.5, 5));
}

static void
disc(const StPen *pen, GRand *dice)
{
  st_pen_disc(pen, (StPoint){g_rand_double_range(dice, -5, 35), g_rand_double_range(dice, -5, 35)},
              g_rand_double_range(dice, 0.5, 12), 0x804000, 1);
}

static cairo_surface_t *
paint(Painter painter, guint32 seed, gboolean with_brush)
{
  const StRect clip = {1, 2, SIDE, 28};
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);

  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_scale(cr, 2, 2);
  cairo_rectangle(cr, clip.x0, clip.y0, clip.x1 - clip.x0, clip.y1 - clip.y0);
  cairo_clip(cr);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

  G_GNUC_UNUSED g_autoptr(StFineBrush) brush = with_brush ? st_fine_brush_attach(cr, clip) : NULL;

  painter(&(StPen){cr, 0.5}, dice);
  return image;
}

static void
test_as_cairo(gconstpointer data)
{
  Painter painter = *(const Painter *)data;
  gint64 ink = 0, error = 0;

  for (guint32 seed = 0; seed < ROUNDS; seed++) {
    g_autoptr(cairo_surface_t) expected = paint(painter, seed, FALSE);
    g_autoptr(cairo_surface_t) painted = paint(painter, seed, TRUE);
    const guchar *a = cairo_image_surface_get_data(expected);
    const guchar *b = cairo_image_surface_get_data(painted);

    for (int i = 0; i < SIDE * SIDE * 4; i++) {
      g_assert_cmpint(abs(a[i] - b[i]), <=, SMOOTHING);
      ink += 255 - a[i];
      error += abs(a[i] - b[i]);
    }
  }
  g_assert_cmpint(ink, >, ROUNDS * 255 * 30);
  g_assert_cmpint(error, <, ink / 20);
}

int
main(int argc, char **argv)
{
  static const Painter painters[] = {fill, fill_with_hole, stroke, dash, disc};

  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/fine-brush/fill", &painters[0], test_as_cairo);
  g_test_add_data_func("/fine-brush/hole", &painters[1], test_as_cairo);
  g_test_add_data_func("/fine-brush/stroke", &painters[2], test_as_cairo);
  g_test_add_data_func("/fine-brush/dash", &painters[3], test_as_cairo);
  g_test_add_data_func("/fine-brush/disc", &painters[4], test_as_cairo);
  return g_test_run();
}
